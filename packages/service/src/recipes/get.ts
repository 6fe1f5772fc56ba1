import { amountsOf, recipeSchema, withQuestions } from "@potwatch/recipes";
import { counted, listed } from "@potwatch/words";
import { z } from "zod";
import { prefsOf } from "../household/prefs.ts";
import { query } from "../kernel/operation.ts";
import { photoUrl } from "../photos/stream.ts";
import { conflictSchema, conflictsOf } from "./conflicts.ts";
import { cookingSchema, cookingsOf, lastCookedOf } from "./cooked.ts";
import { askedRecipe, identity, recipeId, shownMarks } from "./fields.ts";
import { builtInRecipe, requireWritten } from "./library.ts";
import { usersOf } from "./links.ts";
import { marksOf } from "./marks.ts";
import { loadOwn } from "./stream.ts";
import { linkedIn, useSchema, usesOf, wholeOf } from "./whole.ts";

const COOKINGS_SHOWN = 5;
const SPOKEN_NOTE_CHARACTERS = 120;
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
    recipe: askedRecipe,
    imageUrl: z.string().optional().describe("Its photo"),
    ...shownMarks,
    lastCookedAt: z.string().nullable().describe("When it was last served, here or by the program that it came from"),
    timesCooked: z.int().describe("Served here; rehearsals do not count"),
    cookings: z.array(cookingSchema).describe("How the last few went, the latest first"),
    uses: z.array(useSchema).describe("Its lines that are other recipes"),
    usedBy: z.array(z.object({ recipeId: z.string(), title: z.string() })),
    linkWarnings: z.array(z.string()),
    wholeIngredientLines: z.array(z.string()).optional().describe("With those of the recipes that it uses"),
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
    const recipe = requireWritten(read, input.recipeId);
    const { state, revision } = loadOwn(read, recipe.id);
    const prefs = prefsOf(read);
    const { servings = recipe.servings, units = prefs.units } = input;
    const amounts = amountsOf(recipe, servings, units);
    const whole = wholeOf(recipe, linkedIn(read));
    const conflicts = conflictsOf(whole, prefs);
    const [marks, cookings, links] = [marksOf(read, recipe.id), cookingsOf(read, recipe.id), usesOf(read, recipe)];
    const used = links.uses.flatMap(({ recipeId, title }) => (recipeId ? title : []));
    const names = [...new Set(whole.ingredients.map(({ name }) => name))];
    const own = builtInRecipe(recipe.id) ? ("edited" as const) : ("own" as const);
    return {
      recipeId: recipe.id,
      revision,
      origin: state.recipe ? own : ("built-in" as const),
      recipe: withQuestions(recipe),
      imageUrl: photoUrl(read, recipe.id),
      favourite: marks.favourite ?? false,
      rating: marks.rating ?? null,
      note: marks.note ?? null,
      lastCookedAt: lastCookedOf(cookings, marks) ?? null,
      timesCooked: cookings.filter(({ outcome }) => outcome === "served").length,
      cookings: cookings.slice(0, COOKINGS_SHOWN),
      ...links,
      usedBy: usersOf(read, recipe.id),
      wholeIngredientLines: used.length > 0 ? amountsOf(whole, servings, units).ingredientLines : undefined,
      servings,
      units,
      ...amounts,
      conflicts,
      speech: [
        `${recipe.title}, for ${servings}, has ${counted(recipe.steps.length, "step")}.`,
        ...conflicts.map(({ message }) => message),
        used.length > 0 && `It uses your ${listed([...new Set(used)], 3)}.`,
        ...links.linkWarnings,
        marks.note && marks.note.length < SPOKEN_NOTE_CHARACTERS && `Your note: ${marks.note}`,
        names.length > 0 && `It needs ${listed(names, Infinity)}.`,
      ],
    };
  },
});
