import type { Change, Doubt } from "../check/doubt.ts";
import { doubtsOf } from "../check/doubts.ts";
import { questionFor } from "../check/questions.ts";
import { withoutAbsent } from "../complete.ts";
import { GUESSES, type Recipe } from "../recipe.ts";
import { RecipeError } from "../recipe-error.ts";
import { anchorOf, anchorsWithIds, correctionsOf } from "./anchor.ts";
import { corrected, recorded } from "./apply.ts";
import { confirmations } from "./correct.ts";
import { ASPECTS, type Correction } from "./correction.ts";
import { withoutLost } from "./lost.ts";
import { OWN_ANSWERS } from "./own-answer.ts";
import { holds, openDoubts } from "./questions.ts";
import { readAgain } from "./read-again.ts";
import { withFullRecord } from "./recover.ts";
import { confirming } from "./settings.ts";

const plain = (words: string): string => words.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

/**
 * The recipe after the answer to one of its questions, and what that changes: nothing if it was given before.
 * Undefined if the recipe does not ask that.
 */
export function withAnswer(
  recipe: Recipe,
  { question, answer }: { question: string; answer: string },
  versions: () => Recipe[],
): { recipe: Recipe; change?: Change } | undefined {
  const earlier = correctionsOf(recipe, "answer").filter((each) => each.question === question);
  if (earlier.some((each) => plain(each.answer ?? "") === plain(answer))) return { recipe };
  // Also a doubt that is settled but still has its cause, so that a cook can choose another way.
  const doubt = [...openDoubts(recipe), ...doubtsOf(recipe)].find((each) => questionFor(each, recipe).id === question);
  if (!doubt) return undefined;
  const change = changeMeant(recipe, doubt, answer);
  const known = "way" in change ? withFullRecord(recipe, versions) : recipe;
  return { recipe: answered(known, doubt, change, answer), change };
}

/** What the cook means by an answer: one of those offered, or a time, temperature or weight of their own. */
export function changeMeant(recipe: Recipe, doubt: Doubt, answer: string): Change {
  const { answers } = questionFor(doubt, recipe);
  const own = OWN_ANSWERS[doubt.kind];
  const change = doubt.choices[answers.map(plain).indexOf(plain(answer))] ?? own?.read(plain(answer), doubt.step);
  if (change) return change;
  const choices = [...answers.map((each) => `"${each}"`), ...(own ? [`your own, such as "${own.example}"`] : [])];
  const either = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices);
  throw new RecipeError(`"${answer}" does not answer that question. Give ${either}.`);
}

/** The recipe with a doubt settled by the cook's answer. */
export function answered(recipe: Recipe, doubt: Doubt, change: Change, answer: string): Recipe {
  const words = { question: questionFor(doubt, recipe).id, answer };
  const next = settled(recipe, doubt, change, words);
  return "way" in change && !holds(change, recipe) ? readAgain(next) : next;
}

/** The cook has checked the whole recipe: its guesses are right as they stand, and nothing is left to ask or tell. */
export function accepted(recipe: Recipe): Recipe {
  const asItStands = (current: Recipe): Recipe =>
    openDoubts(current).reduce(
      (next, doubt) =>
        settled(
          next,
          doubt,
          doubt.choices.find((change) => holds(change, next)),
        ),
      current,
    );
  const guesses = recipe.steps.flatMap((step) => confirmations(recipe, step, step.guessed ?? []));
  return asItStands(guesses.reduce(corrected, asItStands(withoutLost(recipe))));
}

function settled(recipe: Recipe, doubt: Doubt, change?: Change, words: { question?: string } = {}): Recipe {
  const { kind: about, cause, ingredient = -1 } = doubt;
  const line = recipe.ingredients[ingredient]?.text;
  const marks = anchorsWithIds(recipe, [doubt.step]).map(
    (step): Correction => withoutAbsent({ kind: "answer", step, about, cause, line, ...words }),
  );
  return marks.reduce(recorded, (change ? correctionsFor(recipe, change) : []).reduce(corrected, recipe));
}

function correctionsFor(recipe: Recipe, change: Change): Correction[] {
  if (!("step" in change)) return [{ kind: "dish", set: change }];
  const step = recipe.steps.find(({ id }) => id === change.step);
  if (!step) return [];
  const anchor = anchorOf(recipe, step);
  if ("ingredient" in change) {
    const { ingredient } = change;
    return [
      { kind: "amount", line: recipe.ingredients[ingredient]?.text ?? "", ingredient, takers: [{ step: anchor }] },
    ];
  }
  // An answer speaks for the whole of what it touches, so the fields that it leaves alone are right as they are.
  const touched = GUESSES.filter((guess) => ASPECTS[guess].some((field) => field in change.set));
  const { seconds, uses, ...clearable } = withoutAbsent(change.set);
  const always = withoutAbsent({ seconds: seconds === null ? 0 : seconds, uses: uses === null ? [] : uses });
  return [{ kind: "set", step: anchor, set: { ...confirming(step, touched), ...clearable, ...always } }];
}
