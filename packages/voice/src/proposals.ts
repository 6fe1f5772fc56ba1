import { duration, exactDuration, render, temperature } from "@potwatch/cooking";
import { capitalised, counted, listed } from "@potwatch/words";
import type { Call, Meaning } from "./meaning.ts";
import type { Scene } from "./scene.ts";

const SPOKEN_OPTIONS = 4;
export const ORDINALS = ["first", "second", "third", "fourth"];

/** The inputs that the rules give. */
interface Input {
  [field: string]: unknown;
  step?: string;
  seconds: number;
  minutesAgo?: number;
  serveAt?: string;
  servings?: number;
  cooks?: number;
  ovens?: number;
  celsius: number;
  equipment?: Record<string, number>;
  busy?: { equipment: string; minutes: number };
  setOven?: { celsius: number };
  dish?: { id: string; dayBefore: boolean };
  add?: { name: string }[];
  tick?: string[];
  remove?: string[];
}

function stepName(id: unknown, { dinner }: Scene): string {
  const steps = dinner?.steps ?? [];
  const step = steps.find((each) => each.id === id);
  // Two dishes may each have a "Rinse the rice".
  const isTwice = steps.some((other) => other.dish !== step?.dish && other.label === step?.label);
  return `“${step?.label}”${isTwice ? ` for ${step?.dishTitle}` : ""}`;
}

function changeProposed(input: Input, { dinner, style, now }: Scene): string {
  const { serveAt, servings, cooks, ovens, equipment, busy, setOven, dish } = input;
  const title = (id: unknown): string => dinner?.dishes.find((each) => each.id === id)?.title ?? "that dish";
  const [name, count] = Object.entries(equipment ?? { oven: ovens })[0] ?? [];
  if (serveAt) return `move dinner to ${render([{ time: Date.parse(serveAt) }], style, now)}`;
  if (servings !== undefined) return `cook for ${servings}`;
  if (cooks) return `plan for ${counted(cooks, "cook")}`;
  if (name && count !== undefined) return `plan with ${count > 0 ? counted(count, name) : `no ${name}`}`;
  if (busy)
    return `note that the ${busy.equipment} is ${busy.minutes > 0 ? `taken for ${duration(busy.minutes * 60)}` : "free"}`;
  if (setOven) return `note that the oven is set to ${temperature(setOven.celsius, style.units)}`;
  if (dish) return `make ${title(dish.id)} ${dish.dayBefore ? "the day before" : "on the day"}`;
  if (input.dropDish) return `drop ${title(input.dropDish)}`;
  if (input.goWithout) return `go without ${input.goWithout}`;
  if (input.foundIngredient) return `use ${input.foundIngredient} after all`;
  return `note that there is no ${input.missingIngredient}`;
}

function adding(items: { name: string }[], place: string): string {
  const names = items.map(({ name }) => name);
  return `add ${listed(names, 5)} to ${place}`;
}

/** What a call would do, as the words that follow "shall I". */
function proposed({ command, input: given, titles = [] }: Call, scene: Scene): string {
  const input = given as Input;
  const step = stepName(input.step, scene);
  const ago = input.minutesAgo ? `, as of ${duration(input.minutesAgo * 60)} ago` : "";
  switch (command) {
    case "startStep":
      return `start ${step}${ago}`;
    case "confirmStep":
      return `mark ${step} as done${ago}`;
    case "catchUp":
      return `mark everything up to ${step} as done${input.stage === "done" ? ", and that too" : ""}`;
    case "extendStep":
      return `give ${step} ${exactDuration(input.seconds)} more`;
    case "redo":
      return `plan to make ${step} again`;
    case "reportHeat":
      return `note that the heat under ${step} was ${input.heat}${ago}`;
    case "reportTemperature":
      return `note ${Math.round(input.celsius)} °C (${Math.round(input.celsius * 1.8 + 32)} °F) for ${step}`;
    case "resume":
      return `carry on cooking${input.heat ? `, with the heat ${input.heat} under every pan${ago}` : ""}`;
    case "change":
      return input.addDish ? `add ${listed(titles)} to this dinner` : changeProposed(input, scene);
    case "substitute":
      return `use ${input.with} instead of ${input.ingredient}`;
    case "end":
      return input.outcome === "served" ? "mark dinner as served" : `give up ${scene.dinner?.title}`;
    case "setTimer":
      if (input.another) return `set a timer, “${input.label}”, for ${exactDuration(input.seconds)}`;
      return `set the timer “${input.label}” to ${exactDuration(input.seconds)}`;
    case "cancelTimer":
      return `cancel the timer “${input.label}”`;
    case "changeShopping":
      if (input.add) return adding(input.add, "the list");
      return input.tick ? `tick off ${listed(input.tick, 5)}` : `take ${listed(input.remove ?? [], 5)} off the list`;
    case "changePantry":
      return input.add ? adding(input.add, "the pantry") : `remove ${listed(input.remove ?? [], 5)} from the pantry`;
    case "advanceClock":
      return `move the clock on ${duration(Number(input.minutes) * 60)}`;
    case "planDinner":
      return `plan ${listed(titles)}${scene.dinner ? " as a new dinner" : ""}`;
    case "setPace":
      return `plan from now on for your handwork to take ${input.factor} times what recipes say`;
    case "resetPace":
      return "forget your pace, and learn it afresh";
    case "undo":
      return "take back the last change";
    case "pause":
      return "pause the cooking";
    default:
      return "do that";
  }
}

const inOrder = (names: string[]): string =>
  capitalised(names.map((name, at) => `${ORDINALS[at]}, ${name}`).join("; "));

export const isStartedOrDone = ([first, second, third]: Call[]): boolean =>
  !third &&
  first?.command === "startStep" &&
  second?.command === "confirmStep" &&
  second.input.step === first.input.step;

function questionOn(options: Call[], scene: Scene): string {
  const [first, second] = options;
  const isAll = (isSo: (option: Call) => boolean): boolean => options.every(isSo);
  const step = stepName(first?.input.step, scene);
  if (!first || !second) {
    const isPlainDone = first?.command === "confirmStep" && !first.input.minutesAgo;
    return isPlainDone ? `Is ${step} done?` : `Shall I ${options.map((option) => proposed(option, scene))}?`;
  }
  if (isStartedOrDone(options)) return `Is ${step} started, or done?`;
  if (isAll(({ command }) => command === first.command) && first.input.step)
    return `Which step? ${inOrder(options.map(({ input }) => stepName(input.step, scene)))}.`;
  if (isAll(({ command }) => command === first.command) && first.input.label)
    return `Which timer? ${inOrder(options.map(({ input }) => `“${input.label}”`))}.`;
  return `Which shall I do? ${inOrder(options.map((option) => proposed(option, scene)))}.`;
}

/** The question that says what would be done. Those past the first few are not read out, but can be named. */
export function askWhich(options: Call[], scene: Scene, opening = ""): Meaning & { kind: "ask" } {
  const more = options.length > SPOKEN_OPTIONS ? " Or name another." : "";
  const speech = `${opening} ${questionOn(options.slice(0, SPOKEN_OPTIONS), scene)}${more}`.trim();
  return { kind: "ask", speech, question: { about: "choice", options } };
}
