import { foreignLanguageOf, readFigures, readForeign } from "../languages/index.ts";
import type { RecipeStep } from "../recipe.ts";
import { readActions } from "./actions.ts";
import { stagesAhead } from "./ahead.ts";
import { withPortions } from "./amounts/shares.ts";
import { dishKindOf } from "./dish.ts";
import { type Task, tasksOf } from "./effort.ts";
import { followFood } from "./flow.ts";
import { withHiddenWork } from "./hidden-work.ts";
import { withImpliedWork } from "./implied.ts";
import { roastOf, weightGramsOf } from "./joint.ts";
import { linksOf } from "./links.ts";
import { ownFoodsOf } from "./own-foods.ts";
import type { InferredSteps, Prose } from "./prose.ts";
import { type Stage, stagesOf } from "./stages.ts";
import { ingredientsOf, stepOf, withLaterTarget } from "./step.ts";

export type { Hint, InferredSteps, Prose } from "./prose.ts";

/** With a step of preparation for each, this still fits a menu. */
const MOST_STAGES = 200;
const MOST_ACTIONS = 400;
const USUAL_JOINT_GRAMS = 2000;

function stepsOf(
  stages: readonly Stage[],
  tasks: readonly Task[],
  ahead: ReadonlySet<number>,
  prose: Prose,
): RecipeStep[] {
  const links = linksOf(stages, ahead);
  const prepared = new Set<number>();
  const own = stages.map((stage, at) => stepOf(stage, at, prose));
  return stages.flatMap((stage, at) => {
    const next = stages[at + 1]?.after.includes(at) ? own[at + 1] : undefined;
    const step = {
      ...withLaterTarget(own[at] as RecipeStep, next),
      after: links[at] ?? [],
      ingredients: ingredientsOf(stage),
    };
    const steps = withHiddenWork(step, stage, prose.ingredients, prepared);
    return [...steps.slice(0, -1), ...withImpliedWork(steps.at(-1) ?? step, stage, tasks)].map(
      ({ ingredients, ...rest }) => ({
        ...rest,
        ...(ingredients?.length ? { ingredients } : {}),
        ...(ahead.has(at) ? { makeAhead: true } : {}),
      }),
    );
  });
}

/** Turns a recipe's paragraphs into steps that can be scheduled. */
export function inferSteps(prose: Prose): InferredSteps {
  const language = foreignLanguageOf(prose);
  if (language) return readForeign(prose, language);
  const reading = readActions(prose, ownFoodsOf(prose));
  if (reading.actions.length > MOST_ACTIONS) return readFigures(prose, "This recipe is too long to take apart");
  const tasks = tasksOf(followFood(withPortions(reading.actions, prose)), prose);
  const stages = stagesOf(tasks);
  if (stages.length === 0) return readFigures(prose, "Potwatch found nothing to do in this recipe's method");
  if (stages.length > MOST_STAGES) return readFigures(prose, "This recipe is too long to take apart");

  const steps = stepsOf(stages, tasks, stagesAhead(stages, tasks, reading.ahead, prose.title), prose);
  const { holdSeconds, keep } = dishKindOf(prose.title, stages);
  const byWeight = steps.findLast(({ secondsPerKg }) => secondsPerKg);
  const roast = byWeight && roastOf(prose);
  const weightGrams = byWeight && (roast?.grams ?? weightGramsOf(prose));
  if (byWeight && !weightGrams) byWeight.guessed = [...(byWeight.guessed ?? []), "weight"];
  return {
    steps,
    holdSeconds: steps.at(-1)?.makeAhead && !steps.some(({ heat }) => heat) ? null : holdSeconds,
    keep,
    ...(byWeight ? { weightGrams: weightGrams ?? roast?.usualGrams ?? USUAL_JOINT_GRAMS } : {}),
    ...(reading.notes.length > 0 ? { notes: reading.notes } : {}),
    ...(reading.ways.length > 0 ? { ways: reading.ways } : {}),
  };
}
