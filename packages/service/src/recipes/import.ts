import { counted } from "@potwatch/words";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import { planFollowsLinks } from "../household/meal-table.ts";
import { prefsOf } from "../household/prefs.ts";
import type { Reader } from "../kernel/context.ts";
import { mutation } from "../kernel/operation.ts";
import { putImportedPhoto } from "../photos/stream.ts";
import { conflictSchema, conflictsOf } from "./conflicts.ts";
import { askedRecipe, identity } from "./fields.ts";
import { type Found, findRecipes } from "./find.ts";
import { knownFingerprints, newsOf, recipeResult, requireRecipe, type Stored, stored, storeRecipe } from "./library.ts";
import { helpWanted } from "./reading.ts";
import { isUnread, MOST_READ_UNASKED } from "./reading-queue.ts";
import { putInThisRequest } from "./stream.ts";
import { linkWarningsOf } from "./whole.ts";

const imported = z.object({
  ...identity,
  duplicate: z.boolean().describe("The household had it already"),
  recipe: askedRecipe,
  conflicts: z.array(conflictSchema),
});

function importedAs(read: Reader, { recipeId, duplicate }: Stored): z.output<typeof imported> {
  const result = recipeResult(read, recipeId);
  return { ...result, duplicate, conflicts: conflictsOf(requireRecipe(read, recipeId), prefsOf(read)) };
}

export const recipeImport = mutation({
  name: "recipe_import",
  title: "Import a recipe",
  description:
    "Reads a recipe from a web address or from text (plain, Markdown, Cooklang, HTML or JSON), works out its steps, and saves it, ready for cook_plan. Of several, every recipe is saved. Its warnings say which lines were guessed or left out. One that the household already has is not added again. If a site refuses, ask for the text.",
  input: {
    url: z.string().trim().max(2000).optional().describe("With text, it is only kept as the source"),
    text: z.string().optional(),
  },
  output: {
    ...imported.shape,
    others: z
      .array(imported.omit({ recipe: true }).extend({ recipe: z.looseObject({ title: z.string() }) }))
      .optional()
      .describe("The further recipes of the text, each like the first"),
    help: z.string().optional().describe("How you can improve steps that are in doubt"),
    skipped: z.array(z.string()).optional().describe("Why some of several could not be read"),
    leftOut: z
      .array(z.string())
      .optional()
      .describe("The first lines of the text that were taken for no part of a recipe"),
  },
  memo: stored.extend({
    others: z.array(stored).optional(),
    skipped: z.array(z.string()).optional(),
    leftOut: z.array(z.string()).optional(),
    photoFault: z.string().optional(),
  }),
  fetch: ({ settings }, given) => findRecipes(given, settings),
  decide(write, _input, { recipes, photos = [], skipped, leftOut }: Found) {
    const known = knownFingerprints(write);
    const [first, ...others] = recipes.map((recipe) => storeRecipe(write, recipe, known)).map(newsOf(new Set()));
    planFollowsLinks(write, putInThisRequest(write));
    if (!first) throw refused({ why: "noneReadable", skipped });
    for (const [at, kept] of [first, ...others].entries()) putImportedPhoto(write, kept, photos[at]?.photo);
    const photoFault = photos[0]?.photoFault;
    return {
      ...first,
      ...(others.length + skipped.length > 0 && { others, skipped }),
      ...(leftOut && { leftOut }),
      ...(photoFault && { photoFault }),
    };
  },
  toRead: ({ others = [], ...first }) =>
    [first, ...others].flatMap(({ recipeId, duplicate }) => (duplicate ? [] : recipeId)),
  answer(read, _input, { others, skipped, leftOut, photoFault, ...kept }) {
    const first = importedAs(read, kept);
    const { recipe, duplicate, conflicts } = first;
    const added = others?.filter((other) => !other.duplicate).length ?? 0;
    const reader = !duplicate && added < MOST_READ_UNASKED && isUnread(recipe) && read.settings.model?.name;
    const guesses = recipe.steps.filter((step) => step.guessed?.length).length;
    return {
      ...first,
      leftOut,
      help: reader ? undefined : helpWanted(recipe),
      ...(others && { others: others.map((other) => importedAs(read, other)), skipped }),
      speech: [
        duplicate
          ? `You already have ${recipe.title}.`
          : `Imported ${recipe.title}, for ${recipe.servings}, in ${counted(recipe.steps.length, "step")}.`,
        added > 0 && `Imported ${counted(added, "other recipe")}.`,
        !!skipped?.length && `${counted(skipped.length, "recipe")} could not be read.`,
        ...conflicts.map(({ message }) => message),
        reader ? `${reader} is now reading it, and may improve the steps.` : recipe.questions[0]?.text,
        ...linkWarningsOf(read, [recipe.id]),
        ...(recipe.warnings ?? []),
        photoFault,
        guesses > 0 && `Some details of ${counted(guesses, "step")} are guesses, which you can correct.`,
      ],
    };
  },
});

/** The import of what has been read already, so that a cook can look it over in between. */
export function importOf(found: Found): typeof recipeImport {
  return { ...recipeImport, fetch: async () => found };
}
