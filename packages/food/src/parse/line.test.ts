import { test } from "uvu";
import * as assert from "uvu/assert";
import { amountOf } from "../scale.ts";
import { parseIngredient } from "./line.ts";

/** A line's fields as "quantity[-most] unit [x size] | name | note". */
function read(line: string) {
  const { quantity, quantityMax, unit, size, name, note } = parseIngredient(line);
  const amount = [
    [quantity, quantityMax].filter((end) => end !== null).join("-"),
    unit,
    size && `x ${size.quantity} ${size.unit}`,
  ];
  return [amount.filter(Boolean).join(" "), name, ...(note ? [note] : [])].join(" | ");
}

function reads(title: string, cases: Record<string, string>) {
  test(title, () => assert.equal(Object.fromEntries(Object.keys(cases).map((line) => [line, read(line)])), cases));
}

reads("fractions, however they are written", {
  "3¼ cups stock": "3.25 cup | stock",
  "⅜ tsp mace": "0.375 teaspoon | mace",
  "2 3/4 cups barley": "2.75 cup | barley",
  "1-1/2 cups flour": "1.5 cup | flour",
  "1⁄2 cup milk": "0.5 cup | milk",
  "one and a half cups rice": "1.5 cup | rice",
  "half an onion": "0.5 | onion",
  "2 dozen eggs": "24 | eggs",
  "2 AND 1/2 eggs": "2.5 | eggs",
});

reads("decimal commas and thousands", {
  "1,25 l broth": "1.25 liter | broth",
  "0,750 l milk": "0.75 liter | milk",
  "1,250 kg beef": "1.25 kilogram | beef",
  "1.250 kg beef": "1.25 kilogram | beef",
  "1,200 g pumpkin": "1200 gram | pumpkin",
  "1.200 g pumpkin": "1200 gram | pumpkin",
  "1\u202f000 ml water": "1000 milliliter | water",
  "1.200,5 g flour": "1200.5 gram | flour",
});

reads("inch marks, and words that only count", {
  '2" piece of ginger': "1 piece x 2 inch | ginger",
  "1½” ginger": "1.5 inch | ginger",
  "2 unit carrot": "2 | carrot",
  "3 pcs. star anise": "3 | star anise",
});

reads("lines in seven other languages", {
  "3 EL Olivenöl": "3 tablespoon | Olivenöl",
  "1 gehäufter TL Salz": "1 teaspoon | Salz | gehäufter",
  "ein halbes Pfund Butter": "250 gram | Butter",
  "3 Stk. Pak Choi": "3 | Pak Choi",
  "1 flinke klont boter, om in te bakken": "1 knob | boter | flinke, om in te bakken",
  "2 tot 3 el olie": "2-3 tablespoon | olie",
  "6 c. à s. d'huile": "6 tablespoon | huile",
  "1 càc et demie de sel": "1.5 teaspoon | sel",
  "Sucre en poudre - 80 grammes": "80 gram | Sucre en poudre",
  "½ colher (chá) de pimenta": "0.5 teaspoon | pimenta",
  "2 e 1/2 xícaras de farinha": "2.5 cup | farinha",
  "1 bote de 800 g de tomate": "1 jar x 800 gram | tomate",
  "Sal al gusto": " | Sal | al gusto",
  "2 krm salt": "2 milliliter | salt",
  "Farina 00 200 g": "200 gram | Farina 00",
  "due spicchi d'aglio": "2 clove | aglio",
});

reads("English that only looks like another language", {
  "1 c. sugar": "1 cup | sugar",
  "2 pak choi": "2 | pak choi",
  "1 El Paso taco kit": "1 | El Paso taco kit",
  "2 St. Louis ribs": "2 | St. Louis ribs",
  "demi-glace": " | demi-glace",
});

reads("ranges", {
  "¼–¾ cup cream": "0.25-0.75 cup | cream",
  "3-4.5 dl water": "3-4.5 deciliter | water",
  "1 1/2 to 2 lb chicken": "1.5-2 pound | chicken",
  "200g-250g pasta": "200-250 gram | pasta",
  "3 or 4 figs": "3-4 | figs",
});

reads("one amount in two units, and sums", {
  "225g/8oz leeks": "225 gram | leeks",
  "1kg/2lb 4oz potatoes": "1 kilogram | potatoes",
  "1 cup (240 ml) milk": "1 cup | milk",
  "1 lb 2 oz beef": "1.125 pound | beef",
  "1 cup plus 2 tbsp sugar": "1.125 cup | sugar",
});

reads("packs and pieces with a size", {
  "2 (13.5 oz) cans coconut milk": "2 can x 13.5 ounce | coconut milk",
  "12 ounce jar roasted peppers": "1 jar x 12 ounce | roasted peppers",
  "2 6 oz trout fillets": "2 x 6 ounce | trout fillets",
  "2 200g steaks": "2 x 200 gram | steaks",
  "3 x 125g balls mozzarella": "3 ball x 125 gram | mozzarella",
  "two 14-ounce cans beans": "2 can x 14 ounce | beans",
  "1-14 oz can chickpeas": "1 can x 14 ounce | chickpeas",
  "2 cans (400 g) tomatoes": "2 can x 400 gram | canned tomatoes",
  "2 steaks (1 lb total)": "2 x 0.5 pound | steaks",
  "1-inch piece ginger": "1 piece x 1 inch | ginger",
  "8 6-inch tortillas": "8 | tortillas | 6-inch",
});

reads("numbers and units that belong to the name", {
  "150ml dry sherry": "150 milliliter | dry sherry",
  "90 g 70% chocolate": "90 gram | 70% chocolate",
  "500g 00 flour": "500 gram | 00 flour",
  "2% milk": " | 2% milk",
  "4 cloves": "4 | cloves",
  "4 ounces slab bacon": "4 ounce | slab bacon",
  "2 T-bone steaks": "2 | T-bone steaks",
  "1/0 cup rice": " | 1/0 cup rice",
});

reads("other ways to write a list", {
  "• 2 TBSP Oil": "2 tablespoon | Oil",
  "1 T sugar": "1 tablespoon | sugar",
  "1 t sugar": "1 teaspoon | sugar",
  "Flour: 200 g": "200 gram | Flour",
  "eggs x 2": "2 | eggs",
  "Juice of 1 lemon": "1 | lemon | juice",
  "Pinch of salt": "1 pinch | salt",
  "a few sprigs of thyme": "sprig | thyme | a few",
  "2 garlic cloves, minced": "2 clove | garlic | minced",
});

reads("names and notes", {
  "2 onions finely chopped": "2 | onions | finely chopped",
  "1 heaped tbsp chopped parsley": "1 tablespoon | parsley | heaped, chopped",
  "500 g minced beef": "500 gram | minced beef",
  "4 boneless, skinless chicken thighs": "4 | boneless, skinless chicken thighs",
  "1 cup chopped tomatoes": "1 cup | tomatoes | chopped",
  "1 tbsp lime, lemon or orange juice": "1 tablespoon | lime, lemon or orange juice",
  "3 tbsp or more vinegar": "3 tablespoon | vinegar",
  "1 loaf bread with walnuts": "1 loaf | bread with walnuts",
  "50 g butter (cold (from the fridge))": "50 gram | butter | cold (from the fridge)",
  "salt and pepper to taste": " | salt and pepper | to taste",
});

test("the whole amount multiplies out the packs, and takes the top of a range", () => {
  assert.equal(amountOf(parseIngredient("2 (13.5 oz) cans coconut milk")), { quantity: 27, unit: "ounce" });
  assert.equal(amountOf(parseIngredient("2-3 limes")), { quantity: 3, unit: null });
  assert.is(amountOf(parseIngredient("salt")), null);
});

test("what is optional is marked", () => {
  assert.is(parseIngredient("1 chili (optional)").optional, true);
  assert.is(parseIngredient("Optional: 1 chili").quantity, 1);
  assert.is(parseIngredient("1 chili").optional, undefined);
});

test.run();
