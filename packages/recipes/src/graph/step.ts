import type { Guess, RecipeStep, StepIngredient } from "../recipe.ts";
import type { Task } from "./effort.ts";
import type { Heating } from "./heat.ts";
import type { Prose } from "./prose.ts";
import { type Stage, secondsOf } from "./stages.ts";
import { laterTargetIn, targetCelsiusIn } from "./temperature.ts";
import { spaced } from "./words.ts";

const SET_GOING_SECONDS = 30;
/** The first step also gets the things out of the cupboards. */
const GETTING_OUT_SECONDS = 60;
const TAKE_OUT_SECONDS = 30;
/** A pan that is frying keeps part of the cook's attention even when nothing is said of stirring. */
const FRYING_SHARE = 1 / 3;
const LONGEST_FRYING_HANDS_SECONDS = 180;
const NOW_AND_THEN =
  /\b(stir|turn|bast|toss|shak|flip|rotat|skim)\w* (\S+ ){0,4}(occasionally|from time to time|now and (then|again)|periodically|regularly|frequently|often|a few times|once in a while)/;
const HALFWAY = /\bhalf ?(- )?way\b|\b(turning|flipping|stirring) once\b|\b(per|each|a) side\b|\bboth sides\b/;

type Times = Pick<RecipeStep, "seconds" | "handsOnSeconds" | "handsOnEndSeconds">;

export function heatingIn({ main, tasks }: Stage): Heating | undefined {
  return main
    ? main.heating
    : tasks.find(({ heating, verb }) => heating?.source === "burner" || verb.name === "dial")?.heating;
}

function timesOf({ tasks, main }: Stage, isFirst: boolean): Times {
  if (!main) {
    const jobs = tasks.filter(({ verb }, at) => verb.kind !== "make" || at === tasks.length - 1);
    const gettingOut = isFirst && !tasks.some(({ stated }) => stated) ? GETTING_OUT_SECONDS : 0;
    const seconds = Math.max(SET_GOING_SECONDS, secondsOf(jobs)) + gettingOut;
    return { seconds, handsOnSeconds: seconds };
  }
  const at = tasks.indexOf(main);
  const [lead, tail] = [secondsOf(tasks.slice(0, at)), secondsOf(tasks.slice(at + 1))];
  const { heating, secondsPerKg } = main;
  // A moment's work is part of the author's time, so that "cover and simmer for 20 minutes" sets a timer for 20.
  const extra = [lead, tail]
    .filter((part) => part > 60 || part * 4 > main.seconds)
    .reduce((sum, part) => sum + part, 0);
  const seconds = Math.max(main.seconds + extra, secondsPerKg ? SET_GOING_SECONDS + TAKE_OUT_SECONDS : 1);
  if (main.attended && !secondsPerKg) return { seconds, handsOnSeconds: seconds };
  const fries = heating?.heat === "fry" && main.verb.kind !== "warm";
  const watching = fries ? Math.min(LONGEST_FRYING_HANDS_SECONDS, Math.round(main.seconds * FRYING_SHARE)) : 0;
  const handsOnSeconds = Math.min(
    seconds,
    Math.max(lead, watching, Math.min(SET_GOING_SECONDS, Math.ceil(seconds / 3))),
  );
  const end = Math.min(seconds - handsOnSeconds, Math.max(tail, heating?.source === "oven" ? TAKE_OUT_SECONDS : 0));
  return { seconds, handsOnSeconds, ...(end > 0 ? { handsOnEndSeconds: end } : {}) };
}

function tendingOf({ tasks }: Stage, main: Task): number | undefined {
  if (main.attended) return undefined;
  const text = tasks
    .slice(tasks.indexOf(main))
    .map((task) => task.text + task.remarks)
    .join(" ");
  const stated = tasks.find(({ timing }) => timing.everySeconds)?.timing.everySeconds;
  const length = main.secondsPerKg ? Infinity : main.seconds;
  if (stated) return stated < length ? stated : undefined;
  if (!main.heating || length < 240) return undefined;
  const usual = main.heating.heat === "fry" ? 120 : length > 1800 ? 900 : 300;
  if (NOW_AND_THEN.test(text)) return Math.min(usual, Math.ceil(length / 2));
  return HALFWAY.test(text) && Number.isFinite(length) ? Math.ceil(length / 2) : undefined;
}

function guessesOf(stage: Stage): Guess[] {
  const { main, tasks } = stage;
  const heating = heatingIn(stage);
  const doubts: [Guess, boolean][] = [
    ["duration", !(main?.stated ?? tasks.some(({ stated }) => stated))],
    ["attention", main !== undefined && !main.attended && heating?.source === "burner" && heating.heat !== "simmer"],
    ["equipment", heating?.guessed ?? false],
    ["temperature", heating?.dial?.doubt === "temperature"],
    ["scale", heating?.dial?.doubt === "scale"],
    ["batches", main?.batches?.isStated === false],
    ["order", tasks.some(({ unsure }) => unsure)],
  ];
  return doubts.filter(([, doubted]) => doubted).map(([guess]) => guess);
}

/** The author's words, less the "and" or comma at which a sentence was cut. */
function textOf({ tasks }: Stage, paragraph: string): string {
  const words = paragraph
    .slice(tasks[0]?.from, tasks.at(-1)?.to)
    .replace(/^(?:and|but|&)\s+/i, "")
    .replace(/\s?[,;–—-]$/, "");
  return words.charAt(0).toUpperCase() + words.slice(1) + (tasks.at(-1)?.sequel ?? "");
}

export function idOf(index: number): string {
  return `step-${index + 1}`;
}

/** Everything about a step but its links and ingredients. */
export function stepOf(stage: Stage, index: number, prose: Prose): RecipeStep {
  const instruction = stage.tasks[0]?.paragraph ?? 0;
  const heating = heatingIn(stage);
  const tendEverySeconds = stage.main && tendingOf(stage, stage.main);
  const batches = stage.main?.batches?.count;
  // Rounded up, so that the batches still hold it all.
  const batchServings = batches && Math.ceil((100 * prose.servings) / batches) / 100;
  const targetCelsius = stage.main?.heating && targetCelsiusIn(stage.main.text + stage.main.remarks);
  const warmUpMinutes = stage.main?.pressurises ? (heating?.appliance?.warmUpSeconds ?? 0) / 60 : 0;
  const secondsPerKg = stage.main?.secondsPerKg;
  const guessed = guessesOf(stage);
  return {
    id: idOf(index),
    text:
      textOf(stage, prose.instructions[instruction] ?? "") +
      (warmUpMinutes ? ` (The timer allows ${warmUpMinutes} minutes more, to come to pressure.)` : ""),
    ...timesOf(stage, index === 0),
    uses: heating && !/^(oven|gadget|unknown)$/.test(heating.source) ? [heating.source] : [],
    after: [],
    ...(heating?.dial ? { ovenCelsius: heating.dial.celsius } : {}),
    ...(heating ? { heat: heating.heat } : {}),
    ...(targetCelsius ? { targetCelsius } : {}),
    ...(tendEverySeconds ? { tendEverySeconds } : {}),
    ...(batchServings ? { batchServings } : {}),
    ...(secondsPerKg ? { secondsPerKg } : {}),
    instruction,
    ...(guessed.length > 0 ? { guessed } : {}),
  };
}

/** What the food must reach may be said at the end of its step, or in the one that takes it off the heat. */
export function withLaterTarget(step: RecipeStep, next: RecipeStep | undefined): RecipeStep {
  if (!step.heat || step.targetCelsius) return step;
  const targetCelsius = laterTargetIn(spaced(`${step.text} . ${next && !next.heat ? next.text : ""}`));
  return targetCelsius ? { ...step, targetCelsius } : step;
}

/** The lines whose amounts stand on a stage's card. */
export function ingredientsOf({ tasks }: Stage): StepIngredient[] {
  const portions = tasks.flatMap((task) => task.portions);
  const lines = [...new Set(portions.map(({ line }) => line.index))].sort((a, b) => a - b);
  return lines.map((ingredient) => {
    const own = portions.filter(({ line }) => line.index === ingredient);
    const share = Math.round(1000 * own.reduce((sum, each) => sum + each.share, 0)) / 1000;
    return { ingredient, ...(share < 1 ? { share } : {}), ...(own[0]?.guessed ? { guessed: true } : {}) };
  });
}
