import { test } from "uvu";
import * as assert from "uvu/assert";
import { wholeFromFile } from "../../linked/whole.ts";
import { bytesOf, faultIn, readRecipeText, recipeIn, wording } from "../testing/files.ts";

const wholeIn = (...file) => wholeFromFile(recipeIn(...file));
const among = (files) => ({ resolve: (path) => files[path] && bytesOf(files[path]) });
const amounts = ({ ingredients }) => ingredients.map(({ quantity, unit, name }) => [quantity, unit, name]);

const RICE = `---
servings: 2
time: 25 min
---
-- a comment
= Rice

Rinse @basmati rice{150%g} [- quickly -] with @salt in a #sieve.

Simmer the @basmati rice{} in a #small pan{}
for ~rice{12%minutes}, with @?bay leaf{1/2}(torn).

> Cool leftovers quickly.
`;

test("marks become ingredients and plain words, and the file names the recipe", () => {
  const recipe = recipeIn("sides/plain-rice.cook", RICE);
  assert.equal(wording(recipe), {
    title: "Plain rice",
    servings: 2,
    totalSeconds: 1500,
    ingredients: ["150 g basmati rice", "salt", "1/2 bay leaf, torn (optional)"],
    instructions: [
      "Rinse basmati rice with salt in a sieve.",
      "Simmer the basmati rice in a small pan for 12 minutes, with bay leaf.",
    ],
  });
  assert.equal(amounts(recipe), [
    [150, "gram", "basmati rice"],
    [null, null, "salt"],
    [0.5, null, "bay leaf"],
  ]);
  assert.equal(recipe.notes, ["Cool leftovers quickly."]);
});

test("a timer gives its step its length", () => {
  const simmering = recipeIn("rice.cook", RICE).steps.find(({ text }) => text.includes("Simmer"));
  assert.ok(simmering.seconds >= 720 && simmering.seconds <= 840, String(simmering.seconds));
});

test("pasted Cooklang is recognised, with the older form of metadata", () => {
  const recipe = readRecipeText(
    ">> title: Eggs\n>> servings: 1\nBoil @eggs{2} for ~5 minutes @ home, with @salt{to taste}.",
  );
  assert.equal(wording(recipe).ingredients, ["2 eggs", "salt, to taste"]);
  assert.equal(
    [recipe.title, recipe.servings, recipe.instructions],
    ["Eggs", 1, ["Boil eggs for ~5 minutes @ home, with salt."]],
  );
});

const SAUCE = "---\nservings: 2\nyield: 200%ml\n---\nSimmer @tomatoes{400%g} for ~{20%minutes}.";

test("a recipe that is referred to is included, and the step that uses it waits for it", () => {
  const source = "Boil @pasta{200%g} for ~{9%minutes}.\n\nPour over the @./shared/Sugo{}.";
  const recipe = wholeIn("book/mains/pasta.cook", source, among({ "book/shared/Sugo.cook": SAUCE }));
  assert.equal(amounts(recipe), [
    [400, "gram", "tomatoes"],
    [200, "gram", "pasta"],
  ]);
  const named = (word) => recipe.steps.find(({ text }) => text.includes(word));
  const before = new Set([named("Pour")]);
  for (const step of before) for (const link of step.after) before.add(recipe.steps.find(({ id }) => id === link.step));
  assert.ok(before.has(named("Simmer")));
});

test("a reference is scaled by a count, by servings or by its yield", () => {
  for (const [amount, grams] of [
    ["2", 800],
    ["3%servings", 600],
    ["100%ml", 200],
  ]) {
    const recipe = wholeIn("a.cook", `Warm the @./Sugo{${amount}}.`, among({ "Sugo.cook": SAUCE }));
    assert.is(recipe.ingredients[0].quantity, grams);
  }
});

test("a reference that is missing or circular is an ingredient, with a warning", () => {
  const missing = wholeIn("a.cook", "Warm the @./Sugo{}.");
  assert.equal(wording(missing).ingredients, ["Sugo"]);
  assert.match(missing.warnings[0], "not found");
  const files = { "a.cook": "Warm the @./b{}.", "b.cook": "Stir the @./a{}." };
  assert.match(wholeIn("a.cook", files["a.cook"], among(files)).warnings[0], "refers back");
});

test("a meal plan is not a recipe, and names those that it holds", () => {
  assert.match(faultIn("week.menu", "= Monday\n@./mains/Pasta{2}"), /meal plan.*Pasta/);
});

test.run();
