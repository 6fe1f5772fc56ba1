import { test } from "uvu";
import * as assert from "uvu/assert";
import { at, given, noPreferences, planned, refusalOf, rice, stew, twoPansOn, types } from "../testing/given.ts";
import { change } from "./change.ts";
import { substitute } from "./ingredients.ts";

const changing = (session, wish) => change(session, wish, "UTC", at("18:30"));

test("a change to how things already are gives no events", () => {
  const session = given(planned([stew]));

  assert.equal(changing(session, { serveAt: at("19:00"), servings: 2, cooks: 1, equipment: { Burners: 2 } }), []);
});

test("each part of a change sees the parts before it", () => {
  const session = given(planned([stew]));

  const events = changing(session, { cookNames: ["Ana", "Ben"], handOver: { step: "stew/chop", to: "ben" } });

  assert.equal(types(events), ["KitchenChanged", "StepHandedOver"]);
});

test("more guests scale only what has not begun", () => {
  const session = given(...twoPansOn);

  const { steps } = changing(session, { servings: 4 }).find(({ dish }) => dish === "stew");

  assert.equal(Object.fromEntries(steps.map(({ id, servings }) => [id, servings])), { chop: 2, simmer: 2, season: 4 });
});

test("dropping a dish names its pan that is still on the heat", () => {
  const session = given(...twoPansOn);

  assert.equal(changing(session, { dropDish: "rice" }), [
    { type: "DishDropped", dish: "rice", leftOnHeat: ["rice/boil"] },
  ]);
});

test("a dinner far ahead keeps the night before it free", () => {
  const session = given(planned([rice]));

  const { nights } = changing(session, { serveAt: at("19:00") + 86_400_000 }).at(-1);

  assert.equal(
    nights.map(({ from, until }) => [from, until]),
    [["2027-03-05T22:30:00.000Z", "2027-03-06T07:00:00.000Z"]],
  );
});

for (const [why, wish] of Object.entries({
  onlyDish: { dropDish: "stew" },
  noCooks: { cooks: 0 },
  sameCookNames: { cookNames: ["Ana", "ana"] },
  noSuchOven: { setOven: { oven: 1, celsius: 200 } },
  noSuchEquipment: { busy: { equipment: "wok", minutes: 5 } },
  noSuchIngredient: { missingIngredient: "saffron" },
  targetPast: { serveAt: at("12:00") },
  absenceBackwards: { addAway: [{ from: at("18:50"), until: at("18:40") }] },
})) {
  test(`a change is refused as a whole for ${why}`, () => {
    const session = given(planned([stew]));

    assert.is(refusalOf(() => changing(session, { servings: 3, ...wish })).why, why);
  });
}

test("the cook's own substitute is stopped by an allergy alone", () => {
  const session = given(planned([stew]));

  const swap = (rules) =>
    substitute(session, { ingredient: "butter", with: "peanut butter" }, { ...noPreferences, ...rules });

  assert.equal(types(swap({ avoid: ["peanut butter"] })), ["Substituted"]);
  assert.is(refusalOf(() => swap({ allergies: ["peanuts"] })).why, "allergenInSubstitute");
});

test.run();
