import { test } from "uvu";
import * as assert from "uvu/assert";
import { convertAmount } from "./convert.ts";
import { parseQuantity } from "./quantity.ts";
import { parseUnit } from "./units.ts";

const convert = (quantity: number, unit: string | null, to: string | null, food?: string) =>
  convertAmount({ quantity, unit }, to, food);

test("weights and volumes convert exactly among themselves", () => {
  assert.is(convert(3, "teaspoon", "tablespoon"), 1);
  assert.is(convert(1.2, "kg", "gram"), 1200);
  assert.is(convert(16, "ounce", "pound"), 1);
});

test("cups, pieces and portions meet through the food's weight", () => {
  assert.is(convert(2, "cup", "gram", "white rice"), 370);
  assert.is(convert(300, "gram", null, "Onions"), 2);
  assert.is(convert(2, "tin", "gram", "chopped tomatoes"), 800);
  assert.is(convert(2.54, "centimeter", "inch", "ginger"), 1);
  assert.is(convert(3, "each", null), 3);
});

test("what the table cannot tell is not guessed", () => {
  assert.is(convert(1, "cup", "gram", "zorblax"), null);
  assert.is(convert(1, null, "gram", "flour"), null);
  assert.is(convert(1, "bucket", "gram", "flour"), null);
});

test("units and numbers are read as people type them", () => {
  assert.equal(["G", "Litres", "fl. oz.", "Each", "bucket"].map(parseUnit), [
    "gram",
    "liter",
    "fluid ounce",
    null,
    undefined,
  ]);
  assert.equal(["1½", " 1,25 ", "1,200", "1 000", "two", "2 eggs", ""].map(parseQuantity), [
    1.5,
    1.25,
    1200,
    1000,
    2,
    null,
    null,
  ]);
});

test("a dozen is twelve pieces", () => {
  assert.is(convertAmount({ quantity: 2, unit: "Dozen" }, null, "eggs"), 24);
  assert.is(convertAmount({ quantity: 6, unit: null }, "dozen", "eggs"), 0.5);
});

test.run();
