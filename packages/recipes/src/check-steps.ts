import type { Recipe, RecipeStep } from "./recipe.ts";
import { RecipeError } from "./recipe-error.ts";

/** Throws a RecipeError for the first thing that would keep these steps from being planned. */
export function checkSteps({ steps, ingredients }: Pick<Recipe, "steps" | "ingredients">): void {
  const byId = new Map<string, RecipeStep>();
  for (const step of steps) {
    if (step.id.includes("/")) throw new RecipeError(`The step id "${step.id}" has a slash in it. Choose another.`);
    if (byId.has(step.id)) throw new RecipeError(`Duplicate step id "${step.id}". Give each step its own.`);
    byId.set(step.id, step);
  }
  for (const step of steps) {
    const unknown = step.after.find((link) => !byId.has(link.step) && !/^[^/]+\/[^/]+$/.test(link.step));
    if (unknown) throw new RecipeError(`Step "${step.id}" follows an unknown step, "${unknown.step}".`);
    const stray = step.ingredients?.find((use) => use.ingredient >= ingredients.length);
    if (stray) {
      throw new RecipeError(
        `Step "${step.id}" takes ingredient ${stray.ingredient}, but the recipe has ${ingredients.length}, counted from 0.`,
      );
    }
    if (step.handsOnSeconds > step.seconds) {
      throw new RecipeError(
        `Step "${step.id}" needs hands for ${step.handsOnSeconds} seconds but lasts only ${step.seconds}.`,
      );
    }
  }
  refuseCycles(byId);
}

function refuseCycles(byId: Map<string, RecipeStep>): void {
  const cleared = new Set<string>();
  const path: string[] = [];
  const visit = (id: string): void => {
    if (cleared.has(id)) return;
    if (path.includes(id)) {
      const cycle = [...path.slice(path.indexOf(id)), id].map((each) => `"${each}"`).join(" follows ");
      throw new RecipeError(`The steps wait for each other in a cycle: ${cycle}. Remove one of these links.`);
    }
    path.push(id);
    for (const link of byId.get(id)?.after ?? []) visit(link.step);
    path.pop();
    cleared.add(id);
  };
  for (const id of byId.keys()) visit(id);
}
