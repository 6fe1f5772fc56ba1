import { test } from "uvu";
import * as assert from "uvu/assert";
import { readCatalogueCsv } from "./catalogue-file.ts";

const read = (text) =>
  readCatalogueCsv(text).products.map(({ food, quantity, unit, priceCents }) => [food, quantity, unit, priceCents]);

const CLEAN = [
  ["basmati rice", 1.5, "kilogram", 349],
  ["egg", 6, null, 185],
  ["passata", 1000, "gram", 90],
];

const SAVED = {
  "with commas": "name,size,unit,price\nBasmati rice,1.5,kg,3.49\nEggs,6,each,1.85\nPassata,1000,g,0.90",
  "with semicolons, a title and euros":
    "Prices;;\n\nPRODUKT;INHALT;PREIS\nBASMATI RICE;1,5 kg;3,49 €\n;;\nEGGS;6;EUR 1,85\nPASSATA;2 x 500 g;0,9",
  "with brands and sizes in the names":
    "Title\tPrice\nHilltop Basmati Rice 1.5kg\t£3.49\nEggs (6 pack)\t£1.85\nPassata 2x500g\t90p",
  "in cents, with a column for the food":
    "name|food|size|price_cents\nNo. 1|basmati rice|1.5 kg|349\nNo. 2|egg|6|185\nNo. 3|passata|1000 g|90",
};

for (const [how, text] of Object.entries(SAVED)) {
  test(`a price list saved ${how} reads like a clean one`, () => assert.equal(read(text), CLEAN));
}

test("a product whose food is not known is kept, with a warning, and is never taken for a look-alike", () => {
  const { products, warnings } = readCatalogueCsv("name,price\nVegan zorp butter,2\nVegan zorp butter,3");
  assert.equal(
    products.map(({ id, food }) => [id, food]),
    [
      ["vegan-zorp-butter", "Vegan zorp butter"],
      ["vegan-zorp-butter~2", "Vegan zorp butter"],
    ],
  );
  assert.match(warnings[0], "cannot tell which food is in Vegan zorp butter");
});

test("a product with no size is priced by its unit, with a warning", () => {
  const { products, warnings } = readCatalogueCsv("name,size,unit,price\nLeeks,n/a,kg,2");
  assert.equal([products[0].quantity, products[0].unit], [1, "kilogram"]);
  assert.match(warnings[0], "No size is given for Leeks");
});

test("a price that is missing, negative or ambiguous is named with its line", () => {
  assert.throws(() => read("name,size,price\nRice,1 kg,"), /Line 2: the price is missing/);
  assert.throws(() => read("name,price\nRice,-2"), /"-2" is not a price/);
  assert.throws(() => read("name;price\nSaffron;1.250"), /may mean 1250 or 1.25/);
  assert.throws(() => read("name,size,price\nRice,0,2"), /holds nothing/);
});

test.run();
