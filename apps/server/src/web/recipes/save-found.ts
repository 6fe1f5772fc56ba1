import { type FoundRecipes, type InputOf, importOf, type recipeImport } from "@potwatch/service";
import type { Outcome, Posted } from "../kit/index.ts";
import { recipeAddress } from "./addresses.ts";

/** Saves what was read, and leads on to its review. `given` tells a retry from another use of the same form. */
export async function saveFound(
  form: Posted,
  found: FoundRecipes,
  given: InputOf<typeof recipeImport>,
): Promise<Outcome> {
  const { recipeId, recipe, duplicate, others, leftOut, speech } = await form.send(importOf(found), given);
  if (others) return { to: "/recipes", notice: speech };
  if (duplicate) return { to: recipeAddress(recipeId), notice: `You already have ${recipe.title}.`, tone: "info" };
  const without = leftOut ? `, without “${leftOut[0]}”${leftOut.length > 1 ? " and the like" : ""}` : "";
  return { to: recipeAddress(recipeId, "review"), notice: `Imported ${recipe.title}${without}.` };
}
