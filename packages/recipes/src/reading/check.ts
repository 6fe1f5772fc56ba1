import { rawMeatDoubts } from "../check/raw-meat.ts";
import { isImplied } from "../graph/implied.ts";
import { spaced } from "../graph/words.ts";
import type { Recipe, RecipeStep } from "../recipe.ts";
import type { Fault } from "./fault.ts";
import { type Figures, figuresOf, settingsIn } from "./figures.ts";
import type { Piece, Quoted } from "./quoted.ts";
import type { Sentence } from "./task.ts";

/** Conversions are rounded, and so are times. */
const NEAR_CELSIUS = 12;
const NEAR_SHARE = 0.15;
/** The work around a stated time: for a step that is left alone, and for one that is handwork anyway. */
const AROUND_SECONDS = { left: 300, attended: 600 };
const LEAST_DROPPED_SECONDS = 300;
const COOKS = /\b(bake|roast|simmer|boil|fry|braise|steam|grill|broil|cook)\b/i;
const OPEN_ENDED = /\b(at least|overnight|up to|minimum|or (more|longer))\b/i;

const spacedTexts = new WeakMap<RecipeStep, string>();

function wordingOf(step: RecipeStep): string {
  const words = spacedTexts.get(step) ?? spaced(step.text).replace(/ \.$/, "");
  spacedTexts.set(step, words);
  return words;
}

/** The step of the rules that took a stated time from these words. */
function timedBy({ steps }: Recipe, { instruction, text }: Sentence, seconds: number): RecipeStep | undefined {
  const words = spaced(text);
  return steps.find((step) => {
    if (step.instruction !== instruction || isImplied(step) || step.guessed?.includes("duration")) return false;
    const own = wordingOf(step);
    return step.seconds >= seconds && (own.includes(words.replace(/ [.,;]$/, "")) || words.includes(own));
  });
}

/** The time that some words ask for, where the rules too took it as one to keep. A figure in passing binds nobody. */
function leastSecondsOf(words: Sentence, offline: Recipe, figures: Figures): number {
  const least = Math.min(...figures.spans(words.text).map(([seconds]) => seconds));
  return timedBy(offline, words, least) ? least : 0;
}

function timeFaults({ steps, pieces }: Quoted, offline: Recipe, figures: Figures): Fault[] {
  const sharing = ({ sentence, text }: Piece): number =>
    steps.reduce((sum, { minutes, batches = 1 }, at) => {
      const holds = pieces[at]?.some((each) => each.sentence === sentence && each.text === text);
      return sum + (holds ? minutes * 60 * batches : 0);
    }, 0);
  return steps.flatMap(({ minutes, attended, text }, step): Fault[] => {
    const own = pieces[step] ?? [];
    for (const piece of own) {
      const least = leastSecondsOf(piece, offline, figures);
      if (sharing(piece) < least * (1 - NEAR_SHARE))
        return [{ why: "tooShort", step, sentence: piece.sentence, minutes: least / 60 }];
    }
    const timed = own.find((piece) => leastSecondsOf(piece, offline, figures) > 0);
    const most = own.flatMap((piece) => figures.spans(piece.text)).reduce((sum, [, seconds]) => sum + seconds, 0);
    const allowed =
      most * (OPEN_ENDED.test(text) ? 3 : 1 + NEAR_SHARE) + AROUND_SECONDS[attended ? "attended" : "left"];
    const isTooLong = timed && minutes * 60 > allowed && !figures.timing(text).secondsPerKg;
    return isTooLong ? [{ why: "tooLong", step, sentence: timed.sentence, minutes: most / 60 }] : [];
  });
}

/** A step keeps to the temperature in its own words, or else to one of the recipe's. */
function temperatureFaults({ steps }: Quoted, offline: Recipe): Fault[] {
  const dials = offline.steps.flatMap(({ ovenCelsius, heat, guessed, instruction }) =>
    ovenCelsius && heat !== "grill" && !guessed?.includes("temperature") ? { ovenCelsius, instruction } : [],
  );
  const anywhere = [...offline.instructions.flatMap(settingsIn), ...dials.map(({ ovenCelsius }) => ovenCelsius)];
  return steps.flatMap(({ celsius, text, instruction }, step): Fault[] => {
    // Below the boil, a figure may be what the food is to reach.
    const own = settingsIn(text).filter((each) => each > 100);
    const dial = dials.find((each) => each.instruction === instruction)?.ovenCelsius;
    const stated = own.length > 0 && dial ? [dial, ...own] : anywhere;
    const isFree = dials.length === 0 && !anywhere.some((each) => each > 100);
    if (!celsius || isFree || stated.some((each) => Math.abs(each - celsius) <= NEAR_CELSIUS)) return [];
    return [{ why: "otherTemperature", step, celsius: dial ?? dials[0]?.ovenCelsius ?? stated[0] ?? 0 }];
  });
}

function lineFaults({ steps }: Quoted, { ingredients, steps: byRule }: Recipe): Fault[] {
  const shares = (some: Pick<RecipeStep, "ingredients">[], line: number): number =>
    some
      .flatMap((step) => step.ingredients ?? [])
      .reduce((sum, use) => sum + (use.ingredient === line ? (use.share ?? 1) : 0), 0);
  return ingredients.flatMap(({ quantity, optional }, at): Fault[] =>
    quantity !== null && !optional && shares(steps, at) < 0.95 * Math.min(1, shares(byRule, at) || 1)
      ? [{ why: "lineDropped", line: at + 1 }]
      : [],
  );
}

/** The sentences that the rules took a long time from, and that are in no step. */
export function timedButUnread({ pieces }: Quoted, sentences: Sentence[], offline: Recipe): Piece[] {
  const figures = figuresOf(offline);
  const taken = new Set(pieces.flat().map(({ sentence }) => sentence));
  return sentences
    .map((each, at) => ({ ...each, sentence: at + 1 }))
    .filter((each) => !taken.has(each.sentence) && leastSecondsOf(each, offline, figures) >= LEAST_DROPPED_SECONDS);
}

/** Where the rules are sure that a stated time is on the heat, a reading of the same words has it there too. */
function heatFaults({ steps, pieces }: Quoted, offline: Recipe, figures: Figures): Fault[] {
  const isHeated = ({ sentence }: Piece): boolean =>
    steps.some(({ heat }, at) => heat && pieces[at]?.some((each) => each.sentence === sentence));
  return pieces.flatMap((own, step): Fault[] => {
    const cooked = own.find((piece) => {
      const seconds = leastSecondsOf(piece, offline, figures);
      const byRule = seconds >= LEAST_DROPPED_SECONDS ? timedBy(offline, piece, seconds) : undefined;
      return byRule?.heat && !byRule.guessed?.includes("equipment") && COOKS.test(piece.text) && !isHeated(piece);
    });
    return cooked ? [{ why: "heatDropped", step, sentence: cooked.sentence }] : [];
  });
}

/** Where a reading departs from what the author states. `offline` is the recipe as the rules alone read it. */
export function faultsAgainst(reading: Quoted, offline: Recipe): Fault[] {
  const figures = figuresOf(offline);
  return [heatFaults, timeFaults, temperatureFaults, lineFaults].flatMap((check) => check(reading, offline, figures));
}

/** Meat that the checker finds undercooked in the reading's steps, and not in those of the rules. */
export function rawFaults(read: Recipe, offline: Recipe): Fault[] {
  const doubted = new Set(rawMeatDoubts(offline).map(({ ingredient }) => ingredient));
  return rawMeatDoubts(read).flatMap(({ ingredient = 0 }) =>
    doubted.has(ingredient) ? [] : { why: "leftRaw", line: ingredient + 1 },
  );
}
