import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../testing/kitchen.ts";
import { saveDinner } from "./testing/recipes.ts";

test("a new household has one cook, four burners, a microwave and an oven with two shelves", async () => {
  const { kitchen } = (await testKitchen().call("prefs_get", { householdId: "anyone" })).prefs;
  assert.equal(
    [kitchen.cooks, kitchen.equipment, kitchen.ovens],
    [1, { burner: 4, microwave: 1 }, [{ shelves: 2, celsius: null }]],
  );
});

test("only the fields that are given change, and a budget can be taken away again", async () => {
  const { call } = testKitchen();
  await call("prefs_set", { diet: ["Vegan"], allergies: ["Dairy", "dairy"], budgetCents: 4000, kitchen: { cooks: 2 } });
  const { prefs } = await call("prefs_set", { servings: 3, kitchen: { ovens: [] }, unset: ["budgetCents"] });
  assert.equal([prefs.diet, prefs.allergies, prefs.servings, prefs.budgetCents], [["vegan"], ["dairy"], 3, null]);
  assert.equal([prefs.kitchen.cooks, prefs.kitchen.ovens], [2, []]);
});

test("a diet that cannot be checked is kept, with a warning", async () => {
  const { call } = testKitchen();
  assert.equal((await call("prefs_set", { diet: ["Omnivore", "no beef"] })).warnings, []);
  await call("prefs_set", { diet: ["keto"] });
  const { warnings, speech } = await call("prefs_get");
  assert.match(warnings[0], "does not know keto");
  assert.match(speech, warnings[0]);
});

test("an allergy that names nothing known is warned of, as it may be a slip", async () => {
  const allergies = ["penuts", "Dairy", "kiwi", "severe nut allergy", "citrus", "coeliac", "tree nuts"];
  const { warnings } = await testKitchen().call("prefs_set", { allergies });
  assert.match(warnings.join(), /^Potwatch does not know penuts as a food or allergen/);
});

test("equipment and time zones are spelled as the rest of Potwatch spells them", async () => {
  const { call, refusal } = testKitchen();
  const { prefs } = await call("prefs_set", { timeZone: "europe/berlin", kitchen: { equipment: { Burners: 2 } } });
  assert.equal([prefs.timeZone, prefs.kitchen.equipment], ["Europe/Berlin", { burner: 2 }]);
  assert.match((await refusal("prefs_set", { kitchen: { equipment: { oven: 2 } } })).message, "fields of their own");
});

test("a time zone or currency that does not exist is refused", async () => {
  const { refusal } = testKitchen();
  assert.match((await refusal("prefs_set", { timeZone: "Mars/Olympus" })).message, "such as Europe/Berlin");
  assert.match((await refusal("prefs_set", { currency: "abc" })).message, "such as USD");
});

test("a new allergy takes meals out of the plan, pinned or not, also where only a remark names it", async () => {
  const kitchen = testKitchen();
  const dinners = { Dip: "2 tbsp tahini", Fry: "1 tbsp oil, such as sesame oil", Soup: "2 leeks" };
  for (const [at, [title, line]] of Object.entries(dinners).entries()) {
    const recipeId = await saveDinner(kitchen, title, [line]);
    await kitchen.call("meal_change", { date: `2027-03-0${5 + at}`, action: "swap", recipeId });
  }
  assert.equal((await kitchen.call("prefs_set", { allergies: ["sesame"] })).droppedMeals, ["Dip", "Fry"]);
  assert.equal(
    (await kitchen.call("meal_plan_get")).meals.map(({ title }) => title),
    ["Soup"],
  );
});

test.run();
