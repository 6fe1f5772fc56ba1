import { test } from "uvu";
import * as assert from "uvu/assert";
import { accepted, answered, changeMeant } from "./answer.ts";
import { openDoubts, questionsOf } from "./questions.ts";
import { correct, over, reading, stepOf } from "./testing/reading.ts";

const roast = { text: "Roast the turkey.", seconds: 3600, ovenCelsius: 180, heat: "bake" };
const turkey = reading(
  [
    { text: "Rub it.", ingredients: [0, 1] },
    { ...roast, guessed: ["duration", "equipment", "temperature", "weight"] },
  ],
  { ingredients: ["1 turkey", "50 g butter"], totalSeconds: 4 * 3600, weightGrams: 2000 },
);

const doubt = (kind, change, more = {}) => ({
  kind,
  cause: "guessed",
  step: "step-2",
  choices: [change],
  stake: 9,
  ...more,
});
const answer = (kind, change, more) => answered(turkey, doubt(kind, change, more), change, "So");

test("an answer clears every guess about what it sets, and no other", () => {
  const guesses = (recipe) => stepOf(recipe, "Roast").guessed;
  assert.equal(guesses(answer("oven", { step: "step-2", set: { ovenCelsius: 160 } })), ["duration", "weight"]);
  assert.equal(guesses(answer("time", { step: "step-2", set: { secondsPerKg: 2400 } })), ["equipment", "temperature"]);
  assert.equal(guesses(answer("weight", { weightGrams: 6000 })), ["duration", "equipment", "temperature"]);
  const cold = stepOf(answer("heat", { step: "step-2", set: { heat: null, ovenCelsius: null, uses: null } }), "Roast");
  assert.equal([cold.heat, cold.ovenCelsius, cold.uses], [undefined, undefined, []]);
});

test("a weight and a moved amount outlive a reading in which the list has changed", () => {
  const moved = answer("ingredient", { step: "step-2", ingredient: 1 }, { ingredient: 1 });
  const mine = answered(moved, doubt("weight", { weightGrams: 6000 }), { weightGrams: 6000 }, "6 kg");
  const fresh = reading([{ text: "Rub it.", ingredients: [0, 1, 2] }, roast], {
    ingredients: ["80 g butter", "salt", "1 turkey"],
  });
  const recipe = over(fresh, mine);
  assert.equal(
    recipe.steps.map(({ ingredients }) => ingredients.map((use) => use.ingredient)),
    [[1, 2], [0]],
  );
  assert.is(recipe.weightGrams, 6000);
});

test("a cook's own value is read, and one that makes no sense is refused with the choices", () => {
  const meant = (kind, words) => changeMeant(turkey, doubt(kind, { step: "step-2", set: { seconds: 3600 } }), words);
  assert.is(meant("time", "2 H 30").set.seconds, 9000);
  assert.equal(
    ["190 C", "375°F", "350"].map((words) => meant("oven", words).set.ovenCelsius),
    [190, 190, 175],
  );
  assert.equal(
    ["5.5 kg", "5,5kg", "2 lb 8 oz"].map((words) => meant("weight", words).weightGrams),
    [5500, 5500, 1134],
  );
  for (const [kind, words] of [
    ["time", "soon"],
    ["time", "-5 min"],
    ["oven", "9000 C"],
    ["weight", "6"],
    ["weight", "2 cups"],
    ["batches", "3"],
  ]) {
    assert.throws(() => meant(kind, words), /does not answer that question\. Give "/, words);
  }
});

test("a doubt is settled by an answer that leaves its cause, by a correction, and by accepting the recipe", () => {
  const isAsked = (recipe) => openDoubts(recipe).some(({ kind }) => kind === "time");
  const asked = openDoubts(turkey).find(({ kind }) => kind === "time");
  const settled = [
    answered(turkey, asked, changeMeant(turkey, asked, "61 min"), "61 min"),
    correct(turkey, "Roast", { set: { seconds: 3600 } }),
    accepted(turkey),
  ];
  for (const recipe of settled) assert.equal([isAsked(recipe), isAsked(over(turkey, recipe))], [false, false]);
  assert.equal(questionsOf(accepted(turkey)), []);
});

test.run();
