import { fingerprints } from "../../fingerprint.ts";
import type { Recipe } from "../../recipe.ts";
import { recipeSchema } from "../../schema.ts";
import { PLAN_PROPERTY } from "../../writers/json-ld.ts";
import { type Draft, finishDraft } from "../draft.ts";
import { type Fields, isFields } from "../fields.ts";

const planSchema = recipeSchema.omit({ title: true, servings: true, totalSeconds: true, tags: true }).partial();

/** JSON-LD that Potwatch wrote carries the steps as the cook corrected them. They hold while the words are unchanged. */
export function finishWithPlan(draft: Draft, fields: Fields): Recipe {
  const plan = fields[PLAN_PROPERTY];
  const recipe = finishDraft(draft);
  if (!isFields(plan) || !fingerprints(recipe).includes(String(plan.fingerprint))) return recipe;
  const { data } = planSchema.safeParse(plan);
  return data ? finishDraft(draft, { warnings: undefined, ...data }) : recipe;
}
