import { Random } from "@potwatch/scheduler";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { watched } from "../alarms/testing/watched.ts";
import { testKitchen } from "../testing/kitchen.ts";
import { allMeals } from "./meal-view.ts";
import { saveDinner } from "./testing/recipes.ts";

/** Day 0 is Friday 5 March, and the clock stands at 17:00. */
const day = (ahead) => new Date(Date.UTC(2027, 2, 5 + ahead)).toISOString().slice(0, 10);
const DAY_MINUTES = 1440;

function helpers(kitchen) {
  const change = (ahead, action, more) => kitchen.call("meal_change", { date: day(ahead), action, ...more });
  return {
    ...kitchen,
    change,
    refused: (ahead, action, more) => kitchen.refusal("meal_change", { date: day(ahead), action, ...more }),
    async plan(ahead, title, ingredients, more) {
      const recipeId = await saveDinner(kitchen, title, ingredients, more);
      await change(ahead, "add", { recipeId });
      return recipeId;
    },
    /** The grams of a food on the shopping list. */
    toBuy: async (food) =>
      (await kitchen.call("shop_list_get")).items.find(({ name }) => name.includes(food))?.quantity ?? 0,
    async serve(more) {
      await kitchen.call("meal_cook", more);
      await kitchen.call("cook_end", { outcome: "served" });
    },
  };
}

const home = () => helpers(testKitchen());
const dishesOf = ({ dishes }) => dishes.map(({ recipeId }) => recipeId);
const outline = ({ meals, otherMeals }) =>
  [...meals, ...otherMeals].map(({ date, meal, title }) => `${date.slice(8)} ${meal} ${title}`).sort();

test("further dishes and other meals are shopped for, while meals stays one dinner a day", async () => {
  const { plan, change, toBuy } = home();
  const stew = await plan(0, "Stew", ["400 g beef"]);
  const side = await plan(0, "Carrots", ["300 g carrots"]);
  const { meals, otherMeals } = await change(0, "add", { meal: "lunch", recipeId: stew, servings: 2 });
  assert.equal([meals.length, meals[0].recipeId, dishesOf(meals[0])], [1, stew, [stew, side]]);
  assert.equal([otherMeals[0].meal, await toBuy("beef")], ["lunch", 600]);
  assert.ok(await toBuy("carrot"));
  await change(0, "remove", { recipeId: side });
  await change(0, "remove", { meal: "lunch" });
  assert.equal([await toBuy("beef"), await toBuy("carrot")], [400, 0]);
});

test("a change that is already made writes nothing", async () => {
  const { plan, change } = home();
  const recipeId = await plan(1, "Stew", ["400 g beef"]);
  for (const [ahead, action, more] of [
    [1, "add", { recipeId }],
    [1, "set", { servings: 6, time: "19:00" }],
    [2, "leftovers"],
    [3, "out"],
    [1, "copy", { to: day(4) }],
    [0, "repeat_week"],
  ]) {
    assert.is((await change(ahead, action, more)).revision, (await change(ahead, action, more)).revision, action);
  }
});

test("a meal that was cooked ahead of its day is not planned again by a later change", async () => {
  const { plan, serve, call } = home();
  await plan(3, "Omelette", ["6 eggs"]);
  await serve({ date: day(3), now: true });
  const before = await call("meal_plan_get");
  await call("prefs_set", { allergies: ["eggs"], timeZone: "Asia/Tokyo" });
  const after = await call("meal_plan_get");
  assert.equal([after.revision, after.meals[0].cooked], [before.revision, true]);
});

test("a retry names what to soak as the first answer did, although the plan has changed since", async () => {
  const { plan, change } = home();
  await plan(1, "Bean stew", ["200 g dried black beans"]);
  const first = await change(2, "out", { requestId: "out" });
  await change(3, "out");
  assert.is(first.meals[0].ahead.length, 1);
  assert.equal(await change(2, "out", { requestId: "out" }), { ...first, replayed: true });
});

test("leftovers make their meal larger, follow it when it moves or is swapped, and warn when it goes", async () => {
  const { plan, change, toBuy, call } = home();
  await plan(1, "Stew", ["400 g beef"]);
  const { meals } = await change(3, "leftovers", { servings: 2 });
  assert.equal([meals[0].servings, meals[0].leftoverServings, await toBuy("beef")], [6, 2, 600]);
  assert.is((await change(1, "move", { to: day(2) })).otherMeals[0].leftoversOf.date, day(2));
  assert.match((await change(2, "move", { to: day(4) })).speech, "Stew is not cooked until Tuesday");
  assert.is(await toBuy("beef"), 400);
  await change(4, "move", { to: day(1) });
  const swapped = await change(1, "swap", { recipeId: "cottage-pie" });
  assert.equal([swapped.meals[0].servings, swapped.otherMeals[0].title], [6, "Cottage pie"]);
  await change(1, "unpin");
  assert.is((await call("meal_plan", { days: 4 })).meals[1].recipeId, "cottage-pie");
  assert.match((await change(1, "remove")).speech, "leftovers come from is no longer planned");
});

test("without its leftovers a meal is its own size again", async () => {
  const { plan, change, toBuy } = home();
  await plan(1, "Stew", ["400 g beef"]);
  await change(2, "leftovers", { meal: "lunch" });
  assert.is(await toBuy("beef"), 800);
  await change(2, "out", { meal: "lunch" });
  assert.is(await toBuy("beef"), 400);
});

test("leftovers keep three days and rice one; later ones are frozen, and thawed the evening before", async () => {
  const { plan, change, call, wait, refused } = home();
  assert.match((await refused(1, "leftovers")).message, "No meal is planned before then");
  await plan(0, "Stew", ["400 g beef"]);
  assert.equal((await change(3, "leftovers")).otherMeals[0].warnings, []);
  assert.match((await change(3, "move", { to: day(4) })).speech, "Leftovers keep 3 days in the fridge, so freeze");
  await plan(5, "Pilaf", ["300 g white rice"]);
  assert.match((await change(7, "leftovers")).speech, "Cooked rice keeps 1 day");
  assert.match((await refused(2, "leftovers", { from: day(5) })).message, "must come after");
  wait(3 * DAY_MINUTES);
  assert.equal((await call("meal_plan_get")).tonight, ["For tomorrow: Stew. Thaw the leftovers in the fridge."]);
});

test("a move onto a meal exchanges the two, and a copy onto one asks first", async () => {
  const { plan, change, refused } = home();
  await plan(0, "Stew", ["400 g beef"]);
  await change(1, "out");
  assert.equal(outline(await change(0, "move", { to: day(1) })), ["05 dinner Eating out", "06 dinner Stew"]);
  assert.is((await refused(1, "copy", { to: day(0) })).code, "MEAL_IN_THE_WAY");
  await change(1, "copy", { to: day(0), replace: true });
  const copied = await change(1, "copy", { toMeal: "lunch" });
  assert.equal(outline(copied), ["05 dinner Stew", "06 dinner Stew", "06 lunch Stew"]);
});

test("last week is repeated with its leftovers, round what is pinned and without what now breaks an allergy", async () => {
  const { plan, change, call, wait, serve } = home();
  await plan(0, "Stew", ["400 g beef"]);
  await change(1, "leftovers");
  await plan(2, "Satay", ["100 g peanuts"]);
  await plan(3, "Soup", ["4 leeks"]);
  await serve();
  wait(7 * DAY_MINUTES);
  await call("prefs_set", { allergies: ["peanuts"] });
  await change(10, "out");
  const week = await change(0, "repeat_week");
  assert.equal(outline(week), ["12 dinner Stew", "13 dinner Stew", "15 dinner Eating out"]);
  assert.equal([week.meals[0].cooked, week.meals[0].servings, week.otherMeals[0].leftoversOf.date], [false, 8, day(7)]);
  assert.match(week.speech, "Satay and Soup");
});

test("a meal left over from last week cannot be moved to a day to come past a new allergy", async () => {
  const { plan, call, refusal, wait } = home();
  await plan(0, "Satay", ["100 g peanuts"]);
  wait(2 * DAY_MINUTES);
  await call("prefs_set", { allergies: ["peanuts"] });
  assert.is((await refusal("meal_change", { date: day(0), action: "move", to: day(3) })).code, "ALLERGEN_CONFLICT");
});

test("one call cooks every dish at the meal's time and servings, and settles that meal and no other", async () => {
  const { plan, change, call, toBuy } = home();
  await call("prefs_set", { timeZone: "Europe/Berlin", mealTimes: { dinner: "19:30" } });
  const stew = await plan(0, "Stew", ["400 g beef"]);
  await change(0, "copy", { to: day(1) });
  const side = await plan(1, "Carrots", ["300 g carrots"]);
  await change(2, "leftovers", { servings: 1 });
  const session = await call("meal_cook", { date: day(1) });
  assert.is(Date.parse(session.targetServeAt), Date.parse("2027-03-06T19:30:00+01:00"));
  assert.is((await call("meal_cook", { date: day(1) })).sessionId, session.sessionId);
  const [{ servings, recipeIds }] = (await call("cook_sessions")).sessions;
  assert.equal([servings, recipeIds], [5, [stew, side]]);
  await call("cook_end", { outcome: "served" });
  const cooked = async () => (await call("meal_plan_get")).meals.map((meal) => meal.cooked);
  assert.equal(await cooked(), [false, true]);
  await call("cook_undo", { sessionId: session.sessionId });
  assert.equal([await cooked(), await toBuy("beef")], [[false, false], 900]);
});

test("a menu is planned and cooked with its courses, for the meal's servings", async () => {
  const { change, call } = home();
  const [meal] = (await change(2, "swap", { menuId: "roast-dinner", servings: 6, time: "14:00" })).meals;
  const outlineOf = ({ steps }) => steps.map(({ id, start, text }) => [id, start, text]).sort();
  const direct = await home().call("cook_plan", {
    menuId: "roast-dinner",
    servings: 6,
    serveAt: `${day(2)}T14:00:00Z`,
  });
  assert.is(meal.recipeId, "roast-turkey");
  assert.equal(
    outlineOf(await call("meal_cook", { date: day(2) })).map(([id, , text]) => [id, text]),
    outlineOf(direct).map(([id, , text]) => [id, text]),
  );
});

test("a meal for a day that is cooked is a question, and the cooked one stays", async () => {
  const { plan, change, refused, serve, refusal } = home();
  await plan(0, "Stew", ["400 g beef"]);
  await serve();
  for (const [action, more] of [
    ["swap"],
    ["swap", { recipeId: "shakshuka" }],
    ["add", { recipeId: "shakshuka" }],
    ["out"],
  ]) {
    assert.match((await refused(0, action, more)).message, "Stew, is already cooked. Replace it, or choose another");
  }
  assert.match((await refusal("meal_cook")).message, "already cooked");
  assert.is((await change(0, "swap", { recipeId: "shakshuka", replace: true })).meals[0].title, "Shakshuka");
});

test("cards and list follow the household's servings, but for a meal with its own, and cards follow the pantry", async () => {
  const { plan, change, call, toBuy } = home();
  await plan(0, "Stew", ["400 g beef"]);
  await change(0, "copy", { to: day(1), servings: 1 });
  await call("prefs_set", { servings: 6 });
  const { meals } = await call("meal_plan_get");
  assert.equal([meals.map(({ servings }) => servings), await toBuy("beef")], [[6, 1], 700]);
  assert.match(meals[0].mediaCard.subtitle, "serves 6");
  await call("pantry_upsert", { items: [{ name: "beef", quantity: 600, unit: "g" }] });
  assert.equal(
    (await call("meal_plan_get")).meals.map(({ why }) => why),
    ["You chose it. You have all the main ingredients.", "You chose it."],
  );
});

test("a new allergy takes a side from its meal, and a main dish with its leftovers", async () => {
  const { plan, change, call } = home();
  const stew = await plan(0, "Stew", ["400 g beef"]);
  await plan(0, "Nut salad", ["50 g peanuts"]);
  await plan(1, "Satay", ["100 g peanuts"]);
  await change(2, "leftovers");
  assert.equal(
    new Set((await call("prefs_set", { allergies: ["peanuts"] })).droppedMeals),
    new Set(["Nut salad", "Satay"]),
  );
  const { meals, otherMeals } = await call("meal_plan_get");
  assert.equal([meals.map(dishesOf), otherMeals], [[[stew]], []]);
  for (const tool of ["meal_plan", "kitchen_run"]) assert.match((await call(tool)).speech, "allergy to peanuts");
});

test("removing a planned recipe warns, and takes it out of the plan and the list", async () => {
  const { plan, call, toBuy } = home();
  const recipeId = await plan(1, "Stew", ["400 g beef"]);
  assert.match((await call("recipe_remove", { recipeId })).warnings[0], "was in the meal plan");
  assert.equal([(await call("meal_plan_get")).meals, await toBuy("beef")], [[], 0]);
});

test("the plan and the list follow an edited recipe, and warn if it now breaks an allergy", async () => {
  const kitchen = home();
  const id = await kitchen.plan(1, "Stew", ["400 g beef"]);
  await kitchen.call("prefs_set", { allergies: ["peanuts"] });
  await saveDinner(kitchen, "Big stew", ["900 g beef"], { id });
  assert.equal([(await kitchen.call("meal_plan_get")).meals[0].title, await kitchen.toBuy("beef")], ["Big stew", 900]);
  await saveDinner(kitchen, "Big stew", ["900 g beef", "50 g peanuts"], { id });
  assert.match((await kitchen.call("meal_plan_get")).meals[0].warnings[0], "breaks the allergy to peanuts");
  assert.is((await kitchen.refusal("meal_cook", { date: day(1) })).code, "ALLERGEN_CONFLICT");
});

test("after any changes, the list holds each serving of each meal once, leftovers included", async () => {
  const kitchen = home();
  const recipeId = await saveDinner(kitchen, "Stew", ["400 g beef"]);
  const random = new Random(7);
  const any = (choices) => choices[random.below(choices.length)];
  const [aDay, aMeal] = [() => day(random.below(3)), () => any(["lunch", "dinner"])];
  for (let turn = 0; turn < 80; turn++) {
    const elsewhere = { to: aDay(), toMeal: aMeal(), replace: any([true, false]) };
    const [action, more] = any([
      ["swap", { recipeId }],
      ["leftovers"],
      ["leftovers", { servings: 1 }],
      ["set", { servings: any([2, 3, 5]) }],
      ["move", elsewhere],
      ["copy", elsewhere],
      [any(["remove", "out"])],
    ]);
    await kitchen
      .call("meal_change", { date: aDay(), meal: aMeal(), action, ...more })
      .catch((error) => assert.ok(error.code, error.stack));
    const meals = allMeals(await kitchen.call("meal_plan_get"));
    const isFed = ({ leftoversOf }, at) =>
      meals.slice(0, at).some(({ date, meal }) => date === leftoversOf?.date && meal === leftoversOf.meal);
    const eaters = meals.map((meal, at) =>
      meal.kind === "cooking" || isFed(meal, at) ? meal.servings - (meal.leftoverServings ?? 0) : 0,
    );
    assert.is(await kitchen.toBuy("beef"), 100 * eaters.reduce((sum, each) => sum + each, 0), `turn ${turn}`);
  }
});

test("a change that lacks what it needs is refused by name", async () => {
  const { plan, refused, change, refusal } = home();
  await plan(0, "Stew", ["400 g beef"]);
  await change(1, "out");
  for (const [action, more, message] of [
    ["add", {}, "recipeId or menuId"],
    ["move", {}, "to or toMeal"],
    ["set", {}, "servings, time or note"],
    ["set", { time: "25:00" }, "18:30"],
    ["move", { to: day(-1) }, "between today"],
    ["out", { recipeId: "shakshuka" }, "cannot be given"],
    ["swap", { menuId: "nothing" }, "menu"],
    ["repeat_week", { to: day(400) }, "between today"],
  ]) {
    assert.match((await refused(0, action, more)).message, message);
  }
  assert.match((await refusal("meal_cook", { date: day(1) })).message, "Nothing is cooked for that meal");
});

for (const [ingredient, method, said] of [
  ["200 g dried black beans", "Simmer for 90 minutes.", "Soak the dried black beans overnight."],
  ["200 g dried black beans", "There is no need to soak them. Simmer for 2 hours.", undefined],
  ["1 can black beans", "Simmer for 10 minutes.", undefined],
  ["200 g dried lentils", "Simmer for 20 minutes.", undefined],
  ["100 g cashews, soaked overnight", "Blend.", "Soak the cashews overnight."],
  ["1 sheet frozen puff pastry, thawed", "Bake for 20 minutes at 200 °C.", /^Thaw the .*puff pastry/],
  ["200 g frozen peas", "Boil for 3 minutes.", undefined],
  ["300 g shrimp, thawed if frozen", "Fry for 3 minutes.", undefined],
  ["4 frozen cod fillets", "Bake from frozen for 25 minutes at 200 °C.", undefined],
  ["500 g chicken thighs", "Marinate the chicken overnight.", /^Begin this step: Marinate/],
]) {
  test(`the evening before "${ingredient}" and "${method}"`, async () => {
    const { plan, call } = home();
    await plan(1, "Supper", [ingredient], { instructions: [method] });
    const { ahead } = (await call("meal_plan_get")).meals[0];
    if (said) assert.match(ahead.join(), said);
    else assert.equal(ahead, []);
  });
}

test("a frozen lot is thawed only for the meal that takes it, and a large one days ahead", async () => {
  const { plan, call } = home();
  const items = [
    { name: "frozen beef", quantity: 400, unit: "g" },
    { name: "frozen turkey", quantity: 6, unit: "kg" },
  ];
  await call("pantry_upsert", { items });
  await plan(1, "Stew", ["400 g beef"]);
  await plan(2, "Pie", ["400 g beef"]);
  await plan(3, "Roast", ["6 kg turkey"]);
  const { plan: recalled, speech } = await call("session_recall");
  assert.equal(recalled.tonight, [
    "For tomorrow: Stew. Thaw the beef in the fridge.",
    "For Monday: Roast. Thaw the turkey in the fridge, which takes about 3 days.",
  ]);
  assert.equal(recalled.meals[1].ahead, []);
  assert.match(speech, "Thaw the beef");
});

test(
  "the reminder rings once at seven the evening before, in the household's zone, and ends when the meal goes",
  watched(async (kitchen) => {
    const { plan, change, call, pass, hook, home } = helpers(kitchen);
    await plan(0, "Today's beans", ["200 g dried white beans"]);
    await plan(1, "Hummus", ["200 g dried chickpeas"]);
    await plan(2, "Stew", ["400 g beef"]);
    await call("prefs_set", { timeZone: "Europe/Berlin" });
    await pass(59 * 60);
    assert.equal(home.ringing(), []);
    await pass(60);
    await pass(120);
    assert.equal(
      hook.heard.map(({ body }) => JSON.parse(body)).map(({ kind, title, text }) => [kind, title, text]),
      [["ahead", "Tonight, for Hummus", "Soak the dried chickpeas overnight."]],
    );
    await change(1, "remove");
    await pass(1);
    assert.equal(home.ringing(), []);
  }),
);

test.run();
