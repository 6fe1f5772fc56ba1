import { numberAbroad, piecesAbroad, unitAbroad, wordAbroad } from "../abroad.ts";
import { convertAmount, exact } from "../convert.ts";
import { findFood } from "../find-food.ts";
import type { Amount } from "../ingredient.ts";
import { CONTAINERS, GRAMS, isLength, isMeasure } from "../units.ts";
import {
  inOurUnit,
  type Measure,
  readCount,
  readMeasure,
  readUnit,
  skipEquivalents,
  type UnitRead,
} from "./measure.ts";

/** The amount that a line begins with. */
export interface LineAmount {
  quantity: number | null;
  quantityMax: number | null;
  unit: string | null;
  size?: Amount;
  notes: string[];
  /** The text after it. */
  rest: string;
}

const HEDGE = /^(?:(?:about|approx(?:imately|\.)?|around|roughly|up to|at least|another|plus) |~ ?)/i;
const FILL =
  /^(?:an? )?((?:(?:very|extra|small|sm|medium|med|md|large|lg|big|little|tiny|thick|thin|fat|plump|good|generous|scant|heaping|heaped|rounded|level|full|whole|fresh|packed|lightly|firmly|loosely|tightly|well|thumb|long|wide|sized?)[ -]){1,3})/i;
const VAGUE = /^(?:(?:a )?few|several|some|a couple(?: of)?|a little|a bit of|plenty of|lots of) /i;
const WHOLE_PIECES = new Set([...CONTAINERS, "ball", "loaf", "piece", "slab", "knob", "chunk"]);
const COOKS_MEASURES = new Set(["teaspoon", "dessertspoon", "tablespoon", "cup"]);

function sizeOf({ quantity, quantityMax, unit }: Measure): Amount {
  return { quantity: quantityMax ?? quantity, unit };
}

/** Whether the word read as a unit is part of the food's name: "rib eye steaks", "4 cloves", "gram flour". */
function belongsToName(text: string, { unit, rest }: { unit: string; rest: string }): boolean {
  if (unitAbroad(text)) return false;
  if (unit === "clove")
    return !/garlic/i.test(rest) && !/^\p{L}/u.test(rest.replace(/^(?:or|for|to|\p{L}+ed)\b/iu, ""));
  if (/^(?:[,;]|$)/.test(rest)) return !isMeasure(unit);
  const food = findFood(text);
  return food !== undefined && food !== findFood(rest) && !/^\p{L}+s /u.test(text);
}

/** A unit, perhaps after words such as "large" or "heaped", which become a note. */
function readPortion(text: string): (UnitRead & { notes: string[] }) | undefined {
  const fill = FILL.exec(text);
  const before = wordAbroad("fills", text);
  const from = before?.rest ?? text.slice(fill?.[0].length ?? 0);
  const read = readUnit(from);
  if (!read || (!isMeasure(read.unit) && belongsToName(from, read))) return undefined;
  if (fill && read.unit === "leaf" && !/^\S+s /.test(from)) return undefined;
  const after = unitAbroad(from) && wordAbroad("fills", read.rest);
  const notes = [fill?.[1]?.trim(), before?.text, after?.text].flatMap((note) => note ?? []);
  return { ...read, rest: after?.rest ?? read.rest, notes };
}

/** The size between a count and its food: "2 (13.5 oz) cans", "2 6 oz fillets", "3 x 125g balls". */
function readSize(text: string): { measure: Measure; rest: string } | undefined {
  const bracket = /^[([](?:about |approx\.? )?([^)\]]*)[)\]] ?/i.exec(text);
  const measure = readMeasure(bracket?.[1] ?? text.replace(/^(?:[x×*] ?|[-,] ?)(?=[\d.])/i, ""));
  return measure && { measure, rest: bracket ? text.slice(bracket[0].length) : skipEquivalents(measure.rest) };
}

/** A length sizes a piece of ginger, but only describes a tortilla or a slice. */
function withSize(amount: LineAmount, measure: Measure): LineAmount {
  const size = sizeOf(measure);
  if (size.quantity === 0) return amount;
  if (!isLength(size.unit) || /^(?:piece|knob|chunk)$/.test(amount.unit ?? "")) return { ...amount, size };
  const shape = /^-?(thick|long|wide)\b ?/i.exec(measure.rest)?.[1];
  return { ...amount, notes: [[measure.text, shape].filter(Boolean).join(" "), ...amount.notes] };
}

/** "1 cup plus 2 tbsp" and "1 lb 2 oz" are one amount, in the first unit. */
function withAddition(amount: LineAmount): LineAmount {
  const { quantity, quantityMax, unit, rest } = amount;
  const join = /^(?:,? ?(plus|and|\+|minus|less) ?)?/i.exec(rest);
  const more = readMeasure(rest.slice(join?.[0].length));
  if (!more || quantity === null || quantityMax !== null) return amount;
  const extra = convertAmount(sizeOf(more), unit);
  if (extra === null || (!join?.[1] && (unit !== "pound" || more.unit !== "ounce"))) return amount;
  const total = exact(quantity + (/minus|less/i.test(join?.[1] ?? "") ? -extra : extra));
  return total > 0 ? { ...amount, quantity: total, rest: skipEquivalents(more.rest) } : amount;
}

/** After a weight, volume or length: "225g/8oz leeks", or "12 ounce jar", which is one jar. */
function measured(amount: LineAmount, measure: Measure): LineAmount {
  const whole = withAddition(withHalf({ ...amount, rest: skipEquivalents(amount.rest) }));
  const pack = unitAbroad(whole.rest) ? undefined : readPortion(whole.rest.replace(/^-?(?:thick|long|wide) /i, ""));
  const isPack = pack && (isLength(measure.unit) || WHOLE_PIECES.has(pack.unit));
  if (!isPack || COOKS_MEASURES.has(measure.unit) || /^(?:pot roast|pot barley|slab bacon)|^\w+s /i.test(whole.rest))
    return whole;
  const one = { ...pack, quantity: 1, quantityMax: null, notes: [...amount.notes, ...pack.notes] };
  return withSize(one, { ...measure, quantity: whole.quantity ?? measure.quantity });
}

/** "2 cans (14 oz)" gives the size of each can, while "2 sticks (8 oz)" gives the total. */
export function sizeInRemark(remark: string, { quantity, unit }: LineAmount): Amount | undefined {
  const measure = readMeasure(
    remark.replace(/^(?:each |weighing |about |around |approx\.? |approximately ){1,3}/i, ""),
  );
  if (!measure || quantity === null || quantity === 0 || isMeasure(unit)) return undefined;
  const after = skipEquivalents(measure.rest);
  const isContainer = CONTAINERS.has(unit ?? "");
  if (!/^(?:each|apiece|total|in total|size|cans?|tins?)?$/i.test(after)) return undefined;
  if (!(isContainer ? isMeasure(measure.unit) : GRAMS.has(measure.unit))) return undefined;
  const size = sizeOf(measure);
  if (/total/i.test(after)) return { ...size, quantity: exact(size.quantity / quantity) };
  return isContainer || quantity === 1 || /each|apiece/i.test(remark) ? size : undefined;
}

/** Passes over what adds nothing to a number: "2 unit carrot", "2 Stück Eier", "⅓ de xícara". */
function afterCountingWord(text: string): string {
  const of = wordAbroad("of", text);
  if (of && readUnit(of.rest)) return of.rest;
  const pieces = piecesAbroad(text);
  return (
    pieces?.rest ||
    text.replace(/^(?:ea|each|pcs?|units?|count|ct|items?|nos?(?=\.? \p{L}{3}))(?:\(s\))?\.? (?!salt|sugar|boil)/iu, "")
  );
}

/** "1 càc et demie". */
function withHalf(amount: LineAmount): LineAmount {
  const half = numberAbroad(wordAbroad("and", amount.rest)?.rest ?? "");
  return half?.value === 0.5 && amount.quantity
    ? { ...amount, quantity: amount.quantity + 0.5, rest: half.rest }
    : amount;
}

function fromFigure(text: string, notes: string[]): LineAmount | undefined {
  const number = readCount(text);
  if (!number) return undefined;
  const count = { ...number, rest: afterCountingWord(number.rest) };
  const { quantity, quantityMax } = count;
  const start: LineAmount = { quantity, quantityMax, unit: null, notes, rest: count.rest };
  const adjective = FILL.exec(count.rest)?.[0] ?? "";
  const size = readSize(count.rest.slice(adjective.length));
  const aside = size ? undefined : /^\(([^)]*)\) ?/.exec(count.rest);
  const from = size?.rest.replace(/^-?(?:thick|long|wide|each) /i, "") ?? count.rest.slice(aside?.[0].length ?? 0);
  const portion = readPortion(from.replace(/^(?:-|x )/i, ""));
  // "5-spice powder" and "70% chocolate" begin with a number that is no amount.
  if (!portion && !size && !count.isSpaced && /^(?:[%°/]|-\p{L}|(?:st|nd|rd|th|up)\b)/iu.test(from)) return undefined;
  const amount: LineAmount = portion
    ? { ...inOurUnit(count, portion), notes: [...notes, ...(aside?.[1] ? [aside[1]] : []), ...portion.notes] }
    : { ...start, rest: size ? adjective + from : count.rest.replace(/^[x×] /i, "") };
  const { unit } = amount;
  if (unit !== null && (isMeasure(unit) || isLength(unit))) {
    return measured(amount, {
      quantity: amount.quantity ?? quantity,
      quantityMax: amount.quantityMax,
      unit,
      text: text.slice(0, text.length - amount.rest.length).trim(),
      rest: amount.rest,
    });
  }
  if (size) return withSize(amount, size.measure);
  // "1 bote de 800 g de tomate".
  const held = CONTAINERS.has(unit ?? "") ? readMeasure(wordAbroad("of", amount.rest)?.rest ?? amount.rest) : undefined;
  return held ? withSize({ ...amount, rest: skipEquivalents(held.rest) }, held) : amount;
}

function vagueness(text: string): string {
  return VAGUE.exec(text)?.[0] ?? wordAbroad("some", text)?.text ?? "";
}

/** "Pinch of salt" is one pinch; "a few sprigs of thyme" has a unit and no number. */
function withoutFigure(text: string): LineAmount {
  const vague = vagueness(text);
  const from = text.slice(vague.length).trimStart();
  const portion = readPortion(from);
  const notes = vague ? [vague.trim().replace(/ of$/i, "")] : [];
  if (
    !portion ||
    (isMeasure(portion.unit) && belongsToName(from, portion)) ||
    /^\p{L}\b/u.test(from.replace(/^an? /i, ""))
  ) {
    return { quantity: null, quantityMax: null, unit: null, notes, rest: from };
  }
  const isOne = !vague && !/[^s]s$/i.test(from.slice(0, from.length - portion.rest.length).trim());
  return {
    unit: portion.unit,
    rest: portion.rest,
    quantity: isOne ? (portion.holds ?? 1) : null,
    quantityMax: null,
    notes: [...notes, ...portion.notes],
  };
}

export function readAmount(line: string): LineAmount {
  const about = wordAbroad("about", line);
  const text = about && readCount(about.rest) ? about.rest : line.replace(HEDGE, "");
  const fill = FILL.exec(text);
  const filled = fill?.[1] && /^\d/.test(text.slice(fill[0].length)) ? fill : undefined;
  const amount = filled
    ? fromFigure(text.slice(filled[0].length), [filled[1]?.trim() ?? ""])
    : vagueness(text)
      ? undefined
      : fromFigure(text, []);
  return amount ?? withoutFigure(text);
}
