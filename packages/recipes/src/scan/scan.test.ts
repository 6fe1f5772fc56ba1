import { test } from "uvu";
import * as assert from "uvu/assert";
import { isGarbled, mended, passagesOf } from "./index.ts";

/** Reads a page drawn in letters, each half as wide as the type is tall. */
function read(page) {
  const words = page.split("\n").flatMap((row, at) =>
    [...row.matchAll(/\S+/g)].map(({ 0: text, index }) => ({
      text,
      left: 5 * index,
      right: 5 * (index + text.length),
      baseline: 13 * at,
      size: 10,
    })),
  );
  return passagesOf(words).map(({ text }) => text);
}

test("a list in two columns is read down each, before the heading under them", () => {
  const page = `
Ingredients
200 g red lentils        2 tbsp tahini
1 onion                  salt and pepper

Method
Fry the onion, add the lentils and sim-
mer until they are soft.

                  112`;
  assert.equal(read(page), [
    ...["Ingredients", "200 g red lentils", "1 onion", "2 tbsp tahini", "salt and pepper", "Method"],
    "Fry the onion, add the lentils and simmer until they are soft.",
  ]);
});

test("amounts that stand in a row of their own stay with their foods", () => {
  assert.equal(read("200 g     plain flour\n2         large eggs"), ["200 g plain flour", "2 large eggs"]);
});

test("a wrapped ingredient is joined, and one with no amount is not", () => {
  const page =
    "2 tbsp olive oil, plus\nextra for the tin\n1 large onion, finely\nchopped\n400 g canned tomatoes\nsea salt";
  assert.equal(read(page), [
    "2 tbsp olive oil, plus extra for the tin",
    "1 large onion, finely chopped",
    "400 g canned tomatoes",
    "sea salt",
  ]);
});

test("the usual misreadings of an amount are mended, and what cannot be is doubted", () => {
  const lines = ["I onion", "« l ½ Ib beef", "¼tsp salt", "8 0z feta", "250 mi milk", "I like it hot"];
  assert.equal(lines.map(mended), [
    "1 onion",
    "• 1½ lb beef",
    "¼ tsp salt",
    "8 oz feta",
    "250 ml milk",
    "I like it hot",
  ]);
  assert.equal(["% cup milk", "1Y2 tsp salt", "1 cup 2% milk"].map(isGarbled), [true, true, false]);
});

test.run();
