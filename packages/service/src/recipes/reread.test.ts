import { test } from "uvu";
import * as assert from "uvu/assert";
import { mutation } from "../kernel/operation.ts";
import { testKitchen } from "../testing/kitchen.ts";
import { putRecipe } from "./stream.ts";
import { SOUP } from "./testing/samples.ts";

const METHOD = ["Fry the onion until soft.", "Simmer the lentils for 20 minutes.", "Bake at 200C for 10 minutes."];

const step = (at, fields) => ({
  id: `step-${at + 1}`,
  text: METHOD[at],
  handsOnSeconds: 30,
  uses: [],
  after: at > 0 ? [{ step: `step-${at}` }] : [],
  instruction: at,
  ...fields,
});

const AS_READ = [
  step(0, { seconds: 77, guessed: ["duration"] }),
  step(1, { seconds: 1200 }),
  step(2, { seconds: 600, ovenCelsius: 200 }),
];

/** A kitchen whose recipe went through these versions under format 1, which recorded no corrections. */
async function storedByFormat1(...versions) {
  const kitchen = testKitchen();
  const dal = { id: "dal", title: "Dal", servings: 2, totalSeconds: null, holdSeconds: 600, tags: [], ingredients: [] };
  for (const steps of versions) {
    const recipe = { ...dal, instructions: METHOD, steps, source: { format: "text" } };
    const definition = { name: "store", title: "", description: "", input: {}, output: {} };
    await kitchen.service.run(
      mutation({ ...definition, decide: (write) => putRecipe(write, recipe), answer: () => ({ speech: "Stored." }) }),
      {},
    );
  }
  return kitchen;
}

const stepOf = ({ steps }, word) => steps.find(({ text }) => text.includes(word));

test("what a cook corrected under format 1 is found in the recipe's history, and the rest is read better", async () => {
  const corrected = AS_READ.with(2, { ...AS_READ[2], handsOnSeconds: 200, after: [] });
  const { call } = await storedByFormat1(AS_READ, corrected);
  const { text } = await call("recipe_export", { recipeId: "dal", format: "cooklang" });
  const { recipe, speech } = await call("recipe_reread", { recipeId: "dal" });
  await call("recipe_import", { text, householdId: "next-door" });
  for (const each of [recipe, (await call("recipe_reread", { recipeId: "dal", householdId: "next-door" })).recipe]) {
    assert.equal([stepOf(each, "Bake").handsOnSeconds, stepOf(each, "Bake").after], [200, []]);
    assert.equal([stepOf(each, "Fry").seconds === 77, stepOf(each, "Simmer").uses], [false, ["burner"]]);
  }
  assert.match(speech, /Kept 2 corrections.*check its steps/);
  assert.not.ok((await call("recipe_reread", { recipeId: "dal" })).recipes[0].changed);
});

test("with no history, a cleared guess, a time and an oven that the words do not give, and an added step are kept", async () => {
  const { call } = await storedByFormat1([
    step(0, { seconds: 77 }),
    step(1, { seconds: 2100 }),
    step(1, {
      id: "step-4",
      text: "Squeeze a lime over it",
      seconds: 20,
      handsOnSeconds: 20,
      after: [{ step: "step-2" }],
    }),
    step(2, { seconds: 600, ovenCelsius: 170, after: [{ step: "step-4" }] }),
  ]);
  const { recipe } = await call("recipe_reread", { recipeId: "dal" });
  assert.equal(
    ["Fry", "Simmer", "lime"].map((word) => stepOf(recipe, word).seconds),
    [77, 2100, 20],
  );
  assert.equal(
    [stepOf(recipe, "Bake").ovenCelsius, stepOf(recipe, "Bake").after[0].step],
    [170, stepOf(recipe, "lime").id],
  );
});

test("all of a household's recipes are read again, but none that was written by hand or is built in", async () => {
  const { call, refusal, service } = await storedByFormat1(AS_READ);
  const { recipe: soup } = await call("recipe_import", { text: SOUP });
  await call("recipe_save", { recipe: { id: "tea", title: "Tea", steps: [{ text: "Boil the water." }] } });
  const { recipes } = await call("recipe_reread", { all: true });
  assert.equal(
    recipes.map(({ recipeId, changed }) => [recipeId, changed]),
    [
      ["dal", true],
      [soup.id, false],
    ],
  );
  assert.is((await call("recipe_reread", { all: true, after: "dal" })).recipes.length, 1);
  await call("recipe_save", { recipe: { ...soup, steps: [{ text: "Make it my way.", seconds: 60, instruction: 0 }] } });
  for (const recipeId of ["tea", "pantry-bowl", soup.id])
    assert.match((await refusal("recipe_reread", { recipeId })).message, "by hand");
  assert.match((await refusal("recipe_reread", {})).message, "either a recipeId");
  assert.equal(service.log.verify().differences, []);
});

test.run();
