import { anyAbroad, unitAbroad, wordAbroad } from "./abroad.ts";
import { times } from "./convert.ts";
import { isDescription } from "./descriptions.ts";
import { agreeing, figuresOf, unitWord } from "./format.ts";
import type { Ingredient } from "./ingredient.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { readMeasure, readUnit, skipEquivalents } from "./parse/measure.ts";
import { spellFractions } from "./quantity.ts";
import { remember } from "./remember.ts";
import { CONTAINERS, GRAMS, isLength, isMeasure, pluralUnit } from "./units.ts";
import { wordSet } from "./words.ts";

const pattern = (source: string): RegExp => new RegExp(source.replaceAll("\\b", "(?![\\p{L}\\d])"), "iu");

/** An amount before one of these is its size, or what goes into one piece of many. */
const SIZED = pattern(
  `^[ -]*(?:of (?:the )?)?(?!(?:of|in|into|to|on|over|and|or)\\b)(?:(?!(?:in|into|to|on|an?|the|per|and)\\b)\\p{L}+[ -]){0,2}(?:(?:pan|saucepan|skillet|pot|stockpot|dish|casserole|baker|oven|cooker|bowl|ramekin|mou?ld|jug|measure|measuring|scoop|ladle|capacity|size|portion|ball|pile|mound|patty|pattie|batter|dough|filling|${anyAbroad("portioned")})(?:e?s)?)\\b`,
);
/** "50 g each", "1 cup at a time": of the amount just before. Not the "each" of "1 tsp each salt and pepper". */
const APIECE = pattern(
  `^\\)?(?:(?! (?:one|an?|and|then) )[^\\d¼-¾,;.()]){0,40}?\\(?(?<!\\p{L})(?:each(?! (?!time|or\\b|and\\b)\\p{L})|apiece|at a time|increments|per(?! (?:side|\\d+|il|l[aoe]?|gl?i|i|una?|circa|qualche|\\p{L}+[aei]r(?:e|l.))\\b)|${anyAbroad("apiece")})\\b`,
);
/** "Top each tortilla with…": of every amount in the clause. */
const EACH = pattern(
  `(?<!\\p{L}|(?:\\d|spoons?|tb?sp\\.?|cups?|after|between) )(?:each|${anyAbroad("each")}) (?!\\d|(?:side|time|other|addition|${anyAbroad("side")})\\b)\\p{L}|(?<!\\p{L})(?:a|one) (?:tortilla|wrapper|wrap|crêpe|pancake)\\b`,
);
const PORTIONING = /\b(?:into|scoop(?: out)?) (?:about |roughly )?\(?$/i;
const SET_ASIDE = /\b(?:reserve|remove|set aside|remaining) (?:about )?$/i;
const CLAUSE_END = /[.!?](?= \p{Lu})|[;\n]|\bthen\b/u;
/** What a mixture is made into: with twice the dough, there are twice as many. */
const DIVIDED = /\b(?:divide|shape|form|roll|portion|split)\b[^.]*\b(?:into|between|among|amongst) (?:about )?$/i;
const PIECES =
  /^ (?:[\p{L}-]+ ){0,2}(?:balls|patties|portions|pieces|meatballs|burgers|rolls|bowls|plates|glasses)\b/iu;

/** No real step comes near these, and hundreds that passed them would keep everyone waiting. */
const LONGEST_SCALED = 5000;
const MOST_MENTIONS = 50;
const AS_WRITTEN = " (The amounts in these words are as written, and not scaled.)";

/** Other portions, such as slices, may be what the food is cut into. */
const ALWAYS_FOOD = wordSet("bunch can clove dash drop handful pinch sprig stick");

const stemsOf = remember((text): string[] =>
  (text.toLowerCase().match(/\p{L}+/gu) ?? []).map((word) =>
    word.replace(/(?<=..)(?:eren|ies|[aeo]r|e?[sn]|[aeioxy])$/, "").replace(/(?<=...)[aeio]$/, ""),
  ),
);

/** The line whose food these words begin with, and how much of them names it. */
function lineNamed(after: string, lines: readonly Ingredient[]): { line: Ingredient; length: number } | undefined {
  for (const { 0: phrase, 1: word = "", index } of after.slice(0, 60).matchAll(/[ *]*(\p{L}+)['’-]?/guy)) {
    const [stem = ""] = stemsOf(word);
    const says = (text: string): boolean =>
      stemsOf(text).some((own) => own === stem || (own.length > 5 && stem.startsWith(own)));
    if (/^(?:and|or|for|with|in|to)$/i.test(word)) break;
    if (isDescription(word.toLowerCase()) || /^(?:of|the|more)$/i.test(word) || wordAbroad("of", phrase.trim()))
      continue;
    const line = lines.find(({ name }) => stem.length > 1 && says(name));
    if (line) return { line, length: index + phrase.length };
    if (!wordAbroad("fills", word)) break;
  }
  return undefined;
}

function isPack(text: string): boolean {
  return CONTAINERS.has(readUnit(text.replace(/^[ )-]+/, ""))?.unit ?? "");
}

/** Whether this is an amount of food that the whole dish takes. */
function grows(text: string, { start, end, quantity, unit, words }: Mention, lines: readonly Ingredient[]): boolean {
  const before =
    text
      .slice(Math.max(0, start - 200), start)
      .split(CLAUSE_END)
      .at(-1) ?? "";
  const next = text.slice(end, end + 200).replace(/^\.(?= \P{Lu})/u, "");
  const after = ` ${skipEquivalents(spellFractions(next).trimStart())}`.replace(/^ +/, " ");
  const named = lineNamed(after, lines)?.line;
  const isSpelled = /^\p{L}/u.test(words.number);
  const ownPart = next.split(CLAUSE_END)[0]?.split(/ and (?=\p{L})/u)[0];
  if (named?.fixed || isLength(unit?.unit ?? null) || APIECE.test(after)) return false;
  if (EACH.test(before + text.slice(start, end) + ownPart)) return false;
  if (unit && isMeasure(unit.unit)) {
    const isOfSomething = /^ of /i.test(after) || !!wordAbroad("of", after.trimStart());
    if (isPack(after) || PORTIONING.test(before) || (!named && !SET_ASIDE.test(before) && SIZED.test(after)))
      return false;
    // "Use a teaspoon", "a 2-quart", "a 2 kg chicken" and "boules de 50 g" tell what kind, and not how much.
    if (isSpelled && quantity === 1) return isOfSomething || !!named;
    if (words.between.startsWith("-") || /\ban? \(?$/i.test(before))
      return isOfSomething || (!!named && !GRAMS.has(unit.unit));
    return /^ \p{L}/u.test(after) || !/ (?:de|da|di|van|von|à|på|at|of) $/i.test(before);
  }
  if (DIVIDED.test(before)) return quantity > 2 && PIECES.test(text.slice(start + words.number.length));
  if ((isSpelled && quantity < 2) || /\b(?:into|step|makes|voor) $/i.test(before)) return false;
  if (unit && ALWAYS_FOOD.has(unit.unit)) return true;
  if (unit) return !/\b(?:in|en|em) $/i.test(before) && (!!named || lines.some((line) => line.unit === unit.unit));
  if (!next.startsWith(" ")) return false;
  // "2 x 400 g cans", "1 (10 oz) can".
  if (isPack(readMeasure(spellFractions(next).replace(/^ (?:[x×] ?|\()?/, ""))?.rest ?? "")) return true;
  return (
    !!named && !isMeasure(named.unit) && quantity >= 0.5 && quantity <= (named.quantityMax ?? named.quantity ?? 0) * 2
  );
}

/** The author's own word for the unit, for as long as it is the same unit. */
function unitWritten({ unit, words }: Mention, shown: string, several: boolean): string {
  const abroad = /^(?:c|cc|grams?|liters?)$/i.test(words.unit) ? undefined : unitAbroad(words.unit)?.value;
  if (shown !== unit?.unit) {
    const spellings = abroad?.language.units[shown]?.split(", ") ?? [];
    const short = words.unit.length === 2 ? spellings.find(({ length }) => length === 2) : undefined;
    return (
      (words.unit === words.unit.toUpperCase() ? short?.toUpperCase() : short) ??
      spellings[several ? 1 : 0] ??
      unitWord(shown, several)
    );
  }
  // The first word takes the plural: "colheres (chá)".
  const forms = (abroad?.words.slice(0, 2) ?? [shown, pluralUnit(shown)]).map((form) => form.split(" ")[0]);
  return words.unit.replace(/^\p{L}+/u, (word) => (forms.includes(word) && forms[several ? 1 : 0]) || word);
}

/**
 * Words for `factor` times the servings. Times, temperatures, sizes and amounts for one piece stay.
 * `isCount` picks further numbers that count the food.
 */
export function scaleWords(
  text: string,
  factor: number,
  lines: readonly Ingredient[],
  isCount: (mention: Mention) => boolean = () => false,
): string {
  if (factor === 1) return text;
  const mentions = text.length > LONGEST_SCALED ? undefined : mentionsIn(text, MOST_MENTIONS + 1);
  if (!mentions || mentions.length > MOST_MENTIONS) return text.endsWith(AS_WRITTEN) ? text : text + AS_WRITTEN;
  let [scaled, done] = ["", 0];
  let last: { mention: Mention; grew: boolean } | undefined;
  for (const mention of mentions) {
    const { start, end, quantity, quantityMax, unit, words } = mention;
    const follows =
      last?.mention.unit && unit && /^\.? ?(?:[(/[]|or )(?:about |~)? ?$/.test(text.slice(last.mention.end, start))
        ? last
        : undefined;
    const own = (isCount(mention) && !APIECE.test(text.slice(end))) || grows(text, mention, lines);
    // What stands in brackets after a can is its size.
    const grew = follows
      ? follows.grew &&
        !CONTAINERS.has(follows.mention.unit?.unit ?? "") &&
        !isLength(unit?.unit ?? null) &&
        !APIECE.test(text.slice(end))
      : own;
    last = { mention, grew };
    if (!grew || start < done) continue;
    const food = unit ? undefined : lineNamed(text.slice(end), lines);
    const noun = text.slice(end, end + (food?.length ?? 0));
    const amount = { quantity: times(quantity, factor), quantityMax: quantityMax && times(quantityMax, factor) };
    const name = unit?.unit === "stick" ? (lineNamed(text.slice(end), lines)?.line.name ?? "") : noun;
    // A Pfund is counted as the author counts it.
    const shown = figuresOf({ ...amount, unit: unit?.holds ? "stick" : (unit?.unit ?? null), name });
    const figures = words.number.includes(",") && quantity < 1000 ? shown.figures.replaceAll(".", ",") : shown.figures;
    const word = unit && shown.unit ? unitWritten(mention, unit.holds ? unit.unit : shown.unit, shown.several) : "";
    const [restOfName = ""] = /^ (?:yolk|white|clove)s?/.exec(text.slice(end + noun.length)) ?? [];
    scaled +=
      text.slice(done, start) +
      figures +
      words.between.replace("-", " ") +
      word +
      (food && !restOfName && stemsOf(food.line.name).at(-1) === stemsOf(noun).at(-1)
        ? ` ${agreeing(noun.trimStart(), shown.several)}`
        : noun) +
      (shown.remark ? restOfName + shown.remark : "");
    done = end + noun.length + (shown.remark ? restOfName.length : 0);
  }
  return scaled + text.slice(done);
}
