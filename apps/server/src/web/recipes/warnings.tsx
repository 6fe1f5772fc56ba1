import { inWorkingOrder } from "@potwatch/recipes";
import type { ResultOf, recipeGet } from "@potwatch/service";
import type { FC } from "hono/jsx";
import { Notice } from "../kit/index.ts";

export type Found = ResultOf<typeof recipeGet>;

/** With its steps in the order that they can be done in, which is how every page numbers them. */
export const asShown = (found: Found): Found => ({
  ...found,
  recipe: { ...found.recipe, steps: inWorkingOrder(found.recipe.steps) },
});

/** What to know before cooking it: conflicts with the household, then the importer's doubts. */
export const Warnings: FC<{ found: Found }> = ({ found: { conflicts, recipe } }) => (
  <>
    {conflicts.map(({ kind, message }) => (
      <Notice tone={kind === "allergy" ? "bad" : "warn"}>{message}</Notice>
    ))}
    {recipe.warnings?.map((warning) => (
      <Notice tone="warn">{warning}</Notice>
    ))}
  </>
);
