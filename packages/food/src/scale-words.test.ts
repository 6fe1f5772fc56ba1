import { test } from "uvu";
import * as assert from "uvu/assert";
import { parseIngredient } from "./parse/line.ts";
import { scaleWords } from "./scale-words.ts";

const LINES = [
  ...["4 tbsp oil", "3 eggs", "1 onion", "2 cups flour", "2 kg chicken", "2 Zwiebeln", "1 cup sauce"].map(
    parseIngredient,
  ),
  { ...parseIngredient("1 tsp salt"), fixed: true },
];

function scales(title: string, factor: number, cases: Record<string, string>) {
  const scaled = Object.keys(cases).map((text) => [text, scaleWords(text, factor, LINES)]);
  test(title, () => assert.equal(Object.fromEntries(scaled), cases));
}

const leaves = (title: string, texts: string[]) =>
  scales(title, 2, Object.fromEntries(texts.map((text) => [text, text])));

scales("amounts double, in the author's words", 2, {
  "Stir in 2 tbsp of the oil.": "Stir in 4 tbsp of the oil.",
  "Add 1½ cups flour and ¾ teaspoon mace.": "Add 3 cups flour and 1½ teaspoons mace.",
  "Add 2–3 heaped tbsp. sugar, then simmer for 5 minutes.": "Add 4–6 heaped tbsp. sugar, then simmer for 5 minutes.",
  "Reserve 1 cup of dough.": "Reserve 2 cups of dough.",
  "Reserve a cup of the water.": "Reserve 2 cups of the water.",
  "Add ½ tsp each cumin and mace.": "Add 1 tsp each cumin and mace.",
  "Fry 1 small onion, and beat in two eggs, one at a time.": "Fry 2 small onions, and beat in 4 eggs, one at a time.",
  "Divide the dough into 8 equal balls (50 g each).": "Divide the dough into 16 equal balls (50 g each).",
  "Brown on each side and add 100ml wine.": "Brown on each side and add 200ml wine.",
});

scales("equivalents scale together, and a can stays its size", 2, {
  "Add 1 cup (240 ml) milk and 50g/2oz butter.": "Add 2 cups (480 ml) milk and 100g/4oz butter.",
  "Add 1 (14 oz) can of beans and 1 can (400 g) tomatoes.": "Add 2 (14 oz) can of beans and 2 cans (400 g) tomatoes.",
});

scales("what comes out can be measured", 1 / 3, {
  "Add ¼ cup oil and 2 eggs.": "Add 4 tsp oil and 1 egg (use about two thirds).",
  "1 EL Öl erhitzen.": "1 TL Öl erhitzen.",
});

scales("in other languages", 2, {
  "2 Zwiebeln in 1 EL Öl 5 Minuten braten.": "4 Zwiebeln in 2 EL Öl 5 Minuten braten.",
  "Ajouter une cuillère à soupe d'huile.": "Ajouter 2 cuillères à soupe d'huile.",
  "Häll i 0,75 dl grädde.": "Häll i 1,5 dl grädde.",
  "Unite 50 g di burro per 2 minuti.": "Unite 100 g di burro per 2 minuti.",
});

leaves("times, temperatures, tins and sizes stay", [
  "Bake at 180C (350 F), or 160 C fan, for 20-25 minutes.",
  "Grease a 9x13-inch pan, a 2-quart dish and a 2 lb (900 g) loaf tin.",
  "Cut into 2 cm cubes, or into 8 slices.",
  "Put a 2 kg chicken in the pot, as in step 2.",
  "Use a teaspoon to add half the onion.",
  "Formez des boules de 50 g.",
  "Halve the onion.",
  "Préchauffez le four à 200C°.",
]);

leaves("amounts for one piece or one go stay, and so do fixed ones", [
  "Top each tortilla with ⅓ cup beans and 2 tbsp sauce.",
  "Spoon 2 tbsp sauce over each fillet.",
  "Add the flour 1 cup at a time.",
  "Lay a tortilla flat, and spread ¼ cup of beans on it.",
  "Add 15 g (1 tbsp) (per pancake) of nori.",
  "Allow 75 g per serving.",
  "Pour in ¼ cup of batter.",
  "Bestrijk elk stuk met 1 theelepel olie.",
  "Add 1 tsp salt.",
]);

test.run();
