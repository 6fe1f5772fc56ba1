import { correctDish, dishesOn, isOpen, type Session, timeIn } from "@potwatch/cooking";
import { type Change, type Doubt, openDoubts, questionsOf, type Recipe, stepsOnCards } from "@potwatch/recipes";
import type { Reader, Writer } from "../kernel/context.ts";
import { findRecipe } from "../recipes/library.ts";
import { loadSession } from "./find-session.ts";
import { record } from "./record.ts";
import type { SessionResult } from "./session-schema.ts";
import { openSessionRows } from "./streams.ts";

/** A page asks for the status again at every tap, and a loaded recipe is never altered. */
const doubtsKept = new WeakMap<Recipe, Doubt[]>();

/** Those that can still change this dinner: not about a step that has begun, or a weight that the cook gave. */
export function recipeQuestionsOf(read: Reader, session: Session): SessionResult["recipeQuestions"] {
  const dishes = isOpen(session) ? dishesOn(session) : [];
  const firsts = dishes.filter((dish) => dishes.find(({ recipeId }) => recipeId === dish.recipeId) === dish);
  return firsts.flatMap(({ id: dish, recipeId, weightGrams }) => {
    const recipe = recipeId === undefined ? undefined : findRecipe(read, recipeId);
    if (!recipe) return [];
    const doubts = doubtsKept.get(recipe) ?? openDoubts(recipe);
    doubtsKept.set(recipe, doubts);
    const open = doubts.filter(
      ({ kind, step }) => !session.progress[`${dish}/${step}`] && (kind !== "weight" || weightGrams === undefined),
    );
    return questionsOf(recipe, open).map((question) => ({ ...question, recipeId: recipe.id, dish }));
  });
}

/** Brings an answer to the open dinners that have the dish. Counts those that it changed, and those that it could not. */
export async function correctDinners(
  write: Writer,
  recipe: Recipe,
  change: Change,
): Promise<{ replanned: number; tooLate: number }> {
  const counts = { replanned: 0, tooLate: 0 };
  const onCards = { ...recipe, steps: stepsOnCards(recipe) };
  // A cook who gives a weight means the joint that they have, for however many it is planned.
  const weightGrams = "weightGrams" in change ? change.weightGrams : undefined;
  for (const { stream, value } of write.rows(openSessionRows)) {
    if (!value.recipeIds.includes(recipe.id)) continue;
    const session = loadSession(write, stream);
    const events = correctDish(session, onCards, weightGrams, timeIn(session, write.now));
    if (!events) counts.tooLate++;
    else if (events.length > 0) counts.replanned++;
    await record(write, stream, events ?? []);
  }
  return counts;
}
