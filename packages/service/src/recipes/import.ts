import { type Recipe, RecipeError, recipeSchema } from "@potwatch/recipes";
import type { ReadResult } from "@potwatch/recipes/readers";
import { counted } from "@potwatch/words";
import { z } from "zod";
import { issuesInCooksWords } from "../catalogue/fields.ts";
import { refused } from "../catalogue/service.ts";
import { prefsOf } from "../household/prefs.ts";
import type { Reader } from "../kernel/context.ts";
import { mutation } from "../kernel/operation.ts";
import { FetchError } from "../outside/fetch-error.ts";
import type { ServiceSettings } from "../settings.ts";
import { conflictSchema, conflictsOf } from "./conflicts.ts";
import { askedRecipe, identity } from "./fields.ts";
import { knownFingerprints, recipeResult, type Stored, stored, storeRecipe } from "./library.ts";
import { helpWanted } from "./reading.ts";
import { isUnread, MOST_READ_UNASKED } from "./reading-queue.ts";

/** They are read and saved in one request. A larger collection is uploaded, which shows its progress. */
const MOST_IN_TEXT = 100;
// biome-ignore lint/plugin: a user's text
const LONE_ADDRESS = /^(?:https?:\/\/|www\.)\S+$/i;

async function fromAddress(address: string, settings: ServiceSettings): Promise<Found> {
  const { fetchPage } = await import("../outside/fetch-page.ts");
  const { readRecipes } = await import("@potwatch/recipes/readers");
  const page = await fetchPage(address, settings).catch((error: unknown) => {
    if (!(error instanceof FetchError)) throw error;
    const isAddress = error.reason === "address" || error.reason === "private";
    throw refused({ why: isAddress ? "addressRefused" : "fetchFailed", fault: error.message, reason: error.reason });
  });
  let count = 1;
  const found = readRecipes({ name: page.url, bytes: page.bytes }, { ...page, onMore: (more) => (count += more) });
  const first: ReadResult | undefined = (await found.next()).value;
  if (count > 1) throw refused({ why: "collectionAtAddress", count });
  if (first && "recipe" in first) return { recipes: [storable(first.recipe)], skipped: [] };
  throw refused(first ? { why: "unreadable", fault: first.error } : { why: "noRecipeThere" });
}

/** What could be read, and why the rest could not. */
interface Found {
  recipes: Recipe[];
  skipped: string[];
}

async function fromText(text: string, url: string | undefined): Promise<Found> {
  const { recipesInText } = await import("@potwatch/recipes/readers");
  const unread = recipesInText(text, { url });
  if (unread.length > MOST_IN_TEXT) throw refused({ why: "tooManyInText", count: unread.length, most: MOST_IN_TEXT });
  const found: Found = { recipes: [], skipped: [] };
  for (const [at, read] of unread.entries()) {
    try {
      found.recipes.push(storable(read()));
    } catch (error) {
      if (!(error instanceof RecipeError) || unread.length === 1) throw error;
      found.skipped.push(`Recipe ${at + 1}: ${error.message}`);
    }
  }
  return found;
}

function storable(recipe: Recipe): Recipe {
  const fault = recipeSchema.safeParse(recipe).error;
  if (fault) throw new RecipeError(`This recipe cannot be stored. ${issuesInCooksWords(fault.issues)}`);
  return recipe;
}

const imported = z.object({
  ...identity,
  duplicate: z.boolean().describe("The household had it already"),
  recipe: askedRecipe,
  conflicts: z.array(conflictSchema),
});

function importedAs(read: Reader, { recipeId, duplicate }: Stored): z.output<typeof imported> {
  const result = recipeResult(read, recipeId);
  return { ...result, duplicate, conflicts: conflictsOf(result.recipe, prefsOf(read)) };
}

export const recipeImport = mutation({
  name: "recipe_import",
  title: "Import a recipe",
  description:
    "Reads a recipe from a web address or from text (plain, Markdown, Cooklang, HTML or JSON), works out its steps, and saves it, ready for cook_plan. Of a JSON export, every recipe is saved. One that the household already has is not added again. If a site refuses, ask for the text.",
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
  },
  memo: stored.extend({ others: z.array(stored).optional(), skipped: z.array(z.string()).optional() }),
  fetch({ settings }, { url, text = "" }) {
    if (LONE_ADDRESS.test(text.trim())) return fromAddress(text, settings);
    if (text.trim()) return fromText(text, url);
    if (url) return fromAddress(url, settings);
    throw refused({ why: "nothingToImport" });
  },
  decide(write, _input, { recipes, skipped }: Found) {
    const known = knownFingerprints(write);
    const [first, ...others] = recipes.map((recipe) => storeRecipe(write, recipe, known));
    if (!first) throw refused({ why: "noneReadable", skipped });
    return others.length + skipped.length === 0 ? first : { ...first, others, skipped };
  },
  toRead: ({ others = [], ...first }) =>
    [first, ...others].flatMap(({ recipeId, duplicate }) => (duplicate ? [] : recipeId)),
  answer(read, _input, { others, skipped, ...kept }) {
    const first = importedAs(read, kept);
    const { recipe, duplicate, conflicts } = first;
    const added = others?.filter((other) => !other.duplicate).length ?? 0;
    const reader = !duplicate && added < MOST_READ_UNASKED && isUnread(recipe) && read.settings.model?.name;
    const guesses = recipe.steps.filter((step) => step.guessed?.length).length;
    return {
      ...first,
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
        ...(recipe.warnings ?? []),
        guesses > 0 && `Some details of ${counted(guesses, "step")} are guesses, which you can correct.`,
      ],
    };
  },
});
