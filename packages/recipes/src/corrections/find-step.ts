import type { Recipe, RecipeStep } from "../recipe.ts";
import { openingOf } from "./anchor.ts";
import type { Anchor } from "./correction.ts";
import { contains, likeness, type Wording, wordingOf } from "./likeness.ts";

const ALIKE = 0.5;
/** In a paragraph that is all but the same, fewer of a step's own words need to be. */
const ALIKE_IN_PLACE = { step: 0.3, paragraph: 0.8 };
const BETWEEN_CLAUSES = /[.,;!] (?:and |then )*| and (?:then )?| then /gi;

/** Where a fresh reading has the words of an anchor. */
export interface Place {
  /** The step that has them, or the several that they are now split over. */
  steps: [RecipeStep, ...RecipeStep[]];
  /** The cook has changed them since. */
  edited: boolean;
  /** Where they stand in the text of a step that joins them to others. */
  within?: { from: number; to: number };
}

interface Card {
  step: RecipeStep;
  words: Wording;
  paragraph: Wording;
  /** Its words were in the method before. */
  isOld: boolean;
  /** So was its paragraph. */
  isInOldParagraph: boolean;
  /** Its words are not, or not only, those of its paragraph: work from the ingredient list, or a card over two. */
  isLoose: boolean;
  /** `words` are only this part of its text. */
  within?: Place["within"];
}

/** Finds the steps of a fresh reading by anchors made in the `earlier` method. */
export function stepFinder(fresh: Recipe, earlier: string[]): (anchor: Anchor) => Place | undefined {
  const [method, earlierMethod] = [wordingOf(fresh.instructions.join(" ")), wordingOf(earlier.join(" "))];
  const whole = fresh.instructions.map(wordingOf);
  const openings = fresh.instructions.map((paragraph) => wordingOf(openingOf(paragraph)));
  const earlierOpenings = new Set(earlier.map((paragraph) => wordingOf(openingOf(paragraph)).line));
  const cards = fresh.steps.map((step): Card => {
    const [words, none, at] = [wordingOf(step.text), wordingOf(""), step.instruction ?? -1];
    const paragraph = openings[at] ?? none;
    const [isOld, isLoose] = [contains(earlierMethod, words), !contains(whole[at] ?? none, words)];
    return { step, words, paragraph, isOld, isLoose, isInOldParagraph: earlierOpenings.has(paragraph.line) };
  });

  return (anchor) => {
    const [words, paragraph] = [wordingOf(anchor.text), wordingOf(anchor.paragraph)];
    const stands = openings.some(({ line }) => line === paragraph.line);
    const near = cards.filter((card) => {
      if (card.isLoose && (contains(card.words, words) || !contains(earlierMethod, words))) return true;
      return stands ? card.paragraph.line === paragraph.line : !card.isInOldParagraph;
    });
    const edited = contains(earlierMethod, words)
      ? !near.some(
          (card) => contains(whole[card.step.instruction ?? -1] ?? method, words) || contains(card.words, words),
        )
      : !stands && !contains(method, words);
    // The sentence that stood beside it all along is not what a deleted one has become.
    const possible = near.filter((card) => !edited || !card.isOld || contains(words, card.words));
    const shares = edited ? possible.map((card) => editedShareOf(card, anchor, earlierMethod)) : possible;
    const best = likeliest(shares, words, paragraph, anchor.nth);
    if (!best) return undefined;
    if (best.within) return { steps: [best.step], edited, within: best.within };
    if (contains(best.words, words)) return { steps: [best.step], edited, within: joinedAt(best, anchor) };
    const parts = shares.filter(
      (card) => card === best || (card.paragraph === best.paragraph && contains(words, card.words)),
    );
    const [first = best.step, ...rest] = parts.map(({ step }) => step);
    return { steps: [first, ...rest], edited };
  };
}

function likeliest(cards: Card[], words: Wording, paragraph: Wording, nth = 0): Card | undefined {
  const scored = cards.flatMap((card) => {
    const [own, around] = [likeness(words, card.words), likeness(paragraph, card.paragraph)];
    const overlaps = contains(card.words, words) || contains(words, card.words);
    const isInPlace = !card.isOld && !card.isLoose && own >= ALIKE_IN_PLACE.step && around >= ALIKE_IN_PLACE.paragraph;
    return overlaps || isInPlace || own >= ALIKE ? { card, score: Number(overlaps) + own + around / 2 } : [];
  });
  const top = Math.max(...scored.map(({ score }) => score));
  const twins = scored.filter(({ score }) => score === top);
  return (twins[nth] ?? twins.at(-1))?.card;
}

/** Words that the cook has just added to the sentence are part of the same step, and no other. */
function joinedAt({ step, words, isOld }: Card, anchor: Anchor): Place["within"] {
  const bare = anchor.text.replace(/[.!]$/, "").toLowerCase();
  const from = step.text.toLowerCase().indexOf(bare);
  return isOld && from >= 0 && words.line !== wordingOf(bare).line ? { from, to: from + bare.length } : undefined;
}

/** The clauses of a card that are most like an anchor's edited words, if its others were there before. */
function editedShareOf(card: Card, anchor: Anchor, earlierMethod: Wording): Card {
  const { text } = card.step;
  const gaps = [...text.matchAll(BETWEEN_CLAUSES)];
  const more = anchor.text.match(BETWEEN_CLAUSES)?.length ?? 0;
  const starts = [0, ...gaps.map(({ index, 0: gap }) => index + gap.length)];
  const words = wordingOf(anchor.text);
  const shares = starts.slice(0, Math.max(0, starts.length - more)).flatMap((from, at) => {
    const to = gaps[at + more]?.index ?? text.length;
    const share = wordingOf(text.slice(from, to));
    if (likeness(words, share) < ALIKE || contains(earlierMethod, share)) return [];
    const rest = [text.slice(0, from), text.slice(to)].map(wordingOf).filter(({ weight }) => weight > 0);
    const isJoined = rest.length > 0 && rest.every((each) => contains(earlierMethod, each));
    return isJoined ? { ...card, words: share, within: { from, to } } : [];
  });
  return shares.reduce(
    (best, share) => (likeness(words, share.words) > likeness(words, best.words) ? share : best),
    card,
  );
}
