import {
  answered,
  changeMeant,
  doubtAskedBy,
  lostWarnings,
  questionsOf,
  type Recipe,
  wasAnswered,
  withFullRecord,
} from "@potwatch/recipes";
import { counted } from "@potwatch/words";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import { correctDinners } from "../cooking/recipe-questions.ts";
import { checkRevision } from "../kernel/context.ts";
import { expectedRevision, mutation } from "../kernel/operation.ts";
import { askedRecipe, identity, recipeId } from "./fields.ts";
import { recipeResult, requireRecipe, reviseRecipe, versionsOf } from "./library.ts";
import { loadOwn } from "./stream.ts";

const words = z.string().trim().min(1).max(1000);

function noSuchQuestion(recipe: Recipe, question: string): Error {
  const open = questionsOf(recipe).map(({ id }) => id);
  return refused({ why: "noSuchQuestion", title: recipe.title, id: question.slice(0, 80), open });
}

export const recipeAnswer = mutation({
  name: "recipe_answer",
  title: "Answer a question about a recipe",
  description:
    "Settles one of a recipe's `questions` for good, and returns the recipe. Open dinners with that dish are replanned by the answer, except for steps that have begun.",
  input: {
    recipeId,
    question: words.describe("Its id"),
    answer: words.describe(
      'One of its answers, or the cook\'s own time, temperature or weight: "2 h 30", "190 C", "5.5 kg"',
    ),
    expectedRevision,
  },
  output: {
    ...identity,
    recipe: askedRecipe,
    replanned: z.int().describe("How many open dinners it changed"),
    tooLate: z.int().describe("How many were too far along to follow it"),
  },
  memo: z.object({ replanned: z.int(), tooLate: z.int() }),
  async decide(write, { recipeId, question, answer, expectedRevision }) {
    const before = requireRecipe(write, recipeId);
    checkRevision("recipe", loadOwn(write, before.id).revision, expectedRevision);
    if (wasAnswered(before, question, answer)) return { replanned: 0, tooLate: 0 };
    const doubt = doubtAskedBy(before, question);
    if (!doubt) throw noSuchQuestion(before, question);
    const change = changeMeant(before, doubt, answer);
    const known = "way" in change ? withFullRecord(before, () => versionsOf(write, before.id)) : before;
    reviseRecipe(write, before, answered(known, doubt, change, answer));
    return correctDinners(write, requireRecipe(write, recipeId), change);
  },
  answer(read, input, { replanned, tooLate }) {
    const result = recipeResult(read, input.recipeId);
    const { title, questions } = result.recipe;
    const speech = [
      `Noted for ${title}.`,
      replanned > 0 && `${replanned === 1 ? "Dinner is" : `${counted(replanned, "dinner")} are`} replanned.`,
      tooLate > 0 && "The dish that is being cooked is too far along, and keeps its steps.",
      questions[0]?.text,
      ...lostWarnings(result.recipe),
    ];
    return { ...result, replanned, tooLate, speech };
  },
});
