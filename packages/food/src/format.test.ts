import { test } from "uvu";
import * as assert from "uvu/assert";
import { formatAmount, formatIngredient } from "./format.ts";
import type { UnitSystem } from "./ingredient.ts";
import { parseIngredient } from "./parse/line.ts";
import { amountOf, scaleIngredient } from "./scale.ts";

const scaled = (line: string, factor: number) => scaleIngredient(parseIngredient(line), factor);

function shows(title: string, system: UnitSystem, factor: number, cases: Record<string, string>) {
  const shown = (line: string) => [line, formatIngredient(scaled(line, factor), system)];
  test(title, () => assert.equal(Object.fromEntries(Object.keys(cases).map(shown)), cases));
}

test("scaling is exact", () => {
  assert.is(scaled("1/3 tbsp tahini", 3).quantity, 1);
  assert.is(scaled("0.33 cup milk", 3).quantity, 1);
  assert.is(scaled("300 g orzo", 6 / 4).quantity, 450);
});

shows("doubling", "original", 2, {
  "2 3/4 cups barley": "5½ cups barley",
  "1 tomato, diced": "2 tomatoes, diced",
  "1 cherry": "2 cherries",
  "1-2 cloves garlic": "2–4 cloves garlic",
  "1 (14.5 oz) can tomatoes": "2 cans (14.5 oz each) tomatoes",
  "salt, to taste": "salt, to taste",
});

shows("scaling for a feast", "original", 3.5, {
  "1200 g potatoes": "4.2 kg potatoes",
  "300 ml stock": "1.05 l stock",
  "6 tsp salt": "7 tbsp salt",
  "3 eggs": "11 eggs",
});

shows("halving", "original", 0.5, {
  "2 onions": "1 onion",
  "2 chillies (optional)": "1 chilli (optional)",
  "3/4 tsp salt": "⅜ tsp salt",
  "675 g flour": "338 g flour",
});

shows("a metric cook weighs dry things, pours wet ones, and keeps spoons", "metric", 1, {
  "2 cups flour": "250 g flour",
  "1 cup milk": "240 ml milk",
  "6 1/2 cups stock": "1.55 l stock",
  "1 lb beef": "450 g beef",
  "3 lb potatoes": "1.35 kg potatoes",
  "2 tbsp oil": "2 tbsp oil",
  "16 tbsp oil": "240 ml oil",
  "1 cup zorblax": "240 ml zorblax",
});

shows("an American cook gets cups, spoons, ounces and pounds", "us", 1, {
  "250 ml milk": "1 cup milk",
  "30 ml oil": "2 tbsp oil",
  "225 g leeks": "8 oz leeks",
  "500 g beef": "18 oz beef",
  "680 g beef": "1½ lb beef",
  "2 l water": "2 quarts water",
  "6 tsp sugar": "2 tbsp sugar",
  "48 tsp sugar": "1 cup sugar",
  "1/16 cup oil": "1 tbsp oil",
  "5 g yeast": "5 g yeast",
});

shows("counted things come in amounts that can be had", "original", 1.25, {
  "3 eggs": "4 eggs",
  "1 egg": "1 egg",
  "2 onions": "2½ onions",
  "3 cloves garlic": "4 cloves garlic",
  "1 pinch salt": "1 pinch salt",
});

shows("a small amount moves to a smaller measure", "original", 1 / 3, {
  "1/4 cup oil": "4 tsp oil",
  "1 1/4 cups milk": "6½ tbsp milk",
  "1 tbsp honey": "1 tsp honey",
  "1/8 tsp mace": "1 pinch mace",
  "1 lb beef": "5⅓ oz beef",
  "1 l stock": "333 ml stock",
  "1 egg": "1 egg (use about a third)",
  "4 eggs, beaten": "2 eggs (use about one and a half), beaten",
  "1 sponge cake": "1 sponge cake (use about a third)",
  "1 bay leaf": "1 bay leaf",
  "4 chicken thighs": "1 chicken thigh",
  "1 stick butter": "2½ tbsp butter",
  "4 oz 1 stick butter": "1⅓ oz butter",
});

shows("from four servings to seven, a metric cook can measure everything", "metric", 7 / 4, {
  "½ lemon": "1 lemon",
  "1 pinch salt": "2 pinches salt",
  "1 stick butter": "200 g butter",
  "1 stick (113 g) butter": "200 g butter",
  "113g/1 stick unsalted butter": "198 g unsalted butter",
  "3 eggs": "5 eggs",
});

shows("and so can an American", "original", 7 / 4, {
  "1 stick butter": "14 tbsp butter",
  "2 sticks butter": "3½ sticks butter",
  "1/2 cup milk": "14 tbsp milk",
});

shows("amounts in a note scale, and sizes there do not", "original", 2, {
  "200 g butter, plus 25 g for the tin": "400 g butter, plus 50 g for the tin",
  "2 eggs, plus 1 for glazing": "4 eggs, plus 2 for glazing",
  "3 tbsp lemon juice (from 2 lemons)": "6 tbsp lemon juice, from 4 lemons",
  "100 g butter, cut into 2 cm cubes": "200 g butter, cut into 2 cm cubes",
  "1 lb beef, 90 percent lean": "2 lb beef, 90 percent lean",
});

test("more of the same food in a note is needed too, and another food is not", () => {
  const needed = (line: string) => amountOf(scaled(line, 2))?.quantity;
  assert.is(needed("200 g butter, plus 25 g for the tin"), 450);
  assert.is(needed("200 g de beurre + 20 g pour le moule"), 440);
  assert.is(needed("1 cup oats (plus 2 tbsp extra)"), 2.25);
  assert.is(needed("2 eggs, plus 1 yolk"), 4);
  assert.is(needed("1 cup cherries, plus 3 tbsp syrup from the jar"), 2);
});

test("a fixed amount does not scale, but is shared between steps", () => {
  const salt = { ...parseIngredient("1 tsp salt"), fixed: true };
  assert.is(scaleIngredient(salt, 2).quantity, 1);
  assert.is(scaleIngredient(salt, 2, 0.5).quantity, 0.5);
});

test("an amount alone", () => {
  assert.is(formatAmount({ quantity: 1500, unit: "gram" }, "metric"), "1.5 kg");
  assert.is(formatAmount({ quantity: 1.5, unit: null }), "1½");
});

test.run();
