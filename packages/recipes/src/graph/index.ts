import { foreignLanguageOf, readFigures, readForeign } from "../languages/index.ts";
import type { RecipeStep } from "../recipe.ts";
import { readActions } from "./actions.ts";
import { stagesAhead, withReheating } from "./ahead.ts";
import { dishKindOf, usualBakeSeconds, weightGramsOf } from "./dish.ts";
import { tasksOf } from "./effort.ts";
import { followFood } from "./flow.ts";
import { withHiddenWork } from "./hidden-work.ts";
import { larderOf } from "./larder.ts";
import { linksOf } from "./links.ts";
import type { InferredSteps, Prose } from "./prose.ts";
import { type Stage, stagesOf } from "./stages.ts";
import { stepOf } from "./step.ts";
import { takingsOf } from "./takings.ts";

export type { Hint, InferredSteps, Prose } from "./prose.ts";

/** With a step of preparation for each, this still fits a menu. */
const MOST_STAGES = 200;
const USUAL_JOINT_GRAMS = 2000;

function stepsOf(stages: readonly Stage[], ahead: ReadonlySet<number>, prose: Prose): RecipeStep[] {
  const links = linksOf(stages, ahead);
  const takings = takingsOf(stages, prose);
  const prepared = new Set<number>();
  return stages.flatMap((stage, at) => {
    const step = { ...stepOf(stage, at, prose), after: links[at] ?? [], ingredients: takings[at] ?? [] };
    return withHiddenWork(step, stage, prose.ingredients, prepared).map(({ ingredients, ...rest }) => ({
      ...rest,
      ...(ingredients?.length ? { ingredients } : {}),
      ...(ahead.has(at) ? { makeAhead: true } : {}),
    }));
  });
}

/** Turns a recipe's paragraphs into steps that can be scheduled. */
export function inferSteps(prose: Prose): InferredSteps {
  const language = foreignLanguageOf(prose);
  if (language) return readForeign(prose, language);
  const reading = readActions(prose, larderOf(prose));
  const tasks = tasksOf(followFood(reading.actions), usualBakeSeconds(prose.title));
  const stages = stagesOf(tasks);
  if (stages.length === 0) return readFigures(prose, "Potwatch found nothing to do in this recipe's method");
  if (stages.length > MOST_STAGES) return readFigures(prose, "This recipe is too long to take apart");

  const written = stepsOf(stages, stagesAhead(stages, tasks, reading.ahead), prose);
  const { holdSeconds, keep, reheats } = dishKindOf(prose.title, stages);
  const steps = reheats ? withReheating(written) : written;
  const goesByWeight = steps.some(({ secondsPerKg }) => secondsPerKg);
  const weightGrams = goesByWeight ? weightGramsOf(prose) : undefined;
  const warnings = [];
  if (goesByWeight && !weightGrams) {
    warnings.push(
      `It cooks by weight but gives none, so ${USUAL_JOINT_GRAMS / 1000} kg is assumed. Give the real weight.`,
    );
  }
  if (
    holdSeconds !== null &&
    steps.length === written.length &&
    steps.some(({ heat, makeAhead }) => heat && makeAhead)
  ) {
    warnings.push("Some of it is cooked ahead, as its author allows. Leave time to reheat whatever is served hot.");
  }
  return {
    steps,
    holdSeconds: steps.at(-1)?.makeAhead ? null : holdSeconds,
    keep,
    ...(goesByWeight ? { weightGrams: weightGrams ?? USUAL_JOINT_GRAMS } : {}),
    ...(reading.notes.length > 0 ? { notes: reading.notes } : {}),
    ...(warnings.length > 0 ? { warnings } : {}),
  };
}
