import { APPLIANCES } from "../appliances.ts";
import type { Guess, RecipeStep } from "../recipe.ts";
import type { StepCorrection } from "./correct.ts";
import { stepsAfter } from "./order.ts";

/** A correction that takes one tap. */
export interface Choice {
  /** A choice of time has none: it is called by its length. */
  label?: string;
  set: NonNullable<StepCorrection["set"]>;
}

const USUAL_MINUTES = [0.5, 1, 2, 3, 5, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60, 90, 120, 180, 240, 480, 720, 1440];
const OFFERED_DURATIONS = 9;
const SET_GOING_SECONDS = 30;
const TAKE_OFF_SECONDS = 60;
const USUAL_OVEN_CELSIUS = 180;
const GRILL_CELSIUS = 250;
export const NO_OVEN = { ovenCelsius: null, ovenToleranceCelsius: null, shelves: null } as const;

function durations({ seconds }: RecipeStep): Choice[] {
  const usual = USUAL_MINUTES.map((minutes) => minutes * 60);
  const shorter = usual.filter((each) => each < seconds).slice(-Math.floor(OFFERED_DURATIONS / 2));
  const offered = [...shorter, ...usual.filter((each) => each > seconds)].slice(0, OFFERED_DURATIONS);
  return offered.map((each) => ({ set: { seconds: each } }));
}

function attentions({ seconds }: RecipeStep): Choice[] {
  const hands = (label: string, handsOnSeconds: number, handsOnEndSeconds = 0): Choice[] =>
    handsOnSeconds + handsOnEndSeconds <= seconds ? [{ label, set: { handsOnSeconds, handsOnEndSeconds } }] : [];
  return [
    ...hands("All the time", seconds),
    ...hands("Only to start it", SET_GOING_SECONDS),
    ...hands("To start and to finish", SET_GOING_SECONDS, TAKE_OFF_SECONDS),
    ...hands("Not at all", 0),
  ];
}

function equipments({ ovenCelsius = USUAL_OVEN_CELSIUS, heat }: RecipeStep): Choice[] {
  const onBurner = !heat || heat === "bake" || heat === "microwave" ? "unknown" : heat;
  return [
    { label: "Nothing", set: { uses: [], ...NO_OVEN, heat: null } },
    { label: "A burner", set: { uses: ["burner"], ...NO_OVEN, heat: onBurner } },
    { label: "The oven", set: { uses: [], ovenCelsius, heat: "bake" } },
    { label: "The microwave", set: { uses: ["microwave"], ...NO_OVEN, heat: "microwave" } },
    ...APPLIANCES.map(({ name, heat, inOven }) => ({
      label: `The ${name}`,
      set: inOven ? { uses: [], ovenCelsius: GRILL_CELSIUS, heat } : { uses: [name], ...NO_OVEN, heat },
    })),
  ];
}

function orders(step: RecipeStep, steps: RecipeStep[]): Choice[] {
  const at = steps.indexOf(step);
  const previous = steps[at - 1];
  const free = { label: "It waits for nothing", set: { after: [] } };
  if (!previous || stepsAfter(steps, step.id).has(previous.id)) return [free];
  const others = step.after.filter((link) => link.step !== previous.id);
  const inherited = previous.after.filter((link) => !others.some((other) => other.step === link.step));
  return [
    others.length < step.after.length
      ? {
          label: `Alongside step ${at}`,
          set: { after: [...others, ...inherited.map((link) => ({ step: link.step }))] },
        }
      : { label: `Also after step ${at}`, set: { after: [...others, { step: previous.id }] } },
    free,
  ];
}

/** The guesses that have a chip on the page. The others are asked as questions. */
export type Chip = Extract<Guess, "duration" | "attention" | "equipment" | "order">;

const CHOICES: Record<Chip, (step: RecipeStep, steps: RecipeStep[]) => Choice[]> = {
  duration: durations,
  attention: attentions,
  equipment: equipments,
  order: orders,
};

/** Setting a field to what it is settles the guess and changes nothing else. */
function asItIs(aspect: Chip, { seconds, handsOnSeconds, uses, after }: RecipeStep): Choice["set"] {
  return { duration: { seconds }, attention: { handsOnSeconds }, equipment: { uses }, order: { after } }[aspect];
}

export function choicesFor(aspect: Chip, step: RecipeStep, steps: RecipeStep[]): Choice[] {
  const accept = step.guessed?.includes(aspect) ? [{ label: "The guess is right", set: asItIs(aspect, step) }] : [];
  return [...accept, ...CHOICES[aspect](step, steps)];
}
