import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../testing/kitchen.ts";
import { saveDinner } from "./testing/recipes.ts";

const idsOf = ({ meals }) => meals.map(({ recipeId }) => recipeId);
const foodsOf = ({ meals }) => meals.flatMap(({ ingredients }) => ingredients.map(({ name }) => name)).join();

test("a fortnight has fourteen different dinners, each with its reason, and no feast among them", async () => {
  const plan = await testKitchen().call("meal_plan", { days: 14 });
  assert.equal([plan.source, new Set(idsOf(plan)).size, plan.notes], ["local", 14, []]);
  assert.ok(plan.meals.every(({ why, tags }) => why !== "" && tags.includes("main") && !tags.includes("holiday")));
});

test("three days over the end of summer time are three dates, once each", async () => {
  const { call } = testKitchen({ start: "2026-10-23T22:30:00Z" });
  await call("prefs_set", { timeZone: "Europe/Berlin" });
  const { meals } = await call("meal_plan", { days: 3 });
  assert.equal(
    meals.map(({ date }) => date),
    ["2026-10-24", "2026-10-25", "2026-10-26"],
  );
});

test("today is the household's day, not that of Greenwich", async () => {
  const { call } = testKitchen({ start: "2027-02-10T02:30:00Z" });
  await call("prefs_set", { timeZone: "America/Los_Angeles" });
  assert.is((await call("meal_plan", { days: 1 })).meals[0].date, "2027-02-09");
});

test("what is about to expire is cooked first, and what has expired is not counted on", async () => {
  const firstDinner = async (expiresAt) => {
    const { call } = testKitchen();
    await call("pantry_upsert", { items: [{ name: "salmon fillet", quantity: 500, unit: "g", expiresAt }] });
    return (await call("meal_plan", { days: 3, goal: "use_expiring" })).meals[0];
  };
  assert.match((await firstDinner("2027-03-05")).why, "uses salmon fillet before the use-by date");
  assert.not.match((await firstDinner("2027-03-04")).why, "salmon");
});

test("the plan keeps to the diet, the dislikes and the kitchen, and leans to a favourite cuisine", async () => {
  const { call } = testKitchen();
  await call("prefs_set", {
    diet: ["Vegetarian"],
    avoid: ["mushrooms"],
    cuisineBias: ["Indian"],
    kitchen: { ovens: [] },
  });
  const plan = await call("meal_plan", { days: 7 });
  assert.not.match(foodsOf(plan), /chicken|beef|pork|salmon|tuna|mushroom/);
  assert.match(plan.meals[0].why, "You like Indian food.");
  for (const recipeId of idsOf(plan)) {
    assert.ok((await call("recipe_get", { recipeId })).recipe.steps.every((step) => !step.ovenCelsius));
  }
});

test("the household's own dinners are planned, but not its cakes, nor what it cannot vouch for", async () => {
  const kitchen = testKitchen();
  const own = await saveDinner(kitchen, "Leek soup", ["4 leeks"]);
  const cake = await saveDinner(kitchen, "Leek cake", ["4 leeks"], { tags: [] });
  const mystery = await saveDinner(kitchen, "Leeks with zorp", ["4 leeks", "1 tbsp zorp"]);
  await kitchen.call("pantry_upsert", { items: [{ name: "leek", quantity: 40 }] });
  await kitchen.call("prefs_set", { allergies: ["peanuts"] });
  const plan = await kitchen.call("meal_plan", { days: 14 });
  assert.is(plan.meals[0].recipeId, own);
  assert.not.ok(idsOf(plan).includes(cake) || idsOf(plan).includes(mystery));
});

test("it says so when too few recipes qualify, or none", async () => {
  const { call, refusal } = testKitchen();
  await call("prefs_set", { diet: ["vegan"], allergies: ["nuts", "gluten", "soy", "legumes"] });
  const few = await call("meal_plan", { days: 14 });
  assert.is(few.meals.length, 14);
  assert.match(few.speech, /^Too few recipes qualify/);
  await call("prefs_set", { kitchen: { equipment: {}, ovens: [] }, avoid: ["salt"] });
  assert.match((await call("meal_plan")).speech, /^No recipe suits/);
  assert.match((await refusal("meal_change", { date: "2027-03-05", action: "swap" })).message, "No other recipe");
});

test("a modest budget is met with cheaper dinners, all different", async () => {
  const { call } = testKitchen();
  const budgetCents = Math.round((await call("kitchen_run", { days: 5 })).cart.totalCents * 0.8);
  const run = await call("kitchen_run", { days: 5, budgetCents });
  assert.ok(run.cart.totalCents <= budgetCents);
  assert.equal([new Set(idsOf(run)).size, run.notes], [5, []]);
  assert.match(run.meals[0].why, "keeps the cost down");
});

test("a tight budget repeats some meals and says so, and an impossible one says what the plan costs", async () => {
  const { call } = testKitchen();
  const tight = await call("kitchen_run", { days: 6, budgetCents: 5000 });
  assert.ok(tight.cart.totalCents <= 5000);
  assert.ok(new Set(idsOf(tight)).size > 1);
  assert.match(tight.speech, "Some meals repeat");
  await call("prefs_set", { budgetCents: 100 });
  assert.match((await call("meal_plan", { days: 3 })).notes.join(), "No plan was found within the budget of $1.00");
});

test("each swap offers another dinner, and a pinned one outlasts a new plan", async () => {
  const { call } = testKitchen();
  const offered = idsOf(await call("meal_plan", { days: 3 }));
  const day = { date: "2027-03-06" };
  for (let swap = 0; swap < 3; swap++) offered.push(idsOf(await call("meal_change", { ...day, action: "swap" }))[1]);
  assert.is(new Set(offered).size, 6);
  await call("meal_change", { ...day, action: "pin" });
  assert.is(idsOf(await call("meal_plan", { days: 3 }))[1], offered.at(-1));
  await call("meal_change", { ...day, action: "unpin" });
  assert.is.not(idsOf(await call("meal_plan", { days: 3 }))[1], offered.at(-1));
  assert.is((await call("meal_change", { ...day, action: "remove" })).meals.length, 2);
});

test("a dish chosen by hand may break a diet, with a warning, but not an allergy", async () => {
  const kitchen = testKitchen();
  const choice = {
    date: "2027-03-05",
    action: "swap",
    recipeId: await saveDinner(kitchen, "Pesto chicken", ["400 g chicken", "50 g pesto"]),
  };
  await kitchen.call("prefs_set", { diet: ["vegetarian"] });
  assert.match((await kitchen.call("meal_change", choice)).speech, "Chicken does not suit the diet");
  await kitchen.call("prefs_set", { allergies: ["nuts"] });
  assert.is((await kitchen.refusal("meal_change", choice)).code, "ALLERGEN_CONFLICT");
});

test("next week differs from the last", async () => {
  const kitchen = testKitchen();
  const first = idsOf(await kitchen.call("meal_plan"));
  kitchen.wait(7 * 24 * 60);
  assert.equal(
    idsOf(await kitchen.call("meal_plan")).filter((id) => first.includes(id)),
    [],
  );
});

test("days that are past or unplanned, and recipes that do not exist, are refused", async () => {
  const { refusal } = testKitchen();
  const refused = async (name, input) => (await refusal(name, input)).code;
  assert.is(await refused("meal_plan", { days: 15 }), "INVALID_INPUT");
  assert.is(await refused("meal_plan", { startDate: "2027-03-04" }), "INVALID_INPUT");
  assert.is(await refused("meal_change", { date: "2027-03-04", action: "swap" }), "INVALID_INPUT");
  assert.is(await refused("meal_change", { date: "2027-03-05", action: "remove", recipeId: "dal" }), "INVALID_INPUT");
  assert.is(await refused("meal_change", { date: "2027-03-05", action: "pin" }), "NOT_FOUND");
  assert.is(await refused("meal_change", { date: "2027-03-05", action: "swap", recipeId: "nothing" }), "NOT_FOUND");
});

test.run();
