import { test } from "uvu";
import * as assert from "uvu/assert";
import { completeRecipe } from "../complete.ts";
import { recipeIn, SOUP, wording } from "../readers/testing/files.ts";
import { toCooklang } from "./cooklang.ts";
import { toJsonLd } from "./json-ld.ts";

const soup = completeRecipe({
  ...SOUP,
  tags: ["starter"],
  source: { url: "https://soup.example/", author: "The cook" },
});

const awkward = completeRecipe({
  title: 'Dal: "#1" @ home',
  description: "--- Not front matter",
  servings: 3,
  totalSeconds: 3725,
  ingredients: [
    "2 (400 g) cans tomatoes",
    "1/3 cup oil",
    "1 1/8 cups lentils",
    "2-3 chillies (optional)",
    "salt",
    "salt",
  ],
  instructions: ["= Heat the oil -- gently -- to ~150 °C [- or so -].", "> Add lentils{all} & #2 tomatoes\\chillies."],
  notes: ["Mail @someone -- or not."],
});

test("Cooklang marks ingredients and timers where the steps name them", () => {
  assert.match(toCooklang(soup), "Soften the @leeks{2}(sliced) in the @butter{1.5%tablespoon} for ~{10%minutes}.");
});

test("Cooklang reads back with the author's words, even those that look like markup", () => {
  const kept = (recipe) => [
    wording(recipe),
    recipe.ingredients,
    recipe.description,
    recipe.tags,
    recipe.notes,
    recipe.source?.url,
  ];
  for (const recipe of [soup, awkward]) assert.equal(kept(recipeIn("a.cook", toCooklang(recipe))), kept(recipe));
});

test("Cooklang that came from Cooklang keeps its wording", () => {
  const first = recipeIn("a.cook", "Warm @tortillas{6%large} with @oil{2%tsp}.");
  assert.equal(wording(recipeIn("a.cook", toCooklang(first))), wording(first));
});

test("an amount changed in the Cooklang file counts for more than the line that was written with it", () => {
  const edited = recipeIn("a.cook", toCooklang(soup).replace("@leeks{2}", "@leeks{5}"));
  assert.equal(wording(edited).ingredients, ["1½ tbsp butter", "0.5 l stock", "5 leeks, sliced"]);
});

test("JSON-LD is a schema.org Recipe", () => {
  const node = toJsonLd(awkward);
  assert.equal([node["@type"], node.totalTime, node.recipeYield], ["Recipe", "PT1H2M5S", "3 servings"]);
});

const corrected = { ...soup, steps: soup.steps.map((step) => ({ ...step, seconds: 4321 })) };

test("JSON-LD reads back whole, with the cook's corrections", () => {
  assert.equal(recipeIn("a.json", toJsonLd(corrected)), corrected);
  assert.equal(wording(recipeIn("a.json", toJsonLd(awkward))), wording(awkward));
});

test("once the instructions of the JSON-LD are edited, its steps are worked out afresh", () => {
  const edited = recipeIn("a.json", { ...toJsonLd(corrected), recipeInstructions: ["Simmer for 5 minutes."] });
  assert.not.ok(edited.steps.some(({ seconds }) => seconds === 4321));
});

test.run();
