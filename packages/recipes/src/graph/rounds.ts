import type { Task } from "./effort.ts";
import type { DishKind } from "./tables/dishes.ts";
import { DIVIDES_DOUGH, GOES_ROUND_AGAIN, IN_BATCHES, PIECE_BY_PIECE } from "./tables/waits.ts";
import { numberOf } from "./words.ts";

const MOST_ROUNDS = 8;
/** More batches than this would be more cards than help. */
const MOST_BATCHES = 4;
const PIECE_SECONDS = 15;
/** What cooks this fast is thin, and a pan holds few of it. */
const BRIEF_SECONDS = 120;
const LONGEST_PIECEWORK_SECONDS = 390;
const MOST_PIECES = 40;
/** A yield this large counts pieces, and a smaller one people. */
const LEAST_PIECES = 8;
const COUNTED_BATCHES = /\b(\S+) (?:(?:or|to|-) \S+ )?batches\b/;

function piecesOf(servings: number): number {
  return Math.min(MOST_PIECES, servings >= LEAST_PIECES ? servings : Math.max(LEAST_PIECES, 2 * servings));
}

function isCookedInTurn({ lasts, heating, verb, text }: Task): boolean {
  const isSimmered = heating?.heat === "simmer" || heating?.heat === "microwave";
  return lasts && heating !== undefined && !isSimmered && (verb.kind !== "warm" || text.includes("side"));
}

/** The tasks up to `end` that one panful or trayful goes through. */
function roundEndingAt(tasks: readonly Task[], end: number): Task[] {
  const last = tasks.slice(Math.max(0, end - 6), end + 1).findLast(isCookedInTurn);
  if (!last || (tasks[end]?.paragraph ?? 0) - last.paragraph > 2) return [];
  const run = tasks.slice(Math.max(0, end - 12), end + 1).filter(({ paragraph }) => paragraph >= last.paragraph - 1);
  const start = run.findLastIndex(
    (task) => task.lasts && !isCookedInTurn(task) && run.indexOf(task) < run.indexOf(last),
  );
  return run
    .slice(start + 1)
    .filter(
      (task) =>
        isCookedInTurn(task) &&
        task.heating?.source === last.heating?.source &&
        (task.spot === last.spot || task.paragraph === last.paragraph),
    );
}

/** As many rounds as the part that the first one takes, or the dish's size, calls for. */
function roundsFor(round: readonly Task[], servings: number, kind: DishKind | undefined): number {
  const stated = numberOf(COUNTED_BATCHES.exec(round.map(({ text }) => text).join(" "))?.[1]);
  const share = Math.min(1, ...round.flatMap(({ portions }) => portions.map((portion) => portion.share)));
  const isBrief = round.every(({ heating, seconds }) => heating?.source !== "oven" && seconds <= BRIEF_SECONDS);
  const bySize = kind?.perRound ? Math.ceil(piecesOf(servings) / kind.perRound) : isBrief ? 4 : 2;
  return Math.max(2, Math.min(MOST_ROUNDS, Math.round(stated ?? (share < 0.6 ? 1 / share : bySize))));
}

/** "Repeat with the rest" is as long as the rounds that are left, on the heat that they need. */
function withRepeats(
  tasks: readonly Task[],
  servings: number,
  kind: DishKind | undefined,
  repeated: Set<Task>,
): Task[] {
  return tasks.map((task, at) => {
    if (!GOES_ROUND_AGAIN.test(task.text) || task.stated || task.words.length < 2 || task.text.includes("if desired"))
      return task;
    const round = roundEndingAt(tasks, at - 1);
    const isHandwork = tasks
      .slice(tasks.indexOf(round.at(-1) ?? task) + 1, at)
      .some(({ verb, paragraph }) => verb.kind === "shape" && paragraph === task.paragraph);
    if (round.length === 0 || isHandwork) return task;
    for (const each of round) repeated.add(each);
    const heating = round[0]?.heating;
    const seconds = (roundsFor(round, servings, kind) - 1) * round.reduce((sum, each) => sum + each.seconds, 0);
    return {
      ...task,
      heating,
      seconds,
      lasts: true,
      attended: heating?.source !== "oven",
      verb: round[0]?.verb ?? task.verb,
    };
  });
}

/** Filling thirty dumplings is thirty jobs. One task of a paragraph stands for them all. */
function withPieces(tasks: readonly Task[], servings: number): Task[] {
  const counted = new Set<number>();
  return tasks.map((task) => {
    const { verb, text, lasts, stated, paragraph, heating } = task;
    const isFiddly = /^(shape|dress)$/.test(verb.kind)
      ? verb.seconds >= 45
      : /^(drop|spoon|continue)$/.test(verb.name) ||
        (verb.name === "place" &&
          task.words.some((word) => /^(tablespoons?|teaspoons?|tbsp|tsp|cent(er|re))$/.test(word)));
    if (
      lasts ||
      stated ||
      heating ||
      !isFiddly ||
      counted.has(paragraph) ||
      !(PIECE_BY_PIECE.test(text) || GOES_ROUND_AGAIN.test(text))
    )
      return task;
    counted.add(paragraph);
    return {
      ...task,
      seconds: Math.max(task.seconds, Math.min(LONGEST_PIECEWORK_SECONDS, piecesOf(servings) * PIECE_SECONDS)),
    };
  });
}

/** What does not fit its pan or tray at once is cooked in turn, whether the author says so or only implies it. */
export function withRounds(given: readonly Task[], servings: number, kind: DishKind | undefined): Task[] {
  const repeated = new Set<Task>();
  const tasks = withRepeats(given, servings, kind, repeated);
  const batches = new Map<Task, Pick<Task, "batches">>();
  const last = tasks.findLast(isCookedInTurn);
  tasks.forEach((task, at) => {
    if (!isCookedInTurn(task) || repeated.has(task) || task !== given[at] || batches.has(task)) return;
    const lead = tasks
      .slice(Math.max(0, at - 2), at + 1)
      .filter((each) => each.paragraph === task.paragraph && (each === task || !each.lasts));
    const isSaid = lead.some(({ text }) => IN_BATCHES.test(text) && !/\bif (necessary|needed|you)/.test(text));
    const isTray = task.heating?.source === "oven";
    const isOfTheDish =
      kind?.perRound !== undefined && isTray === kind.perRound > 8 && (!isTray || servings > 1.5 * kind.perRound);
    // Flatbreads that were rolled out one by one are fried one by one.
    const isRolledOut =
      task.heating?.heat === "fry" &&
      task.seconds <= 2 * BRIEF_SECONDS &&
      tasks.slice(0, at).some(({ text }) => DIVIDES_DOUGH.test(text));
    const isImplied =
      repeated.size === 0 &&
      task.paragraph === last?.paragraph &&
      (isOfTheDish || isRolledOut || (task.heating?.source === "gadget" && task.verb.kind === "bake"));
    if (!isSaid && !isImplied) return;
    const count = Math.min(MOST_BATCHES, roundsFor([task, ...lead], servings, kind));
    const isStated = lead.some(({ text }) => numberOf(COUNTED_BATCHES.exec(text)?.[1]) !== null);
    // The second side is fried as often as the first.
    const rest = tasks.slice(at + 1, at + 5).filter((each) => each.paragraph === task.paragraph);
    const ends = rest.findIndex(
      ({ verb, portions }) => verb.kind === "lift" || verb.kind === "add" || portions.length > 0,
    );
    for (const each of [task, ...rest.slice(0, ends < 0 ? undefined : ends).filter(isCookedInTurn)])
      batches.set(each, { batches: { count, isStated } });
  });
  return withPieces(
    tasks.map((task) => ({ ...task, ...batches.get(task) })),
    servings,
  );
}
