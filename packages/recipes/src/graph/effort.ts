import { isProcess } from "./clauses.ts";
import { kindNamed } from "./dish.ts";
import type { Move } from "./flow.ts";
import { type Heating, heatingsOf } from "./heat.ts";
import { needsPressure } from "./implied.ts";
import { type Roast, roastOf } from "./joint.ts";
import type { Prose } from "./prose.ts";
import { withRounds } from "./rounds.ts";
import { BOILING_SECONDS } from "./tables/foods.ts";
import { BACK_IN, PUTS_IN } from "./tables/heat.ts";
import { THAWING_SECONDS_PER_KG } from "./tables/joints.ts";
import { CONSTANT, UNTIL_COOKED, WAITS_FOR_COLD, WORKING } from "./tables/waits.ts";
import { type Setting, usualSeconds } from "./usual-time.ts";

/** A move with the time that it takes. */
export interface Task extends Move {
  heating?: Heating | undefined;
  seconds: number;
  secondsPerKg?: number | undefined;
  /** Something happens to the food for that time; otherwise it is all handwork. */
  lasts: boolean;
  /** The cook stays with it throughout. */
  attended: boolean;
  stated: boolean;
  /** Its time includes the cooker's coming to pressure. */
  pressurises?: boolean;
  batches?: { count: number; isStated: boolean };
}

const A_TOUCH = { seconds: 15, lasts: false, attended: true, stated: false };
const LONGEST_HANDWORK_SECONDS = 20 * 60;
/** Frying this brief leaves no time to turn to anything else. */
const BRIEF_FRY_SECONDS = 150;
const KEEPING_WARM_CELSIUS = 110;
const DAY_SECONDS = 86_400;
const FURTHEST_DRAINING = 30;
const UNTIL_COOKED_SECONDS = 240;

function needsCook({ verb, text }: Move, heating: Heating | undefined, seconds: number): boolean {
  if (!heating) return !isProcess(verb) && seconds <= LONGEST_HANDWORK_SECONDS && WORKING.test(text);
  if (heating.source === "microwave" || heating.heat === "bake" || verb.name === "light") return false;
  if (seconds > 2 * LONGEST_HANDWORK_SECONDS) return false;
  if (CONSTANT.test(text) || verb.kind === "mix") return true;
  if (heating.heat === "grill") return seconds <= LONGEST_HANDWORK_SECONDS;
  return heating.heat === "fry" && verb.kind !== "warm" && seconds <= BRIEF_FRY_SECONDS;
}

function taskOf(move: Move, heating: Heating | undefined, setting: Setting): Task {
  const { verb, timing, text } = move;
  if (verb.kind === "serve")
    return { ...move, heating, seconds: verb.seconds, lasts: false, attended: true, stated: false };
  const waits = isProcess(verb) || /^(tend|lift|add|dress)$/.test(verb.kind) || verb.name === "wrap";
  // "Chill for up to an hour" gives a time to go by; "for up to two days" does not.
  const limit = (timing.limitSeconds ?? Infinity) <= (isProcess(verb) ? 3600 : 600) ? timing.limitSeconds : undefined;
  const given = timing.secondsPerKg && !/\b(plus|extra|additional)\b|\+/.test(text) ? 0 : (timing.seconds ?? limit);
  const cooksOn =
    !isProcess(verb) &&
    heating !== undefined &&
    (heating.source === "oven" ? PUTS_IN.test(text) && text.includes("until") : UNTIL_COOKED.test(text));
  const usual = Math.max(cooksOn ? UNTIL_COOKED_SECONDS : 0, Math.round(usualSeconds(move, heating, setting)));
  // What is stirred every quarter of an hour lasts at least two of them.
  const seconds =
    given ?? Math.max(usual, isProcess(verb) || cooksOn ? Math.min(3600, 2 * (timing.everySeconds ?? 0)) : 0);
  const isLong = given !== undefined && (waits || heating !== undefined || given > LONGEST_HANDWORK_SECONDS);
  const lasts = isProcess(verb) || isLong || cooksOn;
  const stews = heating?.heat === "fry" && verb.kind !== "fry" && seconds > LONGEST_HANDWORK_SECONDS;
  return {
    ...move,
    heating: stews ? { ...heating, heat: "simmer" } : heating,
    seconds,
    secondsPerKg: timing.secondsPerKg,
    lasts,
    attended: !lasts || needsCook(move, heating, seconds),
    stated: given !== undefined,
  };
}

/** Oil takes time to get hot and water to boil, whatever is cooked in them next. */
function heatsUp({ verb, heating, foods, vessels }: Task, next: Task): boolean {
  if (verb.name === "light" || (verb.kind === "boil" && foods.length === 1 && foods[0]?.head === "water")) return true;
  const onlyLightsIt = verb.name === "heat" && foods.length + vessels.length === 0 && next.stated;
  return verb.kind === "warm" && heating?.source === "burner" && !onlyLightsIt;
}

/** "Bake." or "Simmer for an hour:" at the head of a paragraph that goes on to say how. */
function isHeadline(tasks: readonly Task[], at: number): boolean {
  const task = tasks[at];
  if (!task?.lasts || (task.words.length > 7 && !task.stated) || tasks[at - 1]?.paragraph === task.paragraph)
    return false;
  const later = tasks.slice(at + 1, at + 10).filter(({ paragraph, lasts }) => lasts && paragraph === task.paragraph);
  if (task.stated) return task.words.includes(":") && later.some(({ seconds }) => seconds === task.seconds);
  const isSame = ({ heating, foods, verb }: Task): boolean =>
    heating?.source === task.heating?.source &&
    (verb === task.verb || task.verb.kind === "cook" || foods.some(({ name }) => name === task.foods[0]?.name));
  return (
    tasks[at + 1]?.sentence !== task.sentence &&
    task.vessels.length === 0 &&
    !task.words.includes("until") &&
    later.some(isSame)
  );
}

/** In "put it in the oven and bake for an hour", the first verb only begins what the second times. */
function onlyBegins(task: Task, next: Task): boolean {
  if (!task.lasts || task.stated || !next.lasts || task.heating?.source !== next.heating?.source) return false;
  const isCovered =
    next.stated && next.verb === task.verb && next.sentence === task.sentence && !BACK_IN.test(next.text);
  if ((task.words.includes("until") && !isCovered) || heatsUp(task, next)) return false;
  if (task.paragraph !== next.paragraph && task.foods.some(({ head }) => BOILING_SECONDS.has(head))) return false;
  if (task.heating) return next.stated || task.sentence === next.sentence || task.heating.source === "oven";
  return (
    task.verb.name === next.verb.name ||
    (task.verb.kind === next.verb.kind && task.verb.name !== "cool") ||
    !isProcess(next.verb) ||
    next.verb.name === "rise"
  );
}

/** "Refrigerate." with other work to come only puts the food away until it is wanted. */
function isPutAway(task: Task, next: Task | undefined, at: number): boolean {
  const isCold = task.verb.kind === "cool" && /^(chill|refrigerate|freeze)$/.test(task.verb.name) && !task.stated;
  // An oven this low only keeps it warm.
  if (
    !task.stated &&
    task.verb.kind === "bake" &&
    (task.heating?.dial?.celsius ?? Infinity) <= KEEPING_WARM_CELSIUS &&
    !/^(bake|roast)$/.test(task.words[task.verbAt] ?? "")
  )
    return true;
  const isForTheTin =
    task.foods.length === 0 && task.vessels.some(({ age, role }) => age === "new" && role === "object");
  if (isCold && (isForTheTin || (task.timing.limitSeconds ?? 0) >= DAY_SECONDS)) return true;
  return isCold && next !== undefined && !next.after.includes(at) && !WAITS_FOR_COLD.test(task.text);
}

/** Pasta that goes into boiling water takes its time, even where the next thing said of it is to drain it. */
function withBoiling(task: Task, at: number, tasks: readonly Task[]): Task {
  if (task.lasts || task.verb.kind !== "add" || task.heating?.heat !== "boil") return task;
  const seconds = task.foods.map(({ head, worked }) => !worked && BOILING_SECONDS.get(head)).find(Boolean);
  const next = tasks
    .slice(at + 1, at + FURTHEST_DRAINING)
    .find(({ spot, lasts, verb }) => spot === task.spot && (lasts || verb.kind === "lift"));
  return seconds && !next?.lasts ? { ...task, seconds, lasts: true, attended: false } : task;
}

/** Where the author gives no time, a joint thaws and roasts for as long as its weight needs. */
function byWeight(tasks: readonly Task[], roast: Roast | undefined): readonly Task[] {
  if (!roast) return tasks;
  const holds: boolean[] = [];
  const own = tasks.filter((task, at) => {
    const isNamed =
      task.portions.some(({ line }) => line.index === roast.ingredient) ||
      task.foods.some(({ kind, role }) => kind === "meat" && role === "object");
    holds[at] =
      isNamed || task.after.some((earlier) => holds[earlier]) || (task.foods.length === 0 && task.after.length === 0);
    return holds[at] && task.lasts;
  });
  const roasting = own
    .filter(({ heating }) => heating?.heat === "bake" || heating?.source === "barbecue")
    .filter(({ verb }) => verb.name !== "light");
  const open = roasting.some(({ secondsPerKg }) => secondsPerKg) ? undefined : roasting.find(({ stated }) => !stated);
  // The gravy that is simmered afterwards cooks no joint.
  const given = own
    .filter((task, at) => task.stated && task.heating && (roasting.includes(task) || at < own.indexOf(open ?? task)))
    .reduce((sum, { seconds }) => sum + seconds, 0);
  const byKg = (roast.secondsPerKg * (roast.grams ?? roast.usualGrams)) / 1000;
  return tasks.map((task) => {
    if (own.includes(task) && /^(thaw|defrost)$/.test(task.verb.name) && !task.stated) {
      return {
        ...task,
        seconds: 0,
        secondsPerKg: THAWING_SECONDS_PER_KG[task.words.includes("water") ? "water" : "fridge"],
      };
    }
    if (task !== open || given > 0.6 * (roast.seconds + byKg)) return task;
    const left = Math.min(1, (roast.seconds + byKg - given) / byKg);
    return {
      ...task,
      attended: false,
      seconds: Math.max(0, roast.seconds - given),
      secondsPerKg: Math.round(roast.secondsPerKg * left),
    };
  });
}

export function tasksOf(moves: readonly Move[], prose: Prose): Task[] {
  const heatings = heatingsOf(moves, prose);
  const kind = kindNamed(prose.title);
  const lastBake = heatings.findLastIndex(
    (heating, at) => heating?.source === "oven" && isProcess(moves[at]?.verb ?? null),
  );
  const firstPan = heatings.findIndex((heating, at) => heating && heating.source !== "oven" && at > lastBake);
  const isBaked = (at: number): boolean =>
    lastBake >= 0 && at > lastBake && (firstPan < 0 || at < firstPan || moves[at]?.foods[0]?.kind === "made");
  const inThePot = ({ spot, foods, words }: Move, at: number): Move["foods"] => {
    const added = moves.slice(Math.max(0, at - 3), at).flatMap((each) => (each.spot === spot ? each.foods : []));
    const isInWater =
      heatings[at]?.heat === "boil" || (words.includes("until") && added.some(({ head }) => head === "water"));
    return isInWater && foods.length === 0 ? added : [];
  };
  const timed = moves
    .map((move, at) => taskOf(move, heatings[at], { kind, isBaked: isBaked(at), inThePot: inThePot(move, at) }))
    .map(withBoiling);
  const tasks = timed.map((task, at): Task => {
    const next = timed.slice(at + 1, at + 4).find(({ lasts, verb }) => lasts || !/^(tend|oven)$/.test(verb.kind));
    // "Put it in the oven. Take it out when it has melted, in 5 minutes."
    if (task.lasts && !task.stated && task.heating && next?.stated && next.verb.kind === "lift")
      return { ...task, seconds: next.seconds, stated: true };
    if (
      task.stated &&
      task.verb.kind === "lift" &&
      timed.slice(Math.max(0, at - 2), at).some((each) => each.lasts && !each.stated && each.heating)
    ) {
      return { ...task, ...A_TOUCH };
    }
    // "Put it in the oven. Throw in some water, and shut the door. Bake for 40 minutes."
    const baking = timed.slice(at + 1, at + 7).find(({ lasts }) => lasts);
    const isPutIn =
      task.heating?.source === "oven" &&
      !task.stated &&
      !/^(bake|roast|cook|broil|grill)$/.test(task.words[task.verbAt] ?? "") &&
      !task.words.includes("until");
    if (task.lasts && isPutIn && baking?.heating?.source === "oven" && baking.stated) return { ...task, ...A_TOUCH };
    // "Set a timer for 30 minutes, and let it rest for 30 minutes" is one wait.
    const isSaidAgain = (other?: Task): boolean =>
      !!other?.stated && isProcess(other.verb) && other.seconds === task.seconds;
    if (task.words.includes("timer") && [timed[at - 1], next].some(isSaidAgain)) return { ...task, ...A_TOUCH };
    const isShared =
      next?.spot === task.spot || (task.heating?.source === "oven" && next?.paragraph === task.paragraph);
    if (isHeadline(timed, at) || (next && isShared && onlyBegins(task, next)) || isPutAway(task, timed[at + 1], at)) {
      return { ...task, ...A_TOUCH };
    }
    if (task.lasts && needsPressure(task, timed.slice(Math.max(0, at - 3), at))) {
      return {
        ...task,
        seconds: task.seconds + (task.heating?.appliance?.warmUpSeconds ?? 0),
        attended: false,
        pressurises: true,
      };
    }
    // "Stirring constantly." as a sentence of its own.
    const isStirred =
      task.heating?.source === "burner" && /^(\S+ )?(stir|whisk)\w* (constantly|continu)/.test(task.remarks.trim());
    return isStirred ? { ...task, attended: true } : task;
  });
  return withRounds(byWeight(tasks, roastOf(prose)), prose.servings, kind);
}
