import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../testing/kitchen.ts";
import { SOUP } from "./testing/samples.ts";

test("the list and each step's share follow the servings and units, and the recipe stays as stored", async () => {
  const { call } = testKitchen();
  const got = await call("recipe_get", { recipeId: "pantry-bowl", servings: 4 });
  assert.equal([got.servings, got.recipe.servings, got.ingredientLines[0]], [4, 2, "300 g white rice"]);
  assert.equal(got.stepAmounts.find(({ step }) => step === "boil").amounts, ["½ tsp salt"]);
  const us = await call("recipe_get", { recipeId: "pantry-bowl", units: "US" });
  assert.match(us.ingredientLines[1], "cup");
});

test("an allergen inside an ingredient is spoken of, and an unknown food is called unknown", async () => {
  const { call } = testKitchen();
  await call("prefs_set", { allergies: ["Sesame"], avoid: ["onion"], diet: ["vegan"] });
  const imported = await call("recipe_import", { text: SOUP.replace("750 ml water", "750 ml zorblax\n20 g butter") });
  const { conflicts, speech } = await call("recipe_get", { recipeId: imported.recipeId });
  assert.equal(
    conflicts.map(({ kind, ingredients }) => [kind, ...ingredients]),
    [
      ["allergy", "tahini"],
      ["diet", "butter"],
      ["avoid", "onion"],
      ["unknown", "zorblax"],
    ],
  );
  assert.equal(imported.conflicts, conflicts);
  assert.match(speech, /Allergy.*tahini/);
});

test.run();
