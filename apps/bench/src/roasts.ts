// How near the thermometer's forecast comes on simulated roasts. docs/thermometer.md has the method and the figures.
import { parseArgs } from "node:util";
import { type Cooked, cookWith, READINGS } from "./roasts/cook.ts";
import { KINDS_ASIDE, KNOWN_KINDS, simulatedRoast } from "./roasts/kinds.ts";
import { Dice } from "./simulator/dice.ts";

const NEAR = 0.1;
const GOAL = 0.9;

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    roasts: { type: "string", default: "50" },
    readings: { type: "string", multiple: true, default: Object.keys(READINGS) },
    at: { type: "string", default: "0.5" },
    unweighed: { type: "boolean", default: false },
  },
});
const dice = new Dice(Number(values.seed));
const percent = (share: number): string => `${Math.round(share * 100)}%`;
const shareNear = (all: Cooked[], near = NEAR): number =>
  all.filter(({ error }) => Math.abs(error) <= near).length / all.length;

function row(all: Cooked[]): Record<string, string> {
  const errors = all.map(({ error }) => error).sort((a, b) => a - b);
  const byReadings = values.readings.map((name) => [
    name,
    percent(shareNear(all.filter(({ readings }) => readings === name))),
  ]);
  return {
    ...Object.fromEntries(byReadings),
    all: percent(shareNear(all)),
    "within 15%": percent(shareNear(all, 0.15)),
    "median error": percent(errors[errors.length >> 1] ?? 0),
    "recipe alone": percent(all.filter(({ recipeError }) => Math.abs(recipeError) <= NEAR).length / all.length),
  };
}

for (const [title, kinds] of Object.entries({ "Kinds tuned on": KNOWN_KINDS, "Kinds kept aside": KINDS_ASIDE })) {
  const cooked = Object.entries(kinds).map(([name, kind]): [string, Cooked[]] => [
    name,
    Array.from({ length: Number(values.roasts) }, () => simulatedRoast(kind, dice)).flatMap((roast) =>
      cookWith(roast, Number(values.at), !values.unweighed, values.readings),
    ),
  ]);
  const all = cooked.flatMap(([, each]) => each);
  console.log(
    `${title}: forecasts within ${percent(NEAR)} of the whole time, made after ${percent(Number(values.at))} of it`,
  );
  console.table(Object.fromEntries([...cooked, ["all", all] as const].map(([name, each]) => [name, row(each)])));
  const dry = all.filter(({ isDry }) => isDry);
  console.log(`Of those with a dry surface, ${percent(shareNear(dry))} (goal ${percent(GOAL)}).`);
  if (shareNear(dry) < GOAL) process.exitCode = 1;
}
