import { isProcess } from "../clauses.ts";
import { FOODS, type FoodKind } from "../tables/foods.ts";
import { VERBS } from "../tables/verbs.ts";
import { numberOf, setOf } from "../words.ts";
import { isTelling, type Line } from "./lines.ts";
import { type Naming, overlap } from "./namings.ts";
import type { Passage } from "./passages.ts";

/** What speaks for or against a line going in at a place. `tables/weights.ts` says how much each counts, and each word that it may be. */
export type Evidence = Record<string, number | boolean | string>;

/** A place where a line might go in: where it is named, or any passage that might take it unnamed. */
export interface Place {
  line: Line;
  passage: Passage;
  naming?: Naming | undefined;
  /** Each sort of place has weights of its own. `elsewhere`: the line is named, but not here. */
  sort: "named" | "elsewhere" | "unnamed";
  general: Evidence;
  evidence: Evidence;
  /** How likely this is the place, of all for its line. */
  chance: number;
}

export const LATER = setOf("remaining rest remainder reserved other leftover");
const A_LITTLE = setOf("little pinch splash dash drizzle bit touch some few sprinkle");
const MORE = setOf("more extra additional another");
const AT_THE_END = setOf(
  "garnish garnishing serve serving topping dusting sprinkling drizzling decorate decoration top",
);
const FOR_THE_PAN = setOf("frying greasing brushing cooking pan tin");
const EXCEPT = setOf("except excluding exception apart minus");
const LINKS = setOf("with in into to on over or until");
const COMPARING = setOf("than like instead replacing replace substitute size without");
const CONDITIONS = setOf("if needed necessary desired");
const MAIN = setOf("meat fish vegetable fruit starch");
const WORKED = /[^e]ed$|^(hot|warm|cold|beaten)$/;

function has(words: Iterable<string>, table: ReadonlySet<string>): boolean {
  for (const word of words) if (table.has(word)) return true;
  return false;
}

function shareOf(own: readonly string[], among: ReadonlySet<string>): number {
  return own.length === 0 ? 0 : own.filter((word) => among.has(word)).length / own.length;
}

function isExcepted({ passage, from }: Naming): boolean {
  const before = passage.words.slice(Math.max(0, from - 8), from);
  return has(before, EXCEPT) || (passage.gathers !== undefined && before.includes("but"));
}

/** "The sauce" is seldom the soy sauce. */
function isPartsName({ passage, from, length, line }: Naming): boolean {
  return length === 1 && line.words.size > 1 && FOODS.get(passage.nouns[from] ?? "") === "made";
}

function isWhole(share: number | undefined): boolean {
  return share !== undefined && Math.abs(share - 1) < 0.03;
}

/** What the words at a naming say. `own` are all the line's namings, and `rivals` other lines' at these words. */
function namingEvidence(naming: Naming, own: readonly Naming[], rivals: readonly Naming[]): Evidence {
  const { line, passage, from, to, lead, share, fit } = naming;
  const { words, nouns, telling, roles } = passage;
  const earlier = own
    .slice(0, own.indexOf(naming))
    .filter((each) => each.fit >= 2 && each.passage !== passage && !isExcepted(each));
  const wasTaken = earlier.some((each) => each.fit >= 2 && /^(object|with)$/.test(each.passage.roles[each.from] ?? ""));
  const rivalFit = Math.max(-1, ...rivals.map((each) => each.fit));
  const twins = rivals.filter((each) => each.fit >= fit);
  const twinsAbove = twins.filter((each) => each.line.index < line.index).length;
  const done = lead.filter((word) => WORKED.test(word));
  const { unit, quantity } = line.ingredient;
  const turn =
    earlier.length === 0 ? "first" : twins.length > 0 ? "again, among twins" : wasTaken ? "taken before" : "again";
  return {
    by: naming.by,
    as: roles[from] ?? "remark",
    "is the verb": from === passage.verbAt && to === from + 1,
    "two words": naming.length > 1,
    "whole name": naming.length >= line.words.size,
    "short of its best": Math.min(4, Math.max(...own.map((each) => each.fit)) - fit) / 4,
    "runs on": naming.runsOn,
    contradicted: naming.contradicted,
    naming: turn,
    "a main food": MAIN.has(line.kind) && turn,
    "a staple": line.kind === "staple" && turn,
    "earlier namings": Math.log1p(earlier.length),
    "rival fits better": rivalFit > fit,
    "rival fits worse": rivals.length > 0 && rivalFit < fit,
    "turn among twins":
      twins.length > 0 && twinsAbove === new Set(earlier.map((each) => each.passage.action.paragraph)).size,
    "before its turn": twinsAbove > earlier.length,
    "its amount": isWhole(share),
    "a part of its amount": share !== undefined && share <= 0.97,
    "over its amount": share !== undefined && share >= 1.03,
    "rival's amount": !isWhole(share) && rivals.some((each) => isWhole(each.share)),
    "the remaining": has(lead, LATER),
    "all of its class": naming.by === "class" && lead.includes("all"),
    "thrown away": words.slice(0, from).includes("discard"),
    "a little": has(lead, A_LITTLE),
    "more of it": has(lead, MORE),
    "worked as listed": done.some((word) => line.all.has(word)),
    "worked since": done.some((word) => !line.all.has(word)),
    "to taste": passage.spoken.has("taste") && !line.all.has("taste"),
    excepted: isExcepted(naming),
    "a part's name alone": isPartsName(naming),
    "another food follows": naming.by !== "head" && (telling[to] ?? false) && !line.all.has(nouns[to] ?? ""),
    "another word leads":
      (telling[from - 1] ?? false) && !line.all.has(nouns[from - 1] ?? "") && from - 1 !== passage.verbAt,
    "number differs": unit === null && quantity !== null && quantity > 1 !== (words[to - 1] !== nouns[to - 1]),
    "in a list": [words[from - lead.length - 1], words[to]].some((word) => word === "," || word === "and"),
    after: LINKS.has(words[from - lead.length - 1] ?? "") && (words[from - lead.length - 1] ?? ""),
    "compared or replaced": has(words.slice(Math.max(0, from - 5), from), COMPARING),
    "on a condition": !line.ingredient.optional && has(words.slice(Math.max(0, from - 12), to + 4), CONDITIONS),
    "in a purpose": lead.some((word) => VERBS.has(word)) && words[from - lead.length - 1] === "to",
    "with a figure": share === undefined && lead.some((word) => /^\d/.test(word)),
    "its only naming": own.every((each) => each.passage.action.paragraph === passage.action.paragraph || each.fit < 2),
    "named in a heading": words.slice(to, to + 3).includes(":"),
  };
}

/** "The carrots and the next four ingredients". */
function isCounted(line: Line, { nouns }: Passage, here: readonly Naming[]): boolean {
  const at = nouns.findIndex((word) => word === "next" || word === "first");
  const last = nouns[at] === "first" ? -1 : here.findLast((naming) => naming.from < at && naming.fit >= 2)?.line.index;
  return at >= 0 && last !== undefined && line.index > last && line.index <= last + (numberOf(nouns[at + 1]) ?? 0);
}

/** What could take a line without naming it: "the spices", "all the sauce ingredients". The first to do so counts most. */
function gatheringEvidence(
  line: Line,
  passage: Passage,
  here: readonly Naming[],
  unclaimed: readonly FoodKind[],
  seen: Set<string>,
): Evidence {
  const { spoken, gathers, action } = passage;
  if (here.some((naming) => naming.line === line && isExcepted(naming))) return { excepted: true };
  const isSorted = gathers === "dry" || gathers === "wet";
  const group = shareOf(line.group, spoken);
  const isFoodsGroup = line.group.some((word) => MAIN.has(FOODS.get(word) ?? ""));
  const turn = (name: string, holds: boolean): string | false =>
    holds && (seen.has(name) ? "again" : seen.add(name) && "first");
  return {
    "its class": turn(
      "class",
      [...line.classes].some((word) => spoken.has(word) && word !== "dry" && word !== "wet"),
    ),
    gathers: turn("some", gathers !== undefined && !isSorted),
    "gathers all": turn("all", gathers === "all"),
    "gathers all but some": gathers !== undefined && has(spoken, EXCEPT),
    "gathers the rest": gathers !== undefined && has(spoken, LATER),
    "gathers and names no other": gathers !== undefined && here.every(({ fit }) => fit < 2),
    "gathers its sort": turn("sort", isSorted && line.classes.has(gathers)),
    "gathers another sort": isSorted && !line.classes.has(gathers),
    "counted among the next": gathers !== undefined && isCounted(line, passage, here),
    "names its group": turn("group", group > 0 && !isFoodsGroup),
    "names its group's food": turn("food", group > 0 && isFoodsGroup),
    "gathers its group": group > 0 && gathers !== undefined,
    "gathers under its heading": turn("under", gathers !== undefined && shareOf(line.group, passage.section) > 0),
    "makes its group": turn(
      "makes",
      group > 0 && (action.verb.kind === "make" || (action.verb.kind === "mix" && here.every(({ fit }) => fit < 2))),
    ),
    "takes nothing named": here.every(({ fit }) => fit < 2) && action.verb.kind,
    "lines named here": Math.log1p(new Set(here.map((naming) => naming.line)).size),
    "an unclaimed food": unclaimed.length > 0,
    "an unclaimed food of its kind": turn("kind", unclaimed.includes(line.kind)),
    "a main food, at serving": MAIN.has(line.kind) && action.verb.kind === "serve",
  };
}

/** How much of a line's own group a passage's paragraph names, and how much more of any other. */
function covering(
  lines: readonly Line[],
  namings: readonly Naming[],
): (line: Line, passage: Passage) => { own: number; others: number } {
  const runs = [...new Set(lines.map(({ run }) => run))].map((run) => lines.filter((line) => line.run === run));
  const named = new Map<number, Set<Line>>();
  for (const { line, passage, fit } of namings) {
    if (fit >= 2)
      named.set(passage.action.paragraph, (named.get(passage.action.paragraph) ?? new Set<Line>()).add(line));
  }
  const shares = new Map(
    [...named].map(([paragraph, some]) => [
      paragraph,
      runs.map((run) => run.filter((line) => some.has(line)).length / (run.length + 1)),
    ]),
  );
  return ({ run }, { action }) => {
    const all = runs.length > 1 ? (shares.get(action.paragraph) ?? []) : [];
    return { own: all[run] ?? 0, others: Math.max(0, ...all) - (all[run] ?? 0) };
  };
}

/** Every place for every line, with what can be said of it without regard to the other lines' places. */
export function placesOf(
  lines: readonly Line[],
  passages: readonly Passage[],
  namings: readonly Naming[][],
): Place[][] {
  const all = namings.flat();
  const greased = new Set(
    passages.flatMap(({ action }) =>
      action.verb.kind === "line" && action.verb.name !== "line" ? action.sentence : [],
    ),
  );
  const headings = [...new Map(lines.map(({ run, group }) => [run, group])).values()];
  const coverOf = covering(lines, all);
  // The method names a food that no line does: one of them goes by another name.
  const claimed = new Set(all.flatMap(({ passage, from, to }) => passage.nouns.slice(from, to)));
  const unclaimed = passages.map(({ action }) =>
    action.foods
      .filter(
        ({ head, kind, role }) =>
          role === "object" && !/^(made|staple)$/.test(kind) && !claimed.has(head) && claimed.add(head),
      )
      .map(({ kind }) => kind),
  );
  return lines.map((line) => {
    const own = all.filter((naming) => naming.line === line);
    const sort = own.some((naming) => naming.fit >= 2 && !isExcepted(naming) && !isPartsName(naming))
      ? "elsewhere"
      : "unnamed";
    const isExtra = has(line.all, MORE) || line.all.has("plus");
    const comesLast = !isExtra && (has(line.all, AT_THE_END) || has(line.group, AT_THE_END));
    const isForThePan = !isExtra && has(line.all, FOR_THE_PAN);
    const hasSection = passages.some(({ section }) => shareOf(line.group, section) > 0);
    const gathersIt = ({ gathers, spoken, index }: Passage): boolean =>
      gathers !== undefined &&
      (shareOf(line.group, spoken) > 0 || (gathers === "all" && line.run === 0) || line.classes.has(gathers)) &&
      !own.some((naming) => naming.passage.index === index && isExcepted(naming));
    const gathered = passages.find(gathersIt)?.action.paragraph ?? Infinity;
    const heading = line.group.filter((word) => !line.words.has(word));
    const otherHeadings = headings.filter((each) => each.join() !== line.group.join());
    const isGatheredUnderIt = passages.some((each) => each.gathers && shareOf(line.group, each.section) > 0);
    const remarked = [...line.all].filter((word) => !line.words.has(word) && (isTelling(word) || VERBS.has(word)));
    const seen = new Set<string>();
    const places: Place[] = [];
    for (const passage of passages) {
      const { verb } = passage.action;
      const along = passage.index / passages.length;
      const cover = coverOf(line, passage);
      const general: Evidence = {
        at: greased.has(passage.action.sentence) ? "line" : isProcess(verb) ? "process" : verb.kind,
        "after it was gathered": passage.action.paragraph > gathered,
        "far from its place in the list": Math.abs(along - line.index / lines.length),
        "a main food, later than listed": MAIN.has(line.kind) && Math.max(0, along - line.index / lines.length),
        late: along,
        "garnish, late": comesLast && along,
        "garnish, at serving": comesLast && (verb.kind === "serve" || has(passage.words, AT_THE_END)),
        "for the pan, at the pan": isForThePan && /^(line|warm|fry)$/.test(verb.kind),
        "under its heading": shareOf(line.group, passage.section),
        "under another heading": hasSection && shareOf(line.group, passage.section) === 0,
        "its heading's words are near": shareOf(heading, passage.nearby),
        "another heading's words are near": Math.max(0, ...otherHeadings.map((each) => shareOf(each, passage.nearby))),
        "its group is named here": cover.own,
        "another group is named here": cover.others,
        "no verb": verb.name === "step",
        "its remark is said here": shareOf(remarked, passage.spoken),
        "a seasoning, at seasoning": line.classes.has("seasoning") && (verb.name === "season" || verb.name === "taste"),
        "an oil, at the heat": line.classes.has("oil") && /^(warm|fry)$/.test(verb.kind),
        "a spare": isExtra && /^(line|shape|serve)$/.test(verb.kind),
        marked: passage.marked.includes(line.index),
      };
      const here = namings[passage.index] ?? [];
      for (const naming of here) {
        if (naming.line !== line) continue;
        const rivals = here.filter((each) => each.line !== line && overlap(each, naming));
        const evidence = namingEvidence(naming, own, rivals);
        places.push({ line, passage, naming, sort: "named", general, evidence, chance: 0 });
      }
      places.push({
        line,
        passage,
        naming: undefined,
        sort,
        general,
        evidence: {
          ...gatheringEvidence(line, passage, here, unclaimed[passage.index] ?? [], seen),
          ...(isGatheredUnderIt && verb.kind === "make" && !passage.gathers && { "makes its group": false }),
        },
        chance: 0,
      });
    }
    return places;
  });
}
