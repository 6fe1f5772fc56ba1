import { test } from "uvu";
import * as assert from "uvu/assert";
import { GRATIN_COPY, GRATIN_TEXT, gratinAnswer, PHOTO } from "../../../recipes/src/reading/testing/gratin.ts";
import { photoCopier } from "../recipes/photo.ts";
import { testKitchen } from "../testing/kitchen.ts";
import { bedrockStandIn, saying } from "./testing/bedrock-stand-in.ts";

const STEW = {
  title: "Leek and white bean stew",
  servings: 2,
  ingredients: ["2 leeks", { name: "olive oil", quantity: 1, unit: "tbsp" }, "240 g canned cannellini beans"],
  instructions: ["Slice the leeks, and fry them in the oil for 8 minutes.", "Add the beans and simmer for 10 minutes."],
};

const meals = (...entries) => JSON.stringify({ meals: entries });
const failing = (status, type) => ({ status, type, body: { message: "For account 000000000000." } });

/** Runs a story in a kitchen whose real SDK talks to a stand-in on loopback. */
async function withBedrock(answers, story, timeoutMs = 60_000) {
  const { asked, env, close } = await bedrockStandIn(answers);
  const before = process.env;
  process.env = env;
  try {
    await story(testKitchen({ settings: { bedrock: { region: "eu-west-1", modelId: "a-model", timeoutMs } } }), asked);
  } finally {
    process.env = before;
    close();
  }
}

/** The plan is made locally, for this reason, and nothing of the answer is kept. */
function fallsBack(name, answer, reason, prefs = { allergies: ["peanuts"] }) {
  test(name, () =>
    withBedrock([answer], async ({ call }) => {
      await call("prefs_set", prefs);
      const plan = await call("meal_plan", { days: 1 });
      assert.equal([plan.source, plan.meals.length], ["local", 1]);
      assert.match(plan.bedrockError, reason);
      assert.not.match(plan.bedrockError, "000000000000");
      assert.is((await call("recipe_search", { own: true })).total, 0);
    }),
  );
}

test("an answer wrapped in prose becomes a plan of recipes with steps, and a retry does not ask again", () =>
  withBedrock(
    [saying(`Gladly {"as": "asked"}:\n\`\`\`json\n${meals(STEW, { recipeId: "pantry-bowl" })}\n\`\`\` Enjoy }`)],
    async ({ call }, asked) => {
      await call("prefs_set", { allergies: ["peanuts"] });
      await call("pantry_upsert", { items: [{ name: "leek", quantity: 2 }] });
      const run = await call("kitchen_run", { days: 2, requestId: "once" });
      assert.equal(
        [run.source, run.bedrockError, run.meals.map(({ title }) => title)],
        ["bedrock", undefined, [STEW.title, "Pantry bowl"]],
      );
      assert.ok((await call("recipe_get", { recipeId: run.meals[0].recipeId })).recipe.steps.length >= 2);

      await call("kitchen_run", { days: 2, requestId: "once" });
      assert.equal(
        asked.map(({ path }) => path),
        ["/model/a-model/converse"],
      );
      assert.match(asked[0].signature, /^AWS4-HMAC-SHA256 .*eu-west-1\/bedrock/);
      const { allergies, pantry } = JSON.parse(asked[0].body.messages[0].content[0].text);
      assert.equal([allergies, pantry], [["peanuts"], [{ name: "leek", amount: "2" }]]);
    },
  ));

test("a request that is throttled once is tried again", () =>
  withBedrock([failing(429, "ThrottlingException"), saying(meals(STEW))], async ({ call }, asked) => {
    assert.equal([(await call("meal_plan", { days: 1 })).source, asked.length], ["bedrock", 2]);
  }));

const satay = { ...STEW, ingredients: [...STEW.ingredients, "2 tbsp satay sauce"] };
const garnished = { ...STEW, instructions: [...STEW.instructions, "Scatter with peanuts."] };
const baked = { ...STEW, instructions: ["Bake at 200 °C for 30 minutes."] };

fallsBack("throttling that goes on falls back", failing(429, "ThrottlingException"), "throttling");
fallsBack("denied access falls back", failing(403, "AccessDeniedException"), "denied access");
fallsBack("output that is cut off falls back", saying(meals(STEW).slice(0, 80), "max_tokens"), "cut off");
fallsBack("a stop for any other reason falls back", saying("", "malformed_model_output"), "malformed_model_output");
fallsBack("prose alone falls back", saying("How about soup?"), "no list of meals");
fallsBack("too few meals fall back", saying(meals()), "0 of the 1 meals");
fallsBack("an invented recipe id falls back", saying(meals({ recipeId: "moon-pie" })), "not on offer");
fallsBack(
  "a recipe without a method falls back",
  saying(meals({ ...STEW, instructions: [] })),
  "no valid instructions",
);
fallsBack("an allergen inside an ingredient falls back", saying(meals(satay)), "breaks the allergy to peanuts");
fallsBack("an allergen that only the method names falls back", saying(meals(garnished)), "Scatter with peanuts");
fallsBack("a meal over the budget falls back", saying(meals(STEW)), "over the budget", { budgetCents: 100 });
fallsBack("a bake for a kitchen with no oven falls back", saying(meals(baked)), "lacks", { kitchen: { ovens: [] } });

test("an answer that never comes falls back", () =>
  withBedrock(
    [() => new Promise(() => {})],
    async ({ call }) => {
      const plan = await call("meal_plan", { days: 2 });
      assert.equal(
        [plan.source, plan.meals.length, plan.bedrockError],
        ["local", 2, "Bedrock did not answer within 0.3 seconds."],
      );
    },
    300,
  ));

test("an allergy noted while the model was writing still holds", async () => {
  const answers = [];
  await withBedrock(answers, async ({ call }) => {
    answers.push(() => call("prefs_set", { allergies: ["leek"] }).then(() => saying(meals(STEW))));
    assert.match((await call("meal_plan", { days: 1 })).bedrockError, "allergy to leek");
  });
});

fallsBack("a refused model ID points to inference profiles", failing(400, "ValidationException"), "inference profile");

test("Bedrock reads a recipe only when asked, and is sent a photo as bytes", () =>
  withBedrock(
    [saying(JSON.stringify(gratinAnswer())), saying(JSON.stringify(GRATIN_COPY))],
    async ({ call, service }, asked) => {
      const { recipeId } = await call("recipe_import", { text: GRATIN_TEXT });
      assert.is(service.readings.of("home"), undefined);
      assert.is((await call("recipe_model_read", { recipeId })).outcome, "taken");
      assert.equal((await photoCopier(service.settings)({ format: "jpeg", bytes: PHOTO })).copy, GRATIN_COPY);
      assert.equal(asked[1].body.messages[0].content[0].image, {
        format: "jpeg",
        source: { bytes: PHOTO.toString("base64") },
      });
    },
  ));

test.run();
