import { isProcess } from "./clauses.ts";
import type { Move } from "./flow.ts";
import { type Heating, heatingsOf } from "./heat.ts";
import { BOILING_SECONDS } from "./tables/foods.ts";

/** A move with the time that it takes. */
export interface Task extends Move {
  heating?: Heating | undefined;
  seconds: number;
  /** Something happens to the food for that time; otherwise it is all handwork. */
  lasts: boolean;
  /** The cook stays with it throughout. */
  attended: boolean;
  stated: boolean;
}

const TOUCH_SECONDS = 15;
const PER_FURTHER_FOOD_SECONDS = 15;
const PACKET_SECONDS = 600;
const POT_OF_WATER_SECONDS = 480;
const SLOW_COOKER_SECONDS = 4 * 3600;
const LONGEST_HANDWORK_SECONDS = 20 * 60;
/** Frying this brief leaves no time to turn to anything else. */
const BRIEF_FRY_SECONDS = 150;
const FURTHEST_DRAINING = 30;
const UNTIL_COOKED_SECONDS = 240;
const UNTIL_COOKED =
  /\buntil\b.{0,60}\b(translucent|soft|tender|brown|golden|cooked|thick|boil|simmer|evaporat|reduced)/;
const UNTIL_WANTED_SECONDS = 120;
const UNTIL_WANTED = /\buntil (\S+ ){0,2}(ready to|needed|serving|required)|\bwhile (you|preparing|making)\b/;
const CONSTANT =
  /\b(constant|constantly|continuously|continually|all the (time|while)|frequently|often|vigorously|stir (- )?fry|deep (- )?fry|a ladle|ladleful|breaking|(keep|continue) (stirring|whisking|saut\w+))\b|\b(stirring|whisking|tossing) (,|until)/;
const WORKING = /\b(beat|mix|whisk|stirr|knead|whipp|blend)ing\b(?! (bowl|cream|occasionally|every))/;

function usualSeconds({ verb, text, foods, spot }: Move, heating: Heating | undefined, bakeSeconds: number): number {
  const objects = foods.filter(({ role, kind }) => role === "object" && kind !== "staple");
  if (!isProcess(verb)) {
    const further = Math.min(8, Math.max(0, objects.length - 1));
    const cuts = verb.kind === "prep" && verb.seconds > 60;
    return verb.seconds + further * (cuts ? verb.seconds / 2 : PER_FURTHER_FOOD_SECONDS);
  }
  if (/\bcontinue\b/.test(text) && !/\buntil\b/.test(text) && heating?.source === "burner") return UNTIL_WANTED_SECONDS;
  if (!heating && UNTIL_WANTED.test(text)) return UNTIL_WANTED_SECONDS;
  if (heating?.source === "microwave") return 90;
  if (heating?.heat === "bake")
    return verb.kind === "bake" && !/\b(melt\w*|warm\w*|toasted)\b/.test(text) ? bakeSeconds : 300;
  if (verb.name === "bring") return /\bwater\b/.test(text) ? POT_OF_WATER_SECONDS : verb.seconds;
  if (verb.name === "wait" && heating?.heat === "boil") return PACKET_SECONDS;
  if (verb.name !== "cook" && verb.name !== "boil") return /\b(fragrant|wilt\w*)\b/.test(text) ? 90 : verb.seconds;
  const boiling = objects.map(({ head }) => BOILING_SECONDS.get(head)).find(Boolean);
  if (boiling) return boiling;
  if (spot.kind === "appliance" && /\bon (low|high)\b(?! pressure)/.test(text)) return SLOW_COOKER_SECONDS;
  if (heating?.heat === "boil") return PACKET_SECONDS;
  return /\b(fragrant|wilt\w*|melt\w*|briefly)\b/.test(text) ? 90 : verb.seconds;
}

function needsCook({ verb, text }: Move, heating: Heating | undefined, seconds: number): boolean {
  if (!heating) return !isProcess(verb) && seconds <= LONGEST_HANDWORK_SECONDS && WORKING.test(text);
  if (heating.source === "microwave" || heating.heat === "bake") return false;
  if (seconds > 2 * LONGEST_HANDWORK_SECONDS) return false;
  if (CONSTANT.test(text) || verb.kind === "mix") return true;
  if (heating.heat === "grill") return seconds <= LONGEST_HANDWORK_SECONDS;
  return heating.heat === "fry" && verb.kind !== "warm" && seconds <= BRIEF_FRY_SECONDS;
}

function taskOf(move: Move, heating: Heating | undefined, bakeSeconds: number): Task {
  const { verb, timing, text } = move;
  if (verb.kind === "serve")
    return { ...move, heating, seconds: verb.seconds, lasts: false, attended: true, stated: false };
  const waits = isProcess(verb) || /^(tend|lift|add|dress)$/.test(verb.kind) || verb.name === "wrap";
  // "Chill for up to an hour" gives a time to go by; "for up to two days" does not.
  const limit = isProcess(verb) && (timing.limitSeconds ?? Infinity) <= 3600 ? timing.limitSeconds : undefined;
  const given = timing.secondsPerKg && !/\b(plus|extra|additional)\b|\+/.test(text) ? 0 : (timing.seconds ?? limit);
  const cooksOn = !isProcess(verb) && heating?.source === "burner" && UNTIL_COOKED.test(text);
  const usual = cooksOn ? UNTIL_COOKED_SECONDS : usualSeconds(move, heating, bakeSeconds);
  // What is stirred every quarter of an hour lasts at least two of them.
  const seconds = given ?? Math.max(usual, isProcess(verb) ? Math.min(3600, 2 * (timing.everySeconds ?? 0)) : 0);
  const isLong = given !== undefined && (waits || heating !== undefined || given > LONGEST_HANDWORK_SECONDS);
  const lasts = isProcess(verb) || isLong || cooksOn;
  const stews = heating?.heat === "fry" && verb.kind !== "fry" && seconds > LONGEST_HANDWORK_SECONDS;
  return {
    ...move,
    heating: stews ? { ...heating, heat: "simmer" } : heating,
    seconds,
    lasts,
    attended: !lasts || needsCook(move, heating, seconds),
    stated: given !== undefined,
  };
}

/** Oil takes time to get hot and water to boil, whatever is cooked in them next. */
function heatsUp({ verb, heating, foods, vessels }: Task, next: Task): boolean {
  if (verb.kind === "boil" && foods.length === 1 && foods[0]?.head === "water") return true;
  const onlyLightsIt = verb.name === "heat" && foods.length + vessels.length === 0 && next.stated;
  return verb.kind === "warm" && heating?.source === "burner" && !onlyLightsIt;
}

/** "Bake." or "Brown the butter." at the head of a paragraph that goes on to say how. */
function isHeadline(tasks: readonly Task[], at: number): boolean {
  const task = tasks[at];
  if (!task?.lasts || task.stated || task.words.length > 4 || tasks[at - 1]?.paragraph === task.paragraph) return false;
  const later = tasks.slice(at + 1, at + 8).filter(({ paragraph, lasts }) => lasts && paragraph === task.paragraph);
  return (
    tasks[at + 1]?.sentence !== task.sentence &&
    later.some(
      ({ heating, foods, verb }) =>
        heating?.source === task.heating?.source &&
        (verb === task.verb || foods.some(({ name }) => name === task.foods[0]?.name)),
    )
  );
}

/** In "put it in the oven and bake for an hour", the first verb only begins what the second times. */
function onlyBegins(task: Task, next: Task): boolean {
  if (!task.lasts || task.stated || !next.lasts || task.heating?.source !== next.heating?.source) return false;
  if (/\buntil\b/.test(task.text) || heatsUp(task, next)) return false;
  if (task.paragraph !== next.paragraph && task.foods.some(({ head }) => BOILING_SECONDS.has(head))) return false;
  return task.heating
    ? next.stated || task.sentence === next.sentence
    : task.verb.kind === next.verb.kind || !isProcess(next.verb) || next.verb.name === "rise";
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

export function tasksOf(moves: readonly Move[], bakeSeconds: number): Task[] {
  const heatings = heatingsOf(moves);
  const tasks = moves.map((move, at) => taskOf(move, heatings[at], bakeSeconds)).map(withBoiling);
  return tasks.map((task, at) => {
    const next = tasks.slice(at + 1, at + 4).find(({ lasts, verb }) => lasts || verb.kind !== "tend");
    if (isHeadline(tasks, at) || (next?.spot === task.spot && onlyBegins(task, next)))
      return { ...task, seconds: TOUCH_SECONDS, lasts: false, attended: true };
    // "Stirring constantly." as a sentence of its own.
    const isStirred =
      task.heating?.source === "burner" && /^(\S+ )?(stir|whisk)\w* (constantly|continu)/.test(task.remarks.trim());
    return isStirred ? { ...task, attended: true } : task;
  });
}
