import fc from "fast-check";
import { zipSync } from "fflate";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { recipeSchema } from "../recipe.ts";
import { readRecipes } from "./collection.ts";
import { bytesOf, pageWith, SOUP_TEXT, soupNode } from "./testing/files.ts";

const RUNS = { seed: 20_261_225, numRuns: 200 };

const SAMPLES = {
  "a.md": `---\ntags: [soup]\n---\n# ${SOUP_TEXT}`,
  "a.cook": "---\nservings: 2\n---\n= Rice\nRinse @rice{150%g}(white) in a #sieve{}.\n\nSimmer ~{12%min} with @./b{2}.",
  "a.html": pageWith(soupNode()),
  "b.html":
    '<div itemscope itemtype="Recipe"><b itemprop="name">Tea</b><p itemprop="recipeInstructions">Steep.</p></div>',
  "a.json": soupNode(),
  "a.zip": zipSync({ "a.txt": bytesOf(SOUP_TEXT), "b.json": bytesOf(soupNode()) }, { mtime: "2020-06-01" }),
};

const SIGNS = [...`@#~{}[]()<>"\\%|*-=:,&/\n0`, "--", "1/0", "1e999", "99999999999", "½", "\ud83d", "__proto__"];

/** A file gives a recipe that can be stored, or a reason that was worded for the cook. */
async function assertSound(name, content) {
  const found = [];
  for await (const result of readRecipes({ name, bytes: bytesOf(content) })) found.push(result);
  assert.ok(found.length > 0);
  for (const { recipe, error } of found) {
    if (recipe) recipeSchema.parse(recipe);
    else assert.not.match(error, "It could not be read");
  }
}

for (const [name, sample] of Object.entries(SAMPLES)) {
  test(`${name} with pieces cut out and put in never crashes its reader`, async () => {
    const piece = fc.oneof(fc.constantFrom(...SIGNS).map(bytesOf), fc.uint8Array({ maxLength: 3 }));
    const edit = fc.tuple(fc.nat(bytesOf(sample).length), fc.nat(4), piece);
    const holds = fc.asyncProperty(fc.array(edit, { maxLength: 6 }), async (edits) => {
      const bytes = [...bytesOf(sample)];
      for (const [at, cut, put] of edits) bytes.splice(at, cut, ...put);
      await assertSound(name, Uint8Array.from(bytes));
    });
    await fc.assert(holds, RUNS);
  });
}

const FIELDS = `name text item itemListElement @id @value position author totalTime recipeYield recipeIngredient
  recipeInstructions recipe_ingredient recipe_instructions steps instruction ingredients directions time amount quantity
  unit food note notes servings recipes recipes_ingredients potwatch:plan`.split(/\s+/);

test("a field of any shape never crashes a reader of JSON", async () => {
  const { fields } = fc.letrec((tie) => ({
    fields: fc.dictionary(fc.constantFrom(...FIELDS), tie("value"), { maxKeys: 6 }),
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, true, 0, -1, 1e30, 2.5, "", "2 eggs", "Fry for 5 minutes.", { toString: 1, valueOf: 1 }),
      fc.array(tie("value"), { maxLength: 3 }),
      tie("fields"),
    ),
  }));
  const kinds = fc.constantFrom(
    soupNode(),
    { recipe_ingredient: [] },
    { working_time: 5 },
    { directions: "Stir." },
    {},
  );
  const holds = fc.asyncProperty(kinds, fields, (kind, changed) => assertSound("a.json", { ...kind, ...changed }));
  await fc.assert(holds, { ...RUNS, numRuns: 1000 });
});

test("nesting without end is refused or passed over, and does not overflow the stack", async () => {
  await assertSound("a.json", `${"[".repeat(50_000)}${"]".repeat(50_000)}`);
  await assertSound("a.json", `${'{"a":'.repeat(10_000)}1,${"}".repeat(10_000)}`);
  await assertSound("a.html", `<html>${"<div itemscope itemprop=a>".repeat(20_000)}`);
  await assertSound("a.md", `---\na: ${"[".repeat(9000)}\n---\nStir the soup.`);
});

test.run();
