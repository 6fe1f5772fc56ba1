import { type Amount, convertAmount, parseUnit } from "@potwatch/food";
import { COMPOUND_HEADS, CUTS, FOODS, TOOLS } from "../tables/foods.ts";
import { VESSELS } from "../tables/vessels.ts";
import { numberOf, setOf } from "../words.ts";
import { isTelling, type Line } from "./lines.ts";
import type { Passage } from "./passages.ts";

/** A place where the method's words could mean a line. */
export interface Naming {
  line: Line;
  passage: Passage;
  /** Its first word, and the one after its last. */
  from: number;
  to: number;
  by: "head" | "word" | "other" | "likeness" | "class" | "piece";
  /** How many of the line's words it has. */
  length: number;
  /** The next word makes it something else: chicken stock, the flour mixture, a cake tin. */
  runsOn: boolean;
  /** The word before belongs to a namesake: brown sugar, where this line is white. */
  contradicted: boolean;
  /** The words that lead up to it: "half of the", "the remaining 2 tbsp". */
  lead: string[];
  /** The amount that they state, as a part of the line's. */
  share?: number | undefined;
  /** All of the above in one figure, to compare lines that one place could mean. */
  fit: number;
}

const MOST_NAMESAKES = 16;
const FIT = { head: 3, word: 2, other: 2, likeness: 2, class: 2, piece: 1 };
const LEAD_ENDS = setOf(", . ; : and with in into to on over then or until");
const PARTS = new Map(Object.entries({ half: 1 / 2, third: 1 / 3, quarter: 1 / 4 }));

/** "Mayo" for mayonnaise, "berry" for blueberry, and a slip of one letter in a long word. */
function isLike(word: string, own: string): boolean {
  const [short, long] = word.length <= own.length ? [word, own] : [own, word];
  if (short.length < 4) return false;
  if (long.startsWith(short) || long.endsWith(short)) return short.length > 4 || !FOODS.has(long) || !FOODS.has(short);
  if (short.length < 7 || long.length - short.length > 1) return false;
  let at = 0;
  while (short[at] === long[at]) at++;
  return short.slice(at + (short.length === long.length ? 1 : 0)) === long.slice(at + 1);
}

function namedBy(line: Line, word: string): Naming["by"] | undefined {
  if (line.heads.has(word)) return "head";
  if (!isTelling(word)) return CUTS.has(word) && line.all.has(word) ? "piece" : undefined;
  if (line.words.has(word)) return "word";
  if (line.classes.has(word) && !/^(dry|wet|liquid|sauce|oil)$/.test(word)) return "class";
  if (line.others.has(word)) return "other";
  for (const head of line.heads) if (isLike(word, head)) return "likeness";
  return undefined;
}

function leadOf({ words }: Passage, from: number): string[] {
  const before = words.slice(Math.max(0, from - 10), from);
  const ends = (word: string, at: number): boolean =>
    LEAD_ENDS.has(word) && !(word === "." && parseUnit(before[at - 1] ?? ""));
  return before.slice(before.findLastIndex(ends) + 1);
}

function amountIn(lead: readonly string[]): Amount | undefined {
  const at = lead.findIndex((word) => numberOf(word) !== null);
  if (at < 0) return undefined;
  const isMixed = lead[at + 1]?.includes("/") && numberOf(lead[at + 1]) !== null;
  const next = lead.slice(at + (isMixed ? 2 : 1)).find((word) => word !== "-") ?? "";
  const quantity = (numberOf(lead[at]) ?? 0) + (isMixed ? (numberOf(lead[at + 1]) ?? 0) : 0);
  const part = PARTS.get(next.replace(/s$/, ""));
  if (part || (quantity < 1 && (next === "of" || next === "the")))
    return { quantity: quantity * (part ?? 1), unit: "part" };
  return { quantity, unit: parseUnit(next) ?? null };
}

function shareIn(lead: readonly string[], { ingredient: { quantity, unit, name } }: Line): number | undefined {
  const amount = amountIn(lead);
  if (!amount) return lead.map((word) => PARTS.get(word)).find(Boolean);
  if (amount.unit === "part") return amount.quantity;
  const converted = amount.unit === null && unit === "clove" ? amount.quantity : convertAmount(amount, unit, name);
  return converted && quantity ? converted / quantity : undefined;
}

function namingAt(line: Line, passage: Passage, at: number, lines: readonly Line[]): Naming {
  const { nouns } = passage;
  const belongs = (word = ""): boolean => line.words.has(word) || line.others.has(word) || word === "-";
  let [from, to] = [at, at + 1];
  while (from > at - 4 && belongs(nouns[from - 1])) from--;
  while (to < at + 5 && belongs(nouns[to])) to++;
  const own = nouns.slice(from, to).filter((word) => word !== "-");
  const ways = own.map((word) => namedBy(line, word));
  const by = (["head", "word", "other", "likeness", "class"] as const).find((way) => ways.includes(way)) ?? "piece";
  const [before = "", next = ""] = [nouns[from - 1], nouns[to]];
  const isOf = (other: Line, word: string): boolean => other.words.has(word) && other.words.has(own.at(-1) ?? "");
  const runsOn =
    !line.all.has(next) &&
    (COMPOUND_HEADS.has(next) ||
      VESSELS.has(next) ||
      TOOLS.has(next) ||
      lines.some((other) => other.heads.has(next) && isOf(other, next)));
  const contradicted =
    !line.all.has(before) &&
    (lines.some((other) => other.words.has(before) && other.words.has(own[0] ?? "")) ||
      (FOODS.has(before) && COMPOUND_HEADS.has(own[0] ?? "") && from - 1 !== passage.verbAt));
  const lead = leadOf(passage, from);
  const share = shareIn(lead, line);
  const amountFit = share === undefined ? 0 : Math.abs(share - 1) < 0.03 ? 1.5 : share > 1.2 ? -1.5 : 0;
  const fit = FIT[by] + 1.5 * (own.length - 1) - (runsOn ? 3 : 0) - (contradicted ? 2 : 0) + amountFit;
  return { line, passage, from, to, by, length: own.length, runsOn, contradicted, lead, share, fit };
}

export function overlap(a: Naming | undefined, b: Naming | undefined): boolean {
  return a !== undefined && a.passage === b?.passage && a.from < b.to && b.from < a.to;
}

/** For each passage, every place in it that could mean a line, in the order of its words. */
export function namingsIn(passages: readonly Passage[], lines: readonly Line[]): Naming[][] {
  const meant = new Map<string, Line[]>();
  const all = passages.map((passage) => {
    const found: Naming[] = [];
    passage.nouns.forEach((noun, at) => {
      if (!meant.has(noun)) meant.set(noun, lines.filter((line) => namedBy(line, noun)).slice(0, MOST_NAMESAKES));
      // "Cream the butter" takes no cream, though "butter the dish" takes butter.
      if (
        at === passage.verbAt &&
        passage.action.verb.name === noun &&
        !/^(line|dress)$/.test(passage.action.verb.kind)
      )
        return;
      for (const line of meant.get(noun) ?? []) {
        if (!found.some((naming) => naming.line === line && naming.to > at))
          found.push(namingAt(line, passage, at, lines));
      }
    });
    return found;
  });
  // "The chicken" is not the chicken stock, where there is chicken and the stock is named too.
  const named = new Set(all.flat().flatMap(({ by, line }) => (by === "head" ? line : [])));
  const isOutdone = (naming: Naming, here: readonly Naming[]): boolean =>
    naming.by === "word" &&
    naming.length === 1 &&
    named.has(naming.line) &&
    here.some((other) => other.by === "head" && overlap(other, naming));
  return all.map((here) => here.filter((naming) => !isOutdone(naming, here)));
}
