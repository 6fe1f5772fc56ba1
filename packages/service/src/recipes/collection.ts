import { setImmediate } from "node:timers/promises";
import { bare, type Recipe, recipeSchema, wholeFromFile } from "@potwatch/recipes";
import type { ReadResult } from "@potwatch/recipes/readers";
import { z } from "zod";
import { issuesInCooksWords } from "../catalogue/fields.ts";
import { planFollowsLinks } from "../household/meal-table.ts";
import { mutation } from "../kernel/operation.ts";
import { type ImportedPhoto, importedPhoto } from "../photos/imported.ts";
import { putImportedPhoto } from "../photos/stream.ts";
import type { Service } from "../service.ts";
import { knownFingerprints, newsOf, stored, storeRecipe } from "./library.ts";
import { putInThisRequest } from "./stream.ts";

/** A batch is one transaction, and holds up other requests while it is read and written. */
const BATCH_RECIPES = 50;
const BATCH_MS = 25;

export type ImportOutcome =
  { file: string; recipe: Recipe; duplicate: boolean; photoFault?: string } | { file: string; error: string };

/** Saves what the readers give, a batch at a time, and tells of each in order once it is stored, under its final id. */
export async function* importCollection(
  service: Service,
  household: string,
  results: Iterable<ReadResult> | AsyncIterable<ReadResult>,
): AsyncGenerator<ImportOutcome> {
  const known = knownFingerprints(service.read(household));
  const brought = new Set<string>();
  let batch: ReadResult[] = [];
  let begun = performance.now();
  for await (const result of results) {
    batch.push(withinLimits(result));
    if (batch.length < BATCH_RECIPES && performance.now() - begun < BATCH_MS) continue;
    yield* await saveBatch(service, household, batch, known, brought);
    await setImmediate();
    batch = [];
    begun = performance.now();
  }
  yield* await saveBatch(service, household, batch, known, brought);
}

/** What is stored must pass through recipe_get and recipe_save. */
function withinLimits(result: ReadResult): ReadResult {
  const fault = "recipe" in result && recipeSchema.safeParse(result.recipe).error;
  return fault ? { file: result.file, error: `It cannot be stored. ${issuesInCooksWords(fault.issues)}` } : result;
}

async function saveBatch(
  service: Service,
  household: string,
  batch: ReadResult[],
  known: Map<string, string>,
  brought: Set<string>,
): Promise<ImportOutcome[]> {
  const recipes = batch.flatMap((result) => ("recipe" in result ? [result.recipe] : []));
  // One at a time: many would fill the memory, and the threads that also compress pages.
  const photos: ImportedPhoto[] = [];
  for (const result of batch) if ("recipe" in result) photos.push(await importedPhoto(result.photo));
  const save = mutation({
    name: "recipe_import_batch",
    title: "Import part of a collection",
    description: "Adds the recipes that the household does not have yet.",
    input: {},
    output: { saved: z.array(stored) },
    memo: z.array(stored),
    decide(write) {
      const saved = recipes.map((recipe, at) => {
        const kept = storeRecipe(write, recipe, known);
        putImportedPhoto(write, kept, photos[at]?.photo);
        return kept;
      });
      planFollowsLinks(write, putInThisRequest(write));
      return saved;
    },
    answer: (_read, _input, saved) => ({ saved, speech: "Imported." }),
  });
  const { saved } = recipes.length > 0 ? await service.run(save, {}, { household }) : { saved: [] };
  const news = saved.map(newsOf(brought));
  return batch.map((result) => {
    if ("error" in result) return result;
    const { recipeId = result.recipe.id, duplicate = false } = news.shift() ?? {};
    const { photoFault } = photos.shift() ?? {};
    return {
      file: result.file,
      recipe: { ...bare(result.recipe.used ? wholeFromFile(result.recipe) : result.recipe), id: recipeId },
      duplicate,
      ...(photoFault && { photoFault }),
    };
  });
}
