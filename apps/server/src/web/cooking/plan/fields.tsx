import { type Prefs, Refusal } from "@potwatch/service";
import type { FC } from "hono/jsx";
import {
  Count,
  Decimal,
  duration,
  Field,
  type Option,
  type Posted,
  Select,
  type Times,
  useTyped,
} from "../../kit/index.ts";

const COURSE_MINUTES = [-90, -60, -45, -30, -20, -15, 0, 10, 15, 20, 30, 45, 60, 90, 120];

function courseName(seconds: number): string {
  if (seconds === 0) return "With the main course";
  return seconds < 0 ? `Starter, ${duration(-seconds)} before` : `To follow, ${duration(seconds)} after`;
}

export interface Size {
  servings?: number;
  weightGrams?: number;
  serveOffsetSeconds?: number;
}

interface SizeProps {
  size: Size;
  weighed: boolean;
  suffix?: string;
  units?: Prefs["units"];
}

/** A dish's servings, weight and course. `suffix` tells apart the dishes of one form. */
export const SizeFields: FC<SizeProps> = ({ size, weighed, suffix = "", units }) => {
  const { servings, weightGrams, serveOffsetSeconds = 0 } = size;
  const offsets = [...new Set([...COURSE_MINUTES.map((minutes) => minutes * 60), serveOffsetSeconds])];
  return (
    <>
      <div class={weighed ? "fields weighed" : "fields"}>
        <Count label="Servings" name={`dishServings${suffix}`} value={servings} min={1} placeholder="As the table" />
        {weighed && (
          <>
            <Decimal
              label="Weight"
              name={`weight${suffix}`}
              value={weightGrams && weightGrams / 1000}
              placeholder="To suit"
            />
            <Select
              label="Unit"
              name={`unit${suffix}`}
              options={Object.keys(GRAMS_IN)}
              value={units === "us" && !weightGrams ? "lb" : "kg"}
            />
          </>
        )}
      </div>
      <Select
        label="Course"
        name={`course${suffix}`}
        value={serveOffsetSeconds}
        options={offsets.sort((a, b) => a - b).map((seconds): Option => [seconds, courseName(seconds)])}
      />
    </>
  );
};

const GRAMS_IN: Record<string, number> = { kg: 1000, lb: 453.592 };

export function sizeIn(form: Posted, suffix = ""): Size {
  const weight = form.number(`weight${suffix}`, "weight");
  const weightGrams =
    weight === undefined ? undefined : Math.round(weight * (GRAMS_IN[form.text(`unit${suffix}`) ?? ""] ?? 1000));
  return {
    servings: form.number(`dishServings${suffix}`, "number of servings"),
    weightGrams,
    serveOffsetSeconds: form.number(`course${suffix}`, "course"),
  };
}

export interface StepsOfDish {
  title: string;
  steps: { id: string; label: string }[];
}

const StepSelect: FC<{ label: string; name: string; dishes: StepsOfDish[] }> = ({ label, name, dishes }) => {
  const chosen = useTyped()?.get(name);
  return (
    <label class="field">
      <span class="label">{label}</span>
      <select name={name}>
        <option value="">Choose a step</option>
        {dishes.map(({ title, steps }) => (
          <optgroup label={title}>
            {steps.map(({ id, label }) => (
              <option value={id} selected={id === chosen}>
                {label}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
};

export const LinkFields: FC<{ dishes: StepsOfDish[]; suffix?: string }> = ({ dishes, suffix = "" }) => (
  <>
    <StepSelect label="This step" name={`later${suffix}`} dishes={dishes} />
    <StepSelect label="waits for" name={`earlier${suffix}`} dishes={dishes} />
  </>
);

export function linkIn(form: Posted, suffix = ""): { step: string; after: string } | undefined {
  const [step, after] = [form.text(`later${suffix}`), form.text(`earlier${suffix}`)];
  if (step && after) return { step, after };
  if (step || after) throw new Refusal("INVALID_INPUT", "Choose both the step that waits and the one it waits for.");
  return undefined;
}

/** An absence. Its day is that on which it begins. */
export const AbsenceFields: FC<{ day: string; suffix?: string }> = ({ day, suffix = "" }) => (
  <div class="fields absence">
    <Field label="Day" type="date" name={`day${suffix}`} value={day} />
    <Field label="From" type="time" name={`from${suffix}`} />
    <Field label="Until" type="time" name={`until${suffix}`} />
  </div>
);

/** An absence that ends earlier on the clock than it began ends on the next day. */
export function absenceIn(form: Posted, times: Times, suffix = ""): { from: string; until: string } | undefined {
  const [begins, ends] = [form.text(`from${suffix}`), form.text(`until${suffix}`)];
  if (!begins && !ends) return undefined;
  if (!begins || !ends) throw new Refusal("INVALID_INPUT", "Give an absence both its beginning and its end.");
  const from = times.instant(form.text(`day${suffix}`), begins);
  return { from, until: times.asOf(from).instant(undefined, ends) };
}
