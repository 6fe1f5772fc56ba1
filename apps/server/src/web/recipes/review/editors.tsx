import type { UnitSystem } from "@potwatch/food";
import { type Chip, choicesFor, type RecipeStep, stepsAfter } from "@potwatch/recipes";
import type { FC, PropsWithChildren } from "hono/jsx";
import { Button, Check, Decimal, duration, Field, Form, Minutes, Select, TextArea } from "../../kit/index.ts";
import { recipeAddress } from "../addresses.ts";
import type { Found } from "../warnings.tsx";
import { fahrenheit } from "../wording.ts";

export type Aspect = Chip | "more";

interface EditorProps {
  found: Found;
  step: RecipeStep;
}

const HEATS = [
  ["", "None"],
  ["unknown", "Heated, but not known how"],
  ["fry", "Frying"],
  ["grill", "Grilling"],
  ["boil", "Boiling"],
  ["simmer", "Simmering"],
  ["bake", "Baking or roasting"],
  ["microwave", "Microwave"],
] as const;

export const onDial = (celsius: number | undefined, units: UnitSystem): number | undefined =>
  celsius !== undefined && units === "us" ? fahrenheit(celsius) : celsius;

const Correction: FC<PropsWithChildren<EditorProps & { fields: Record<string, string>; class?: string }>> = (props) => (
  <Form
    action={recipeAddress(props.found.recipeId, "correct")}
    fields={{ step: props.step.id, ...props.fields }}
    revision={props.found.revision}
    class={props.class}
  >
    {props.children}
  </Form>
);

const Typed: FC<PropsWithChildren<EditorProps & { part: string }>> = ({ part, children, ...props }) => (
  <Correction {...props} fields={{ part }} class="stack">
    {children}
    <Button look="primary">Save</Button>
  </Correction>
);

const Choices: FC<EditorProps & { aspect: Chip; question: string }> = ({ aspect, question, ...props }) => (
  <>
    <h2>{question}</h2>
    <div class="row">
      {choicesFor(aspect, props.step, props.found.recipe.steps).map(({ set, label = duration(set.seconds ?? 0) }) => (
        <Correction {...props} fields={{ part: "choice", label, set: JSON.stringify(set) }}>
          <Button>{label}</Button>
        </Correction>
      ))}
    </div>
  </>
);

const Duration: FC<EditorProps> = (props) => (
  <>
    <Choices {...props} aspect="duration" question="How long does it take?" />
    <Typed {...props} part="duration">
      <Minutes label="Minutes" name="minutes" seconds={props.step.seconds} required />
    </Typed>
  </>
);

const Attention: FC<EditorProps> = (props) => (
  <>
    <Choices {...props} aspect="attention" question="When does it need your hands?" />
    <Typed {...props} part="attention">
      <div class="fields">
        <Minutes label="First minutes" name="first" seconds={props.step.handsOnSeconds} />
        <Minutes label="Last minutes" name="last" seconds={props.step.handsOnEndSeconds} />
      </div>
    </Typed>
  </>
);

const Equipment: FC<EditorProps> = (props) => {
  const { step, found } = props;
  const scale = found.units === "us" ? "°F" : "°C";
  return (
    <>
      <Choices {...props} aspect="equipment" question="What does it take up?" />
      <Typed {...props} part="equipment">
        <div class="fields">
          <Field
            label={`Oven, ${scale}`}
            name="oven"
            inputmode="numeric"
            value={onDial(step.ovenCelsius, found.units)}
          />
          <Select label="Kind of heat" name="heat" options={HEATS} value={step.heat ?? ""} />
        </div>
        <Field
          label="Other equipment"
          name="uses"
          value={step.uses.join(", ")}
          hint="What your kitchen counts, such as burner or air fryer. Not bowls or pans."
        />
      </Typed>
    </>
  );
};

const Order: FC<EditorProps> = (props) => {
  const { step, found } = props;
  const { steps } = found.recipe;
  const later = stepsAfter(steps, step.id);
  const isFollowed = (id: string): boolean => step.after.some((link) => link.step === id);
  const options = [
    ...steps.flatMap(({ id, text }, at) =>
      id === step.id || later.has(id) ? [] : { id, label: `${at + 1}. ${text}` },
    ),
    ...step.after.flatMap(({ step: id }) => (id.includes("/") ? { id, label: `Another dish: ${id}` } : [])),
  ];
  return (
    <>
      <Choices {...props} aspect="order" question="What must it wait for?" />
      {options.length > 0 && (
        <Typed {...props} part="order">
          <fieldset class="review-earlier">
            <legend>It waits for</legend>
            {options.map(({ id, label }) => (
              <Check name="after" value={id} label={label} checked={isFollowed(id)} />
            ))}
          </fieldset>
        </Typed>
      )}
    </>
  );
};

const Links: FC<EditorProps> = ({ step, found }) => (
  <>
    {step.after.map((link, at) => {
      const number = found.recipe.steps.findIndex(({ id }) => id === link.step) + 1;
      const name = number > 0 ? `step ${number}` : link.step;
      return (
        <div>
          <Minutes
            label={`Minutes it may wait after ${name}`}
            name={`within-${at}`}
            placeholder="Any"
            seconds={link.withinSeconds}
          />
          <Check label={`Same pan or shelf as ${name}`} name={`continues-${at}`} checked={link.continues} />
        </div>
      );
    })}
  </>
);

const More: FC<EditorProps> = (props) => {
  const { step, found } = props;
  return (
    <>
      <h2>In a big meal</h2>
      <Typed {...props} part="big-meal">
        <Check label="Best made ahead" name="makeAhead" checked={step.makeAhead} />
        <div class="fields">
          <Decimal label="Servings a pan holds" name="batch" placeholder="Any" value={step.batchServings} />
          <Minutes label="Extra minutes for each kg" name="perKg" seconds={step.secondsPerKg} />
          <Minutes label="Minutes between stirs" name="tend" seconds={step.tendEverySeconds} />
          <Decimal label="Food must reach, °C" name="target" value={step.targetCelsius} />
          {step.ovenCelsius !== undefined && (
            <>
              <Field label="Oven shelves" name="shelves" inputmode="numeric" placeholder="1" value={step.shelves} />
              <Field
                label="Oven may be off by, °C"
                name="tolerance"
                inputmode="numeric"
                placeholder="10"
                value={step.ovenToleranceCelsius}
              />
            </>
          )}
        </div>
        <Links {...props} />
      </Typed>
      <h2>The step itself</h2>
      <Typed {...props} part="words">
        <TextArea label="Its words" name="text" value={step.text} rows={2} required />
        <Field label="Add a step after it" name="addAfter" placeholder="Rest for 5 minutes" />
      </Typed>
      {found.recipe.steps.length > 1 && (
        <Correction {...props} fields={{ part: "remove" }}>
          <Button look="danger">Remove this step</Button>
        </Correction>
      )}
    </>
  );
};

export const EDITORS: Record<Aspect, FC<EditorProps>> = {
  duration: Duration,
  attention: Attention,
  equipment: Equipment,
  order: Order,
  more: More,
};
