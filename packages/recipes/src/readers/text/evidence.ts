import { findFood, mentionsIn } from "@potwatch/food";
import { isChatter } from "./chat.ts";
import type { Line } from "./lines.ts";
import { partOfHeading } from "./parts.ts";
import {
  beginsWithAmount,
  beginsWithVerb,
  endsSentence,
  isMeasured,
  namesGroup,
  tellsHow,
  wordCount,
} from "./wording.ts";

const TIME_OR_HEAT = /\d ?(?:°|º|(?:degrees|grad|min|hour|hrs?\b|sec|stunde|heure|hora|uur))/i;
/** "Eggs: 2", or an amount in a unit that is not known. */
const FIGURE_LAST = /\p{L}.* [\d¼-¾][\d/.,]* ?\p{L}{0,4}\.?$/u;
const BY_EYE =
  /\b(?:to taste|to serve|as needed|optional|for (?:serving|garnish|frying|dusting|greasing|topping|brushing|the \w+)|to garnish)\b/i;
const NUTRIENT =
  /^(?:\d[\d.,]* ?m?g )?(?:total |saturated |trans |dietary )?(?:calories|kcal|fat|saturates|carb(?:ohydrate)?s?|protein|fib(?:er|re)|sodium|cholesterol|potassium|vitamin \w|calcium|iron)\b(?:$|:| ?\d)/i;
const NUTRITION = /\b(?:calories|kcal)\b.{0,200}\b(?:protein|fat|carb)/i;
const OF_A_SITE =
  /\b(?:e-?mail(?:ed)?|inbox|click|tap|subscribe|newsletter|account|rat(?:e|ing)|votes?|sponsored|browser|posted|tagged|instagram|pinterest|comments?)\b(?! water)/i;
const PERSONAL = /\b(?:I|I['’](?:m|ve|d|ll)|my|me|we|our|recipes?|blog|post)\b/;
const ADVICE =
  /\b(?:can|could|may|might|if|instead|substitutes?|swap|replace|keeps?|stored?|freezes?|frozen|freezer|leftovers?|reheat|airtight|days?|weeks?|months?|best|try|prefer|feel free|make sure|be sure|don['’]t|do not|version|recipe|works?|use)\b/i;

/** What a line's own words say of it. Letter case is never evidence. */
export interface Wording {
  /** Above zero if it reads like an ingredient, and below if not. */
  food: number;
  /** The same, for a step. */
  step: number;
  advises: boolean;
  chatter: boolean;
  measured: boolean;
  /** "For the sauce:", which names what follows and belongs with it. */
  names: boolean;
  /** "Tip: …", which is a note by itself. */
  remark: boolean;
}

/** `crowded` is a text with a page's menus and stories in it, where a line must earn its place. */
export function wordingOf(line: Line, crowded: boolean): Wording {
  const { text } = line;
  const measured = isMeasured(text);
  const [, label = ""] = /^([^:]{1,25})(?::| [-–—]) ?\S/.exec(text) ?? [];
  const wording = {
    measured,
    advises: ADVICE.test(text),
    chatter: line.known === "chatter" || (!measured && !line.listed && isChatter(text)),
    names: !measured && namesGroup(line),
    remark: partOfHeading(label) === "aside" && !/^extra/i.test(label) && line.number === undefined,
  };
  if (wording.chatter) return { ...wording, food: -4, step: -3 };
  if (NUTRITION.test(text) || (crowded && !line.listed && OF_A_SITE.test(text) && !beginsWithVerb(text)))
    return { ...wording, food: -4, step: -4 };
  if (wording.names) return { ...wording, food: 0, step: beginsWithVerb(text) ? 1 : 0 };
  return { ...wording, food: asFood(line, measured, crowded), step: asStep(line, measured, crowded) };
}

function asFood({ text, listed, number }: Line, measured: boolean, crowded: boolean): number {
  if (NUTRIENT.test(text)) return -2;
  const bare = text
    .slice(0, 400)
    .replace(/\([^()]*\)+/g, "")
    .trim();
  const head = bare.split(/,|;| [-–—] /)[0] ?? "";
  const words = wordCount(head);
  const isShort = words <= 10;
  const hasUnit = words <= 16 && mentionsIn(head).some(({ unit }) => unit);
  const isKnown = isShort && findFood(head.replace(/^\P{L}+/u, "")) !== undefined;
  const isProse = endsSentence(bare) && wordCount(bare) > 3;
  const mark = number !== undefined ? -1 : listed ? 0.7 : 0;
  if (measured) {
    if (isProse && wordCount(bare) > 14 && tellsHow(bare)) return hasUnit ? 1 : -1;
    return hasUnit ? 4 : isKnown ? 3.5 : !isShort ? 0 : crowded ? 1 + mark : 3;
  }
  if (beginsWithVerb(text))
    return words <= 3 && !endsSentence(text) && findFood(head) && !/ the /i.test(head) ? -0.5 : -3;
  if (isProse) return mark + (words <= 6 && (isKnown || hasUnit || BY_EYE.test(text)) && !tellsHow(bare) ? 0.5 : -2.5);
  if (hasUnit && isShort && !TIME_OR_HEAT.test(text)) return 2.5;
  if (isShort && FIGURE_LAST.test(bare) && !TIME_OR_HEAT.test(text)) return crowded ? 0.5 : 2.5;
  if (isKnown || BY_EYE.test(text)) return mark + (crowded ? 1 : 2);
  if (crowded) return mark + (beginsWithAmount(text) && isShort ? 0.5 : words <= 6 ? -0.7 : -1.5);
  return (
    mark + (wordCount(bare) > 16 ? -1.5 : words <= 5 || (isShort && beginsWithAmount(text)) ? 1 : isShort ? 0 : -1.5)
  );
}

function asStep({ text, number }: Line, measured: boolean, crowded: boolean): number {
  const words = wordCount(text);
  if (/^\d{1,2}$/.test(text)) return 0;
  if (measured && !(endsSentence(text) && words > 10)) return -3;
  const orders = beginsWithVerb(text.replace(/^\d{1,2}\W+/, ""))
    ? words > 2
      ? 3
      : 1.5
    : tellsHow(text) && words > 5
      ? 1.5
      : 0;
  const form = endsSentence(text) ? 1 : words >= 10 ? 0.5 : orders > 0 ? 0 : -1;
  const personal = crowded && PERSONAL.test(text) ? 1.5 : 0;
  return (
    orders +
    form +
    (TIME_OR_HEAT.test(text) && words > 3 ? 1 : 0) +
    (number === undefined ? 0 : 1.5) -
    personal -
    (crowded ? 1 : 0)
  );
}
