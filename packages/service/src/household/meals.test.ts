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
  const buns = await saveDinner(kitchen, "Grandma's finest", ["300 g flour", "100 g sugar", "2 carrots"], { tags: [] });
  await kitchen.call("recipe_mark", { recipeId: buns, favourite: true });
  const mystery = await saveDinner(kitchen, "Leeks with zorp", ["4 leeks", "1 tbsp zorp"]);
  await kitchen.call("pantry_upsert", { items: [{ name: "leek", quantity: 40 }] });
  await kitchen.call("prefs_set", { allergies: ["peanuts"] });
  const plan = await kitchen.call("meal_plan", { days: 14 });
  assert.is(plan.meals[0].recipeId, own);
  assert.not.ok([cake, buns, mystery].some((id) => idsOf(plan).includes(id)));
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

test("a main dish gets the side that it lacks, unless it is a meal by itself or the household wants none", async () => {
  const sidesFor = async (title, ingredients, prefs = {}) => {
    const kitchen = testKitchen();
    const recipeId = await saveDinner(kitchen, title, ingredients);
    await kitchen.call("recipe_mark", { recipeId, favourite: true });
    await kitchen.call("prefs_set", prefs);
    const [{ dishes }] = (await kitchen.call("meal_plan", { days: 1 })).meals;
    assert.is(dishes[0].recipeId, recipeId);
    return dishes
      .slice(1)
      .map((dish) => dish.recipeId)
      .join();
  };
  assert.is(await sidesFor("Lamb curry", ["600 g lamb", "2 onions", "1 tbsp flour"]), "steamed-rice");
  assert.match(await sidesFor("Pork chops", ["4 pork chops"]), "potato");
  assert.match(await sidesFor("Cheesy pasta", ["400 g penne", "200 g cheddar"]), /salad|beans|broccoli/);
  assert.is(
    await sidesFor("Pork chops", ["4 pork chops"], { allergies: ["dairy", "gluten"], avoid: ["potato"] }),
    "steamed-rice",
  );
  assert.is(await sidesFor("Risotto", ["300 g risotto rice", "400 g mushrooms"]), "");
  assert.is(await sidesFor("Pork chops", ["4 pork chops"], { addSides: false }), "");
});

test("a weekday's minutes hold by the schedule that cooking then has, whatever the author claims", async () => {
  const kitchen = testKitchen();
  const { call } = kitchen;
  const instructions = ["Bake the pork for 28 minutes at 200 °C."];
  const recipeId = await saveDinner(kitchen, "Quick pork", ["4 pork chops"], { instructions, totalSeconds: 600 });
  await call("recipe_mark", { recipeId, favourite: true });
  await call("prefs_set", { dinnerMinutes: { friday: 30, saturday: 35, monday: 25 } });
  const { meals, notes } = await call("meal_plan", { days: 4 });
  assert.equal([meals[2].recipeId, notes], [recipeId, []]);
  for (const [at, most] of [
    [0, 30],
    [1, 35],
    [3, 25],
  ]) {
    const { now, serveAt } = await call("meal_cook", { date: meals[at].date });
    assert.ok(meals[at].estimatedMinutes <= most && Date.parse(serveAt) - Date.parse(now) <= (most + 0.5) * 60_000);
    await call("cook_end", { outcome: "abandoned" });
  }
  await call("prefs_set", { dinnerMinutes: { sunday: 5 } });
  const hurried = await call("meal_plan", { days: 3 });
  assert.match(hurried.notes.join(), "For 1 day, no dinner was found within the minutes");
  assert.match(hurried.meals[2].warnings.join(), "a Sunday allows 5");
});

test("a favourite is preferred, until it has just been cooked, also outside any plan", async () => {
  const { call, wait } = testKitchen();
  const recipeId = "mushroom-risotto";
  await call("recipe_mark", { recipeId, favourite: true });
  const first = async () => (await call("meal_plan", { days: 1, startDate: "2027-04-10" })).meals[0];
  assert.equal([(await first()).recipeId, (await first()).why], [recipeId, "It is a favourite."]);
  await call("meal_change", { date: "2027-04-10", action: "remove" });
  wait(30 * 24 * 60);
  await call("cook_plan", { dishes: [recipeId] });
  await call("cook_end", { outcome: "served" });
  assert.is.not((await first()).recipeId, recipeId);
});

test("breakfast and lunch are planned when the household wishes, beside the dinners", async () => {
  const kitchen = testKitchen();
  const toast = await saveDinner(kitchen, "Toast", ["4 slices bread"], { tags: ["breakfast"] });
  await kitchen.call("recipe_mark", { recipeId: toast, favourite: true });
  await kitchen.call("prefs_set", { dailyMeals: ["breakfast", "lunch", "dinner"] });
  const { meals, otherMeals } = await kitchen.call("meal_plan", { days: 2 });
  assert.equal(
    otherMeals.map(({ meal }) => meal),
    ["breakfast", "lunch", "breakfast", "lunch"],
  );
  assert.equal([meals.length, otherMeals[0].dishes[0].recipeId], [2, toast]);
});

test("another request is answered while a plan is being made", async () => {
  const { service } = testKitchen();
  const order = [];
  const planning = service.call("meal_plan", { days: 14 }).then(() => order.push("plan"));
  await new Promise(setImmediate);
  await service.call("pantry_upsert", { items: [{ name: "leek", quantity: 1 }] }).then(() => order.push("pantry"));
  await planning;
  assert.equal([order, (await service.call("meal_plan_get", {})).meals.length], [["pantry", "plan"], 14]);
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
