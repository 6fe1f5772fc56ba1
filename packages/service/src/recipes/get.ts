import { amountsOf, recipeSchema, withQuestions } from "@potwatch/recipes";
import { counted, listed } from "@potwatch/words";
import { z } from "zod";
import { prefsOf } from "../household/prefs.ts";
import { query } from "../kernel/operation.ts";
import { photoUrl } from "../photos/stream.ts";
import { conflictSchema, conflictsOf } from "./conflicts.ts";
import { favouritesOf } from "./favourite.ts";
import { askedRecipe, identity, recipeId } from "./fields.ts";
import { builtInRecipe, requireRecipe } from "./library.ts";
import { loadOwn } from "./stream.ts";

const unitSystem = z.enum(["original", "metric", "us"]);

export const recipeGet = query({
  name: "recipe_get",
  title: "Read a recipe",
  description:
    "Gives one recipe, with any conflict with the household's allergies, diets and dislikes. `recipe` is always as stored, and can be edited and sent to recipe_save; `ingredientLines` and `stepAmounts` are for the servings and units asked for. A step's `guessed` lists what the importer was unsure of.",
  input: {
    recipeId,
    servings: recipeSchema.shape.servings.optional(),
    units: z
      .string()
      .toLowerCase()
      .pipe(unitSystem)
      .optional()
      .describe("original, metric or us; the household's choice by default"),
  },
  output: {
    ...identity,
    origin: z.enum(["built-in", "edited", "own"]).describe("edited: the household's version of a built-in recipe"),
    favourite: z.boolean(),
    recipe: askedRecipe,
    imageUrl: z.string().optional().describe("Its photo"),
    servings: z.number(),
    units: unitSystem,
    ingredientLines: z.array(z.string()),
    stepAmounts: z.array(
      z.object({
        step: z.string(),
        text: z.string().describe("Its words, for these servings."),
        amounts: z.array(z.string()),
      }),
    ),
    conflicts: z.array(conflictSchema),
  },
  answer(read, input) {
    const recipe = requireRecipe(read, input.recipeId);
    const { state, revision } = loadOwn(read, recipe.id);
    const prefs = prefsOf(read);
    const { servings = recipe.servings, units = prefs.units } = input;
    const amounts = amountsOf(recipe, servings, units);
    const conflicts = conflictsOf(recipe, prefs);
    const names = [...new Set(recipe.ingredients.map(({ name }) => name))];
    const own = builtInRecipe(recipe.id) ? ("edited" as const) : ("own" as const);
    return {
      recipeId: recipe.id,
      revision,
      origin: state.recipe ? own : ("built-in" as const),
      favourite: favouritesOf(read).has(recipe.id),
      recipe: withQuestions(recipe),
      imageUrl: photoUrl(read, recipe.id),
      servings,
      units,
      ...amounts,
      conflicts,
      speech: [
        `${recipe.title}, for ${servings}, has ${counted(recipe.steps.length, "step")}.`,
        ...conflicts.map(({ message }) => message),
        names.length > 0 && `It needs ${listed(names, Infinity)}.`,
      ],
    };
  },
});
