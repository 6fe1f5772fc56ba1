import { doubtsOf } from "../check/doubts.ts";
import { type Question, questionFor } from "../check/questions.ts";
import type { Recipe } from "../recipe.ts";

const MOST_QUESTIONS = 3;

/** What is still to ask the cook, the gravest first. It is worked out each time, and never stored. */
export function questionsOf(recipe: Recipe): Question[] {
  return doubtsOf(recipe)
    .slice(0, MOST_QUESTIONS)
    .map((doubt) => questionFor(doubt, recipe));
}

/** The recipe as tools and commands give it. */
export function withQuestions(recipe: Recipe): Recipe & { questions: Question[] } {
  return { ...recipe, questions: questionsOf(recipe) };
}
