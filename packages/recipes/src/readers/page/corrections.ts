import { wayChosen } from "../../corrections/read-again.ts";
import { replayed } from "../../corrections/replay.ts";
import { fingerprints } from "../../fingerprint.ts";
import type { Recipe } from "../../recipe.ts";
import { recipeSchema } from "../../recipe.ts";
import { PLAN_PROPERTY, shownChecksum } from "../../writers/json-ld.ts";
import { type Draft, finishDraft } from "../draft.ts";
import { exportedRecipe, withExported } from "../exported.ts";
import { type Fields, isFields } from "../fields.ts";

const planSchema = recipeSchema
  .omit({
    title: true,
    servings: true,
    totalSeconds: true,
    tags: true,
    instructions: true,
    description: true,
    categories: true,
    makes: true,
  })
  .partial();

/** JSON-LD that Potwatch wrote carries the steps as the cook corrected them. Once its words change, they are read again. */
export function finishWithPlan(draft: Draft, fields: Fields): Recipe {
  const plan = fields[PLAN_PROPERTY];
  if (!isFields(plan)) return finishDraft(draft);
  const exported = exportedRecipe(plan);
  if (exported && plan.checksum === shownChecksum(fields)) return exported;
  return withExported(readWithPlan(draft, plan), exported);
}

function readWithPlan(draft: Draft, plan: Fields): Recipe {
  const recipe = finishDraft(draft);
  const { data } = planSchema.safeParse(plan);
  if (!data) return recipe;
  if (fingerprints(recipe).includes(String(plan.fingerprint)))
    return finishDraft(draft, { warnings: undefined, ...data });
  return withCorrections(draft, recipe, data);
}

/** The recipe of a file that carries the cook's corrections or a model's reading, and whose words may have been edited since. */
export function withCorrections(
  draft: Draft,
  recipe: Recipe,
  { corrections = [], reading }: Pick<Recipe, "corrections" | "reading">,
): Recipe {
  const way = wayChosen(corrections);
  return replayed(
    way || reading ? finishDraft(draft, { ways: way ? [way] : undefined, reading }) : recipe,
    corrections,
  );
}
