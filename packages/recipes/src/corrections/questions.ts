import { dequal } from "dequal";
import type { Change, Doubt } from "../check/doubt.ts";
import { doubtsOf } from "../check/doubts.ts";
import { type Question, questionFor } from "../check/questions.ts";
import { withoutAbsent } from "../complete.ts";
import type { Recipe } from "../recipe.ts";
import type { Correction, Settings } from "./correction.ts";
import { OWN_ANSWERS } from "./own-answer.ts";

const MOST_QUESTIONS = 3;

/** The settings that make a doubt of each kind the cook's own business. */
const SETTLED_BY: Partial<Record<Doubt["kind"], (keyof Settings)[]>> = {
  time: ["seconds", "secondsPerKg"],
  heat: ["heat", "uses", "ovenCelsius"],
  oven: ["ovenCelsius"],
  batches: ["batchServings"],
};

export interface OpenQuestion extends Question {
  /** The answer that the steps go by until the cook says, if any is. */
  applied?: string;
  /** Of a value of the cook's own, if one may be given instead. */
  example?: string;
}

function settles(correction: Correction, doubt: Doubt, { ingredients }: Recipe): boolean {
  const line = ingredients[doubt.ingredient ?? -1]?.text;
  switch (correction.kind) {
    case "set":
      return correction.step.id === doubt.step && !!SETTLED_BY[doubt.kind]?.some((field) => field in correction.set);
    case "amount":
      return doubt.kind === "ingredient" && correction.line === line;
    case "dish":
      return doubt.kind === "weight"
        ? "weightGrams" in correction.set
        : doubt.kind === "way" && "way" in correction.set;
    case "answer":
      // The stated total is one doubt, whichever step the checker turns to next.
      if (correction.cause === "total" && doubt.cause === "total") return true;
      return correction.about === doubt.kind && (line ? correction.line === line : correction.step.id === doubt.step);
    default:
      return false;
  }
}

/** The checker's doubts that the cook has not settled, the gravest first. */
export function openDoubts(recipe: Recipe): Doubt[] {
  const said = recipe.corrections?.filter(({ lost }) => !lost) ?? [];
  return doubtsOf(recipe).filter((doubt) => !said.some((correction) => settles(correction, doubt, recipe)));
}

/** Whether the recipe is already as the change would make it. */
export function holds(change: Change, recipe: Recipe): boolean {
  if ("way" in change) return recipe.ways?.[0] === change.way;
  if ("weightGrams" in change) return recipe.weightGrams === change.weightGrams;
  const step = recipe.steps.find(({ id }) => id === change.step);
  if ("ingredient" in change) return !!step?.ingredients?.some((use) => use.ingredient === change.ingredient);
  return Object.entries(change.set).every(([field, value]) =>
    dequal(step?.[field as keyof Settings], value ?? undefined),
  );
}

/** What is still to ask the cook. It is worked out each time, and never stored. */
export function questionsOf(recipe: Recipe, doubts = openDoubts(recipe)): OpenQuestion[] {
  return doubts.slice(0, MOST_QUESTIONS).map((doubt) => {
    const question = questionFor(doubt, recipe);
    const applied = question.answers[doubt.choices.findIndex((change) => holds(change, recipe))];
    return withoutAbsent({ ...question, applied, example: OWN_ANSWERS[doubt.kind]?.example });
  });
}

/** The choice between the author's ways to cook it, whether or not it has been made. */
export function wayQuestionOf(recipe: Recipe): OpenQuestion | undefined {
  return questionsOf(
    recipe,
    doubtsOf(recipe).filter(({ kind }) => kind === "way"),
  )[0];
}

/** The recipe as tools and commands give it. */
export function withQuestions(recipe: Recipe): Recipe & { questions: OpenQuestion[] } {
  return { ...recipe, questions: questionsOf(recipe) };
}
