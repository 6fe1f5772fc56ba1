import { capitalised } from "@potwatch/words";
import { idOf } from "../graph/step.ts";
import type { Guess, RecipeStep } from "../recipe.ts";
import type { Job } from "./jobs.ts";
import { jobsIn, type Stage, says, secondsOf } from "./stages.ts";
import { applianceAt, isInOven } from "./stove.ts";

const SET_GOING_SECONDS = 30;
const LONGEST_SECONDS = 14 * 86_400;
const LONGEST_UNTIMED_SECONDS = 900;
/** A pan is watched throughout if it fries or is stirred for no longer than this. */
const WATCHED_SECONDS = 300;
const USUAL_OVEN_CELSIUS = 180;
const GRILL_CELSIUS = 250;

/** The job that says how a stage is heated. */
export function heatedIn({ lead, waits }: Stage): Job | undefined {
  return (waits.length > 0 ? waits : lead).find(({ heat }) => heat);
}

/** The author's words, less any preheating between them, and the "and" or comma at which a sentence was cut. */
function textOf(stage: Stage, paragraph: string): string {
  const clauses = jobsIn(stage)
    .map(({ clause }) => clause)
    .sort((a, b) => a.from - b.from);
  const words = clauses
    .map(({ from, opensAt, to }, at) => {
      if (at === 0) return paragraph.slice(opensAt, to);
      const gap = paragraph.slice(clauses[at - 1]?.to, from);
      return (/\p{L}/u.test(gap) ? " " : gap) + paragraph.slice(from, to);
    })
    .join("")
    .replace(/\s?[,;]$/, "");
  return capitalised(words);
}

function timesOf(
  stage: Stage,
  warmUpSeconds: number,
): Pick<RecipeStep, "seconds" | "handsOnSeconds" | "handsOnEndSeconds"> {
  const { lead, waits, tail } = stage;
  const [wait] = waits;
  if (!wait) {
    const untimed = Math.min(LONGEST_UNTIMED_SECONDS, secondsOf(lead.filter(({ stated }) => !stated)));
    const stated = secondsOf(lead.filter(({ stated }) => stated));
    const seconds = Math.min(LONGEST_SECONDS, Math.max(SET_GOING_SECONDS, untimed + stated));
    return { seconds, handsOnSeconds: seconds };
  }
  const seconds = Math.min(LONGEST_SECONDS, Math.max(secondsOf(waits), secondsOf(lead), 1) + warmUpSeconds);
  const isWatched = wait.heat === "fry" || wait.heat === "grill";
  const isStirred = wait.place === "hob" && says(waits, "stirring");
  if (isStirred || (isWatched && seconds <= WATCHED_SECONDS)) return { seconds, handsOnSeconds: seconds };
  const watching = isWatched ? Math.min(WATCHED_SECONDS, Math.round(seconds / 2)) : SET_GOING_SECONDS;
  const handsOnSeconds = Math.min(seconds, Math.max(secondsOf(lead), watching));
  const end = Math.min(seconds - handsOnSeconds, secondsOf(tail) || (isInOven(wait.place) ? SET_GOING_SECONDS : 0));
  return { seconds, handsOnSeconds, ...(end > 0 ? { handsOnEndSeconds: end } : {}) };
}

/** Each stage as a step, but for its links and ingredients. */
export function stepsOf(stages: readonly Stage[], instructions: readonly string[]): RecipeStep[] {
  const anyDial = stages.flatMap(jobsIn).find(({ dial }) => dial)?.dial;
  const warmed = new Set<Job["place"]>();
  return stages.map((stage, at) => {
    const jobs = jobsIn(stage);
    const instruction = jobs[0]?.clause.paragraph ?? 0;
    const [wait] = stage.waits;
    const { heat, place, dial, placeGuessed } = heatedIn(stage) ?? {};
    const appliance = applianceAt(place);
    const warmsUp = wait && appliance?.heat === heat && !warmed.has(place);
    if (warmsUp) warmed.add(place);
    const { everySeconds, secondsPerKg } = wait?.clause.timing ?? {};
    const turnSeconds =
      wait && says([wait], "perSide") && wait.seconds > WATCHED_SECONDS ? Math.ceil(wait.seconds / 2) : 0;
    const tendEverySeconds = everySeconds ?? turnSeconds;
    const targetCelsius = jobs.find(({ clause }) => clause.targetCelsius)?.clause.targetCelsius;
    const doubts: [Guess, boolean][] = [
      ["duration", !(wait?.stated ?? jobs.some(({ stated }) => stated))],
      ["equipment", heat === "unknown" || !!placeGuessed],
      ["temperature", place === "oven" && !dial],
    ];
    const guessed = doubts.filter(([, doubted]) => doubted).map(([guess]) => guess);
    const equipment = place === "hob" ? "burner" : place === "machine" || isInOven(place) ? undefined : place;
    return {
      id: idOf(at),
      text: textOf(stage, instructions[instruction] ?? ""),
      ...timesOf(stage, warmsUp ? (appliance?.warmUpSeconds ?? 0) : 0),
      uses: equipment ? [equipment] : [],
      after: [],
      ...(place === "oven" ? { ovenCelsius: dial ?? anyDial ?? USUAL_OVEN_CELSIUS } : {}),
      ...(place === "ovenGrill" ? { ovenCelsius: GRILL_CELSIUS } : {}),
      ...(heat ? { heat } : {}),
      ...(targetCelsius ? { targetCelsius } : {}),
      ...(tendEverySeconds ? { tendEverySeconds } : {}),
      ...(secondsPerKg ? { secondsPerKg } : {}),
      instruction,
      ...(guessed.length > 0 ? { guessed } : {}),
    };
  });
}
