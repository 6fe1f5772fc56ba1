import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../testing/kitchen.ts";
import { amounts } from "./testing/recipes.ts";

async function stocked(items, options) {
  const kitchen = testKitchen(options);
  await kitchen.call("pantry_upsert", { items });
  return kitchen;
}

test("counting a food sets its amount, however its name and unit are spelled", async () => {
  const { call } = await stocked([{ name: "Tomatoes", quantity: 2, unit: "Each" }]);
  const { items } = await call("pantry_upsert", { items: [{ name: "tomato", quantity: 500, unit: "G" }] });
  assert.equal(amounts(items), ["500 gram tomato"]);
});

test("counting the same again writes nothing, and a stale count is refused", async () => {
  const items = [{ name: "rice", quantity: 1, unit: "kg" }];
  const { call, refusal } = await stocked(items);
  assert.is((await call("pantry_upsert", { items })).revision, 1);
  assert.is((await refusal("pantry_upsert", { items, expectedRevision: 0 })).code, "STALE_REVISION");
});

test("food that is added joins what is there, unless its date or an odd unit keeps it apart", async () => {
  const { call } = await stocked([{ name: "milk", quantity: 1, unit: "l", expiresAt: "2027-03-08" }]);
  const add = [
    { name: "Milk", quantity: 500, unit: "ml", expiresAt: "2027-03-08" },
    { name: "milk", quantity: 2, unit: "l", expiresAt: "2027-03-15" },
    { name: "milk", quantity: 1, unit: "churn", expiresAt: "2027-03-15" },
  ];
  assert.equal(amounts((await call("pantry_change", { add })).items), [
    "1.5 liter milk",
    "2 liter milk",
    "1 churn milk",
  ]);
});

test("what expires first is used first, and never more than there is", async () => {
  const { call } = await stocked([
    { name: "egg", quantity: 6, expiresAt: "2027-03-20" },
    { name: "egg", quantity: 2, expiresAt: "2027-03-06" },
  ]);
  const left = async (quantity) => amounts((await call("pantry_change", { use: [{ name: "eggs", quantity }] })).items);
  assert.equal(await left(3), ["5 egg", "0 egg"]);
  assert.equal(await left(50), ["0 egg", "0 egg"]);
});

test("using what is not there, or in a unit that cannot be compared, says so and undoes the rest", async () => {
  const { refusal } = await stocked([{ name: "rice", quantity: 1, unit: "sack" }]);
  const add = [{ name: "salt", quantity: 1, unit: "kg" }];
  assert.is((await refusal("pantry_change", { add, use: [{ name: "saffron" }] })).code, "NOT_FOUND");
  assert.match(
    (await refusal("pantry_change", { use: [{ name: "rice", quantity: 5, unit: "g" }] })).message,
    "by the sack",
  );
  assert.match((await refusal("pantry_change", {})).message, "Say what to change");
});

test("food is good through its use-by date in the household's time zone, and then is no stock", async () => {
  const kitchen = await stocked([{ name: "cream", quantity: 200, unit: "ml", expiresAt: "2027-02-09" }], {
    start: "2027-02-10T02:30:00Z",
  });
  await kitchen.call("prefs_set", { timeZone: "America/Los_Angeles" });
  assert.match((await kitchen.call("pantry_query")).speech, "Use soon: cream");
  kitchen.wait(6 * 60);
  assert.match((await kitchen.call("pantry_query", { q: "cream" })).speech, /no cream.*Expired: cream/);
  assert.equal((await kitchen.call("pantry_change", { removeExpired: true })).items, []);
});

test("a use-by instant ends at that instant", async () => {
  const kitchen = await stocked([{ name: "fish", quantity: 1, expiresAt: "2027-03-05T19:00:00+01:00" }]);
  const expired = async () => (await kitchen.call("pantry_query")).items[0].expired;
  assert.is(await expired(), false);
  kitchen.wait(60);
  assert.is(await expired(), true);
});

test("a food runs low at its mark, and a staple never does", async () => {
  const { call } = await stocked([
    { name: "flour", quantity: 1, unit: "kg", lowAt: 0.25 },
    { name: "salt", quantity: 0, unit: "g", lowAt: 10, staple: true },
  ]);
  const { items, speech } = await call("pantry_change", { use: [{ name: "flour", quantity: 800, unit: "g" }] });
  assert.equal(
    items.map(({ low }) => low),
    [true, false],
  );
  assert.match(speech, "Running low: flour.");
});

test("a food is found by its other name, and by its general sort", async () => {
  const { call } = await stocked(["courgettes", "basmati rice", "leek"].map((name) => ({ name, quantity: 1 })));
  assert.equal(amounts((await call("pantry_query", { q: "Zucchini" })).items), ["1 courgettes"]);
  assert.equal(amounts((await call("pantry_query", { q: "rice" })).items), ["1 basmati rice"]);
  assert.equal((await call("pantry_query", { householdId: "next door" })).items, []);
});

test("an impossible date, a negative amount and a blank name are refused by field", async () => {
  const { refusal } = testKitchen();
  for (const [field, value] of [
    ["expiresAt", "2027-02-30"],
    ["quantity", -1],
    ["quantity", 1e300],
    ["name", " \n"],
  ]) {
    const error = await refusal("pantry_upsert", { items: [{ name: "rice", quantity: 1, [field]: value }] });
    assert.match(error.message, `items.0.${field}`);
  }
});

test("the sample pantry fills gaps, and leaves real food alone", async () => {
  const { call } = await stocked([{ name: "eggs", quantity: 1 }]);
  const { items } = await call("pantry_import", { sample: true });
  assert.ok(items.length > 40);
  assert.equal(amounts(items.filter(({ name }) => name.startsWith("egg"))), ["1 eggs"]);
});

test("a file is imported whole or not at all", async () => {
  const { call, refusal } = testKitchen();
  assert.match((await refusal("pantry_import", { text: "name,qty\nrice,5\nleek,lots" })).message, 'Line 3: "lots"');
  assert.match((await refusal("pantry_import", {})).message, "either the file's text");
  const grocy = JSON.stringify([{ amount: 3, product: { name: "Leek" }, quantity_unit_stock: { name: "Piece" } }]);
  assert.equal(amounts((await call("pantry_import", { text: grocy })).items), ["3 Leek"]);
  const notes = Array.from({ length: 15 }, (_, at) => `Shelf ${at}`).join("\n");
  const { warnings, imported } = await call("pantry_import", { text: `name,qty,use by\n${notes}\nrice,5 kg,` });
  assert.equal([imported, warnings[0]], [1, "5 more lines were skipped."]);
});

test.run();
