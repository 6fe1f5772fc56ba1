import { Refusal } from "@potwatch/events";
import { type Recipe, recipeSchema, withQuestions } from "@potwatch/recipes";
import { z } from "zod";
import { prefsOf } from "../household/prefs.ts";
import { describeIssues } from "../kernel/input.ts";
import { mutation } from "../kernel/operation.ts";
import { FetchError } from "../outside/fetch-error.ts";
import type { ServiceSettings } from "../settings.ts";
import { conflictSchema, conflictsOf } from "./conflicts.ts";
import { askedRecipe, identity } from "./fields.ts";
import { requireRecipe, storeRecipe } from "./library.ts";
import { loadOwn } from "./stream.ts";
import { counted } from "./wording.ts";

const LONE_ADDRESS = /^(?:https?:\/\/|www\.)\S+$/i;

async function fromAddress(address: string, settings: ServiceSettings): Promise<Recipe> {
  const { fetchPage } = await import("../outside/fetch-page.ts");
  const { readRecipes } = await import("@potwatch/recipes/readers");
  const page = await fetchPage(address, settings).catch((error: unknown) => {
    if (!(error instanceof FetchError)) throw error;
    const code = error.reason === "address" || error.reason === "private" ? "INVALID_INPUT" : "FETCH_FAILED";
    throw new Refusal(code, error.message, { reason: error.reason });
  });
  const found = readRecipes({ name: page.url, bytes: page.bytes }, page);
  const [first] = found;
  if (found.count > 1) {
    const message = `That address holds a collection of ${found.count} recipes. Upload it on the import page, or use potwatch import.`;
    throw new Refusal("INVALID_INPUT", message);
  }
  if (first && "recipe" in first) return first.recipe;
  throw new Refusal("INVALID_INPUT", first?.error ?? "No recipe was found at that address. Paste its text instead.");
}

async function fromText(text: string, url: string | undefined): Promise<Recipe> {
  const { readRecipeText } = await import("@potwatch/recipes/readers");
  return readRecipeText(text, { url });
}

export const recipeImport = mutation({
  name: "recipe_import",
  title: "Import a recipe",
  description:
    "Reads one recipe from a web address or from text (plain, Markdown, Cooklang, HTML or JSON), works out its steps, and saves it, ready for cook_plan. One that the household already has is not added again. If a site refuses, ask for the text.",
  input: {
    url: z.string().trim().max(2000).optional().describe("With text, it is only kept as the source"),
    text: z.string().optional(),
  },
  output: {
    ...identity,
    duplicate: z.boolean().describe("The household had it already"),
    recipe: askedRecipe,
    conflicts: z.array(conflictSchema),
  },
  fetch({ settings }, { url, text = "" }) {
    if (LONE_ADDRESS.test(text.trim())) return fromAddress(text, settings);
    if (text.trim()) return fromText(text, url);
    if (url) return fromAddress(url, settings);
    throw new Refusal("INVALID_INPUT", "There is nothing to import. Give a recipe's url or its text.");
  },
  decide(write, _input, recipe: Recipe) {
    const fault = recipeSchema.safeParse(recipe).error;
    if (fault) throw new Refusal("INVALID_INPUT", `This recipe cannot be stored. ${describeIssues(fault.issues)}`);
    return storeRecipe(write, recipe);
  },
  answer(read, _input, { recipeId, duplicate }) {
    const recipe = withQuestions(requireRecipe(read, recipeId));
    const conflicts = conflictsOf(recipe, prefsOf(read));
    const guesses = recipe.steps.filter((step) => step.guessed?.length).length;
    return {
      recipeId,
      revision: loadOwn(read, recipeId).revision,
      duplicate,
      recipe,
      conflicts,
      speech: [
        duplicate
          ? `You already have ${recipe.title}.`
          : `Imported ${recipe.title}, for ${recipe.servings}, in ${counted(recipe.steps.length, "step")}.`,
        ...conflicts.map(({ message }) => message),
        recipe.questions[0]?.text,
        ...(recipe.warnings ?? []),
        guesses > 0 && `Some details of ${counted(guesses, "step")} are guesses, which you can correct.`,
      ],
    };
  },
});
