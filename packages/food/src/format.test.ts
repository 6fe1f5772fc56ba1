import { test } from "uvu";
import * as assert from "uvu/assert";
import { formatAmount, formatIngredient } from "./format.ts";
import type { UnitSystem } from "./ingredient.ts";
import { parseIngredient } from "./parse/line.ts";
import { scaleIngredient } from "./scale.ts";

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

test("an amount alone", () => {
  assert.is(formatAmount({ quantity: 1500, unit: "gram" }, "metric"), "1.5 kg");
  assert.is(formatAmount({ quantity: 1.5, unit: null }), "1½");
});

test.run();
