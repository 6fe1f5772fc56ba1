import type { Action } from "../actions.ts";
import type { Prose } from "../prose.ts";
import { setOf } from "../words.ts";
import { LATER, type Place } from "./evidence.ts";
import type { Line } from "./lines.ts";
import { overlap } from "./namings.ts";
import { placeLines } from "./place.ts";

/** The part of a line that goes in at one action. */
export interface Portion {
  line: Line;
  share: number;
  /** Nothing in the method clearly says so. */
  guessed: boolean;
}

const TAKING = setOf("object with");
const NOT_FROM_THE_LINE = [
  "rival fits better",
  "a part's name alone",
  "more of it",
  "contradicted",
  "another food follows",
  "thrown away",
  "in a purpose",
  "compared or replaced",
];
const SURE = 0.6;
/** Smaller parts are the pinch of salt that is no part of the listed amount. */
const LEAST_SHARE = 0.04;

function chanceOfParagraph(places: readonly Place[], { passage }: Place): number {
  return places.reduce(
    (sum, each) => sum + (each.passage.action.paragraph === passage.action.paragraph ? each.chance : 0),
    0,
  );
}

/** The first likely place in the likeliest paragraph. */
export function likeliest(places: readonly Place[]): Place | undefined {
  const likely = places.filter(({ chance }) => chance > 0.02);
  const [best] = (likely.length > 0 ? likely : places).toSorted(
    (a, b) => chanceOfParagraph(places, b) - chanceOfParagraph(places, a) || b.chance - a.chance,
  );
  const isNaming = ({ passage, naming, chance }: Place): boolean =>
    passage.action.paragraph === best?.passage.action.paragraph &&
    naming !== undefined &&
    naming.fit >= (best.naming?.fit ?? 2) - 1.5 &&
    chance > best.chance / 8 &&
    TAKING.has(passage.roles[naming.from] ?? "");
  return places.find(isNaming) ?? best;
}

function isPart({ naming }: Place): boolean {
  return naming?.share !== undefined && naming.share < 0.97 && naming.share > LEAST_SHARE;
}

function isRest({ naming }: Place): boolean {
  return naming?.lead.some((word) => LATER.has(word) && word !== "reserved" && word !== "leftover") ?? false;
}

/** Another line goes in at these very words. */
function isAnothers({ naming }: Place, main: Place, mains: readonly (Place | undefined)[]): boolean {
  return mains.some((other) => other !== main && overlap(other?.naming, naming));
}

/** It means the food that went in earlier, wherever that is now: "the oats", "the basil oil". */
function namesAgain({ naming, passage, evidence }: Place): boolean {
  const isFresh = ["a little", "more of it", "the remaining", "contradicted", "rival fits better", "is the verb"].some(
    (name) => evidence[name],
  );
  return (
    naming !== undefined &&
    /^(head|word)$/.test(naming.by) &&
    !isFresh &&
    passage.action.verb.kind !== "line" &&
    /^(object|with|target)$/.test(passage.roles[naming.from] ?? "")
  );
}

/** "Wash the vegetables" comes before whatever is done to each. */
function readies({ naming, passage }: Place): boolean {
  return naming?.by === "class" && passage.action.verb.kind === "prep" && passage.roles[naming.from] === "object";
}

/** The places that divide a line between them: "half the butter", "2 tbsp of the butter", "the remaining butter". */
function dividing(places: readonly Place[], main: Place, mains: readonly (Place | undefined)[]): Place[] {
  const isTaking = ({ naming, passage, evidence }: Place): boolean =>
    naming !== undefined &&
    naming.fit >= 2 &&
    (naming.by === "class"
      ? naming.line.others.has(passage.nouns[naming.from] ?? "")
      : /^(head|word|other)$/.test(naming.by)) &&
    TAKING.has(passage.roles[naming.from] ?? "") &&
    !NOT_FROM_THE_LINE.some((name) => evidence[name]);
  const named = places.filter((place) => place === main || (isTaking(place) && !isAnothers(place, main, mains)));
  const saysDivided = main.line.all.has("divided");
  const from = named.findIndex(
    (place) => place === main || (isPart(place) && (isRest(main) || isPart(main) || saysDivided)),
  );
  const [first = main, ...later] = named.slice(from);
  // After all of it has gone in, "the remaining flour" is the rest of a mixture.
  const isLeftOver =
    first.passage.words.includes("some") ||
    (first.line.kind === "staple" &&
      !places.some(({ evidence }) => evidence["rival fits worse"] || evidence["turn among twins"]));
  if (first.evidence["its amount"] || !(isPart(first) || saysDivided || isLeftOver)) return [main];
  const marked = later.filter(
    (place) => place === main || isRest(place) || (isPart(place) && (isPart(first) || saysDivided)),
  );
  const stated = [first, ...marked].reduce((sum, place) => sum + (isPart(place) ? (place.naming?.share ?? 0) : 1), 0);
  const plain = later.find(
    (place) =>
      !place.evidence["worked since"] &&
      !place.evidence["worked as listed"] &&
      !place.evidence["a little"] &&
      !marked.includes(place),
  );
  const isCutUp = first.passage.action.verb.kind === "prep" && !saysDivided;
  const takesRest =
    plain && !isCutUp && (isPart(first) ? stated < 0.97 : saysDivided && marked.length === 0) ? [plain] : [];
  // "Repeat with the rest" takes it there and then.
  const isRepeated = later.some(({ passage }) => passage.action.verb.name === "repeat");
  const all = [first, ...marked, ...takesRest].sort((a, b) => a.passage.index - b.passage.index);
  return isRepeated ? all.filter(({ passage }) => passage.action.paragraph === first.passage.action.paragraph) : all;
}

/** Stated parts as stated, and the others alike. Together they make the whole. */
function sharesOf(places: readonly Place[]): number[] {
  const open = places.filter((place) => !isPart(place)).length;
  let left = 1;
  const stated = places.map((place) => {
    const share = isPart(place) ? Math.min(left, place.naming?.share ?? 0) : 0;
    left -= share;
    return share;
  });
  return places.map((place, at) =>
    open > 0
      ? isPart(place)
        ? (stated[at] ?? 0)
        : left / open
      : (stated[at] ?? 0) + (at === places.length - 1 ? left : 0),
  );
}

/** The actions, each with what it takes from the ingredient list. Every line is taken in full, and none twice. */
export function withPortions(actions: readonly Action[], prose: Prose): Action[] {
  const all = placeLines(actions, prose);
  const mains = all.map(likeliest);
  const filled = new Map(
    actions.map((action): [Action, Action] => [action, { ...action, portions: [], revisits: [] }]),
  );
  mains.forEach((main, index) => {
    if (!main) return;
    const places = dividing(all[index] ?? [], main, mains);
    const guessed = !main.naming && chanceOfParagraph(all[index] ?? [], main) < SURE;
    sharesOf(places).forEach((share, at) => {
      const { passage, line } = places[at] ?? main;
      if (share > 0.01) filled.get(passage.action)?.portions.push({ line, share, guessed });
    });
    if (places.length > 1 || main.line.kind === "staple") return;
    const washed = all[index]?.filter((place) => place.passage.index < main.passage.index && readies(place)) ?? [];
    filled.get(main.passage.action)?.revisits.push(...washed.map(({ passage }) => actions.indexOf(passage.action)));
    const again =
      all[index]?.filter(
        (place) => place.passage.index > main.passage.index && namesAgain(place) && !isAnothers(place, main, mains),
      ) ?? [];
    for (const { passage } of again) filled.get(passage.action)?.revisits.push(actions.indexOf(main.passage.action));
  });
  return [...filled.values()];
}
