import type { Action } from "./actions.ts";
import { type Clause, isProcess } from "./clauses.ts";
import { timingOf } from "./duration.ts";
import { sourceNamedIn } from "./sources.ts";
import { A_STAGE, ANOTHER_WAY, IF_COOKED_WITH } from "./tables/asides.ts";
import { A_HOB_WAY } from "./tables/heat.ts";
import { setOf, wordsOf } from "./words.ts";

const MAIN_FOODS = setOf("meat fish vegetable starch");
const GRILLING = /\bgrill/;

/** The way of cooking that a heading such as "Slow cooker method" names, by what it cooks with. */
export function wayNamedBy(heading: string): string | undefined {
  if (A_STAGE.test(heading)) return undefined;
  const source = sourceNamedIn(heading) ?? (GRILLING.test(heading) ? "barbecue" : undefined);
  if (source === "gadget") return heading.includes("torch") ? "blowtorch" : undefined;
  const isBrief = heading.split(" ").length <= 3 || ANOTHER_WAY.test(heading);
  return isBrief ? (source ?? (A_HOB_WAY.test(heading) ? "hob" : undefined)) : undefined;
}

export interface OtherWay {
  way: string;
  /** How many words lead in to its command. */
  length: number;
  fillsParagraph: boolean;
}

/** "Alternatively, air fry for 12 minutes", or at the head of `paragraph`, "If using a slow cooker, …". */
export function otherWayIn({ words, text }: Clause, paragraph: string): OtherWay | undefined {
  const length = words.indexOf(",") + 1;
  const lead = words.slice(0, length).join(" ");
  const named = IF_COOKED_WITH.test(lead) && timingOf(wordsOf(paragraph)).seconds ? sourceNamedIn(lead) : undefined;
  if (named && named !== "gadget") return { way: named, length, fillsParagraph: true };
  if (!/^(alternatively|alternately|or)$/.test(words[0] ?? "") || !timingOf(words).seconds) return undefined;
  const way = sourceNamedIn(text) ?? (words.includes("bake") ? "oven" : undefined);
  return way && way !== "gadget" ? { way, length: length === 2 ? 2 : 1, fillsParagraph: false } : undefined;
}

function heats({ verb }: Action): boolean {
  return isProcess(verb) && verb.kind !== "rest" && verb.kind !== "cool";
}

function foodsOf(actions: readonly Action[]): Set<string> {
  return new Set(
    actions.flatMap(({ foods }) => foods.filter(({ kind }) => MAIN_FOODS.has(kind)).map(({ head }) => head)),
  );
}

function wayOf({ text, verb }: Action): string {
  return sourceNamedIn(text) ?? (verb.kind === "bake" ? "oven" : verb.kind === "grill" ? "barbecue" : "hob");
}

/** A method with no heading of its own, before one that has: all of it if the other starts again, or else its longest cooking. */
function withFirstWay(actions: readonly Action[]): readonly Action[] {
  const at = actions.findIndex(({ way }) => way);
  const other = actions[at];
  if (!other || actions.some(({ way }) => way && way !== other.way)) return actions;
  const [first, second] = [actions.slice(0, at), actions.filter(({ way }) => way)];
  const secondsOf = (action: Action | undefined): number => action?.timing.seconds ?? 0;
  const [longest, rival] = [first, second].map(
    (some) => some.filter(heats).toSorted((a, b) => secondsOf(b) - secondsOf(a))[0],
  );
  if (!longest) return actions;
  const [had, has] = [foodsOf(first), foodsOf(second)];
  const startsAgain = had.size > 1 && [...had].every((food) => has.has(food));
  // Browning the meat for five minutes is no other way than hours in the slow cooker: it comes first.
  const replaces = other.isAlternative && secondsOf(longest) * 10 >= secondsOf(rival);
  const way = (startsAgain && first.map(({ text }) => sourceNamedIn(text)).find(Boolean)) || wayOf(longest);
  const isOwn = (action: Action, index: number): boolean =>
    startsAgain ? index < at : Boolean(replaces) && action === longest;
  return actions.map((action, index) => (isOwn(action, index) ? { ...action, way } : action));
}

/** "Roasting" and then "Skillet" are two stages of one dish if each brings foods of its own. */
function isStage(way: string, actions: readonly Action[]): boolean {
  const elsewhere = foodsOf(actions.filter((action) => action.way !== way));
  return [...foodsOf(actions.filter((action) => action.way === way))].filter((food) => !elsewhere.has(food)).length > 1;
}

/** The last way's heading does not reach the serving, which belongs to them all. */
function withSharedEnd(actions: readonly Action[]): Action[] {
  const last = actions.findLast((action) => action.way && heats(action));
  // The first way has an end of its own.
  if (actions.some(({ way, verb }) => way && way !== last?.way && verb.kind === "serve")) return [...actions];
  return actions.map((action) =>
    last && action.way === last.way && action.paragraph > last.paragraph ? { ...action, way: undefined } : action,
  );
}

export interface Chosen {
  actions: Action[];
  /** What belongs to the ways that were not chosen. */
  others: Action[];
  /** The chosen one first. Empty if there is no choice. */
  ways: string[];
}

/** Of several ways to cook one dish, the one asked for, or else the author's first. */
export function chooseWay(all: readonly Action[], wished: string | undefined): Chosen {
  const actions = withSharedEnd(withFirstWay(all));
  const ways = [...new Set(actions.filter(heats).flatMap(({ way }) => way ?? []))].filter(
    (way) => !isStage(way, actions),
  );
  const chosen = ways.find((way) => way === wished) ?? ways[0];
  if (!chosen || ways.length < 2) return { actions: [...all], others: [], ways: [] };
  const isOther = ({ way }: Action): boolean => way !== undefined && way !== chosen && ways.includes(way);
  return {
    actions: actions.filter((action) => !isOther(action)),
    others: actions.filter(isOther),
    ways: [chosen, ...ways.filter((way) => way !== chosen)],
  };
}
