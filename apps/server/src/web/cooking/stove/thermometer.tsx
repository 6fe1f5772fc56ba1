import { foodFahrenheit } from "@potwatch/cooking";
import { type cookReportTemperature, type InputOf, Refusal } from "@potwatch/service";
import type { FC } from "hono/jsx";
import { Thermometer as ThermometerIcon } from "lucide";
import { Button, Check, Decimal, Notice, Panel, type Posted, type Tone } from "../../kit/index.ts";
import { inCelsius } from "../ahead/moves.ts";
import { elementId, isUnderWay } from "../dinner.ts";
import { Queued, type StepProps } from "./buttons.tsx";

type Verdict = NonNullable<StepProps["step"]["thermometer"]>["verdict"];

const TONES: Record<Verdict, Tone> = {
  noted: "info",
  rising: "info",
  reached: "info",
  doubted: "warn",
  stalled: "warn",
};

/** The last reading, and a form for the next. Only a step's own page offers it where the recipe names no temperature. */
export const Thermometer: FC<StepProps & { anyFood?: boolean }> = ({ dinner, step, anyFood }) => {
  const { thermometer, targetCelsius } = step;
  const isWanted = anyFood ? step.heated : targetCelsius !== undefined || thermometer;
  if (!dinner.open || !isUnderWay(step) || !isWanted) return null;
  const scale = dinner.scale;
  const target = targetCelsius && (scale === "F" ? `${foodFahrenheit(targetCelsius)} °F` : `${targetCelsius} °C`);
  return (
    <>
      {thermometer && <Notice tone={TONES[thermometer.verdict]}>{thermometer.text}</Notice>}
      <Panel id={elementId("thermometer", step.id)} title="Give a temperature" icon={ThermometerIcon} closes>
        <Queued
          dinner={dinner}
          action={`${dinner.address}/temperature`}
          fields={{ step: step.id }}
          queue={`A temperature: ${step.label}`}
          move={{ type: "reading", step: step.id, targetCelsius }}
          class="stack"
        >
          <div class="fields">
            <Decimal label="It reads" name="degrees" required autocomplete="off" />
            <Decimal label="It should reach" name="target" placeholder={target || undefined} autocomplete="off" />
          </div>
          <div class="choices">
            {["C", "F"].map((each) => (
              <Check type="radio" name="scale" value={each} label={`°${each}`} checked={each === scale} />
            ))}
          </div>
          <Button look="primary">Note the reading</Button>
        </Queued>
      </Panel>
    </>
  );
};

export function readingIn(form: Posted): InputOf<typeof cookReportTemperature> {
  const scale = form.text("scale");
  const [degrees, target] = [form.number("degrees", "reading"), form.number("target", "temperature to reach")];
  if (degrees === undefined) throw new Refusal("INVALID_INPUT", "Fill in the reading.");
  const targetCelsius = target === undefined ? undefined : inCelsius(target, scale);
  return { step: form.required("step"), celsius: inCelsius(degrees, scale), targetCelsius, source: "cook" };
}
