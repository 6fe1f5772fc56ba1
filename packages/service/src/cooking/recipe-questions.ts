import { correctDish, dishesOn, isOpen, type Session, timeIn } from "@potwatch/cooking";
import {
  type Change,
  type Doubt,
  openDoubts,
  partsOf,
  questionsOf,
  type Recipe,
  stepIdIn,
  stepsOnCards,
} from "@potwatch/recipes";
import type { Reader, Writer } from "../kernel/context.ts";
import { findWritten } from "../recipes/library.ts";
import { linkedIn, wholeOf } from "../recipes/whole.ts";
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
    const root = recipeId === undefined ? undefined : findWritten(read, recipeId);
    return (root ? partsOf(root, linkedIn(read)).parts.toReversed() : []).flatMap(({ recipe }) => {
      const doubts = doubtsKept.get(recipe) ?? openDoubts(recipe);
      doubtsKept.set(recipe, doubts);
      const open = doubts.filter(({ kind, step }) => {
        const isBegun = session.progress[`${dish}/${recipe === root ? step : stepIdIn(recipe, step)}`];
        return !isBegun && (kind !== "weight" || weightGrams === undefined);
      });
      return questionsOf(recipe, open).map((question) => ({ ...question, recipeId: recipe.id, dish }));
    });
  });
}

/** Brings an answer to the open dinners that have the dish, or one that uses it. Counts those that it changed, and those that it could not. */
export async function correctDinners(
  write: Writer,
  recipeId: string,
  change: Change,
): Promise<{ replanned: number; tooLate: number }> {
  const counts = { replanned: 0, tooLate: 0 };
  // A cook who gives a weight means the joint that they have, for however many it is planned.
  const weightGrams = "weightGrams" in change ? change.weightGrams : undefined;
  for (const { stream, value } of write.rows(openSessionRows)) {
    for (const id of new Set(value.recipeIds)) {
      const root = findWritten(write, id);
      if (!root || !partsOf(root, linkedIn(write)).parts.some(({ recipe }) => recipe.id === recipeId)) continue;
      const [whole, session] = [wholeOf(root, linkedIn(write)), loadSession(write, stream)];
      const onCards = { ...whole, steps: stepsOnCards(whole) };
      const events = correctDish(
        session,
        onCards,
        id === recipeId ? weightGrams : undefined,
        timeIn(session, write.now),
      );
      if (!events) counts.tooLate++;
      else if (events.length > 0) counts.replanned++;
      await record(write, stream, events ?? []);
    }
  }
  return counts;
}
