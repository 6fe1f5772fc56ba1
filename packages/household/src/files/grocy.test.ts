import { test } from "uvu";
import * as assert from "uvu/assert";
import { readGrocyStock } from "./grocy.ts";

const STOCK = JSON.stringify([
  {
    amount: "750",
    best_before_date: "2999-12-31",
    product: { name: "Rice", qu_id_stock: "5", min_stock_amount: "200" },
  },
  { amount: 6, best_before_date: "2027-03-19", product: { name: "Eggs", qu_id_stock: 2, min_stock_amount: 0 } },
]);
const UNITS = JSON.stringify([
  { id: 2, name: "Piece" },
  { id: "5", name: "Gram" },
]);

test("Grocy's stock is read with its units, dates and minimum amounts", () => {
  assert.equal(readGrocyStock(STOCK, UNITS).counts, [
    { name: "Rice", quantity: 750, unit: "gram", expiresAt: null, lowAt: 200 },
    { name: "Eggs", quantity: 6, unit: null, expiresAt: "2027-03-19", lowAt: null },
  ]);
});

test("without the list of units, they are not guessed", () => {
  const { counts, warnings } = readGrocyStock(STOCK, undefined);
  assert.is(counts[0].unit, "grocy unit 5");
  assert.match(warnings[0], "does not name the units of Rice and Eggs");
});

test("a file that is cut short, is something else or has a bad date says which", () => {
  assert.throws(() => readGrocyStock(STOCK.slice(0, 50), UNITS), /broken or cut short/);
  assert.throws(() => readGrocyStock(UNITS, UNITS), /Entry 1 has no valid amount/);
  assert.throws(() => readGrocyStock(STOCK.replace("03-19", "13-19"), UNITS), /Entry 2: "2027-13-19" is not a date/);
});

test.run();
