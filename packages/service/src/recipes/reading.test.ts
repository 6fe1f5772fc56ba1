import { test } from "uvu";
import * as assert from "uvu/assert";
import { GRATIN_TEXT, gratinAnswer } from "../../../recipes/src/reading/testing/gratin.ts";
import { answering, failing, KEY, silence, withModelStandIn } from "../outside/testing/model-stand-in.ts";
import { testKitchen } from "../testing/kitchen.ts";
import { lastReadOf, unreadRecipes } from "./index.ts";

const recipeId = "leek-gratin";
const WRONG = gratinAnswer({ 4: { minutes: 5 } });

const withModel = (answers, story, more = {}) =>
  withModelStandIn(answers, async (model, asked) => {
    const kitchen = testKitchen({ settings: { model: { ...model, ...more } } });
    const { service, call } = kitchen;
    const last = () => lastReadOf(service.read("home"), recipeId);
    const ended = async () => {
      await service.readings.of("home").ended;
      return (await call("recipe_get", { recipeId })).recipe;
    };
    await story({ ...kitchen, asked, last, ended });
    await service.close();
  });

test("an assistant is asked for help, gets the faults back once, and may still get it right", async () => {
  const { call, service } = testKitchen();
  const imported = await call("recipe_import", { text: GRATIN_TEXT });
  assert.match(imported.help, "recipe_reading");
  assert.match((await call("recipe_reading", { recipeId })).task, "[5] Bake for 25 minutes.");

  const first = await call("recipe_reading", { recipeId, ...WRONG });
  assert.match(first.faults[0], "Step 5 is shorter than the 25 min");
  const second = await call("recipe_reading", { recipeId, ...WRONG });
  assert.equal([first.accepted, second.accepted, second.faults], [false, false, undefined]);
  assert.equal((await call("recipe_get", { recipeId })).recipe, imported.recipe);

  const right = { recipeId, ...gratinAnswer(), reader: "A guest", requestId: "once" };
  const taken = await call("recipe_reading", right);
  assert.equal([taken.accepted, taken.recipe.reading.by], [true, "A guest"]);
  assert.equal(await call("recipe_reading", right), { ...taken, replayed: true });
  assert.equal(lastReadOf(service.read("home"), recipeId), { by: "A guest", outcome: "taken", reasons: [] });
  assert.is((await call("recipe_reread", { recipeId })).recipes[0].changed, false);
  assert.is((await call("cook_plan", { dishes: [recipeId] })).steps.length, 6);
  assert.equal((await call("recipe_model_read", { recipeId, forget: true })).recipe.steps, imported.recipe.steps);
  assert.equal(unreadRecipes(service.read("home")), []);
});

test("steps written by hand are not read, and nor is anything without a model", async () => {
  const { refusal } = testKitchen();
  assert.match((await refusal("recipe_reading", { recipeId: "pantry-bowl" })).message, "by hand");
  assert.match((await refusal("recipe_model_read", { recipeId: "pantry-bowl" })).message, "MODEL_URL");
});

test("the model reads after the import is saved, and mends its faults at the second try", () =>
  withModel(
    [answering(WRONG), answering(`<think>{"steps": []}</think>\`\`\`json\n${JSON.stringify(gratinAnswer())}\n\`\`\``)],
    async ({ call, asked, ended }) => {
      const imported = await call("recipe_import", { text: GRATIN_TEXT });
      assert.equal([imported.recipe.reading, asked.length], [undefined, 0]);
      assert.is((await ended()).reading.by, "a-model");
      const [{ path, headers, body }, again] = asked;
      assert.equal(
        [path, headers.authorization, body.response_format.json_schema.strict, body.tools],
        ["/v1/chat/completions", `Bearer ${KEY}`, true, undefined],
      );
      assert.not.match(body.messages[0].content, "leeks");
      assert.equal(
        again.body.messages.map(({ role }) => role),
        ["system", "user", "assistant", "user"],
      );
      assert.match(again.body.messages[3].content, "shorter than the 25 min");
      await call("recipe_import", { text: GRATIN_TEXT });
      await ended();
      assert.is(asked.length, 2);
    },
  ));

for (const [name, answer, reason, requests, settings] of [
  ["a timeout", silence, "did not answer within 0.3 seconds", undefined, { timeoutMs: 300 }],
  ["a 429", failing(429, { "retry-after": "0" }), "limiting requests", 3],
  ["a 429 for an hour", failing(429, { "retry-after": "3600" }), "limiting requests", 1],
  ["a wrong key", failing(401), "MODEL_API_KEY", 1],
  ["a refusal", answering(null, "stop", "I cannot help with that."), "refused", 1],
  ["cut-off output", answering('{"steps": [{"sen', "length"), "cut off", 1],
  ["nonsense", answering("Leeks are lovely."), "not a list of steps", 2],
  ["a web page", { headers: { "content-type": "text/html" }, body: "<p>Hello</p>" }, "no chat completion", 1],
  ["a wrong reading", answering(WRONG), "shorter than the 25 min", 2],
]) {
  test(`${name} leaves the import whole, and the log names the cause but not the key`, () =>
    withModel(
      [answer],
      async ({ call, asked, last, ended }) => {
        const imported = await call("recipe_import", { text: GRATIN_TEXT });
        assert.equal(await ended(), imported.recipe);
        assert.match(last().reasons[0], reason);
        assert.not.match(JSON.stringify(last()), KEY);
        if (requests) assert.is(asked.length, requests);
      },
      settings,
    ));
}

test("with no key set, none is sent: not even the shell's own for OpenAI", () =>
  withModel(
    [answering(gratinAnswer())],
    async ({ call, asked, ended }) => {
      process.env.OPENAI_API_KEY = "for-another-server";
      await call("recipe_import", { text: GRATIN_TEXT });
      await ended();
      delete process.env.OPENAI_API_KEY;
      assert.is(asked[0].headers.authorization, undefined);
    },
    { apiKey: undefined },
  ));

test("what the cook does while the model reads comes first", () => {
  let meanwhile = async () => {};
  const answer = () => meanwhile().then(() => answering(gratinAnswer()));
  return withModel([answer], async ({ call, ended }) => {
    const { recipe } = await call("recipe_import", { text: GRATIN_TEXT });
    const step = recipe.steps.find(({ text }) => text.includes("Bake")).id;
    meanwhile = () => call("recipe_correct", { recipeId, step, set: { seconds: 2100 } });
    const read = await ended();
    assert.equal([read.reading.by, read.steps.at(-1).seconds], ["a-model", 2100]);

    const instructions = ["Stir it all together.", ...recipe.instructions];
    meanwhile = () =>
      call("recipe_save", {
        recipe: { id: recipeId, title: recipe.title, ingredients: recipe.ingredients, instructions },
      });
    const late = await call("recipe_model_read", { recipeId });
    assert.equal([late.outcome, late.recipe.reading], ["failed", undefined]);
    assert.match(late.speech, "edited while");
  });
});

test("a collection gives up on a server that keeps failing, and carries on with those that were not tried", () =>
  withModel([failing(401)], async ({ call, service, asked }) => {
    for (const title of "ABCDE") await call("recipe_save", { recipe: { title, instructions: ["Stir."] } });
    const run = service.readings.add("home", unreadRecipes(service.read("home")));
    await run.ended;
    assert.equal([run.gaveUp, run.kept, asked.length], [true, 3, 3]);
    assert.equal(unreadRecipes(service.read("home")), ["d", "e", "a", "b", "c"]);
  }));

test("stopping does not wait for the model, and writes nothing", () =>
  withModel([silence], async ({ call, service, last }) => {
    await call("recipe_import", { text: GRATIN_TEXT });
    await service.readings.stop("home");
    assert.equal([last(), service.readings.of("home").waiting.size], [undefined, 0]);
  }));

test("the same model plans the meals, under the same checks", () => {
  const satay = {
    title: "Satay",
    ingredients: ["200 g tofu"],
    instructions: ["Fry the tofu for 5 minutes, and scatter with peanuts."],
  };
  return withModel(
    [answering({ meals: [{ recipeId: "pantry-bowl" }] }), answering({ meals: [satay] })],
    async ({ call }) => {
      await call("prefs_set", { allergies: ["peanuts"] });
      const plan = await call("meal_plan", { days: 1 });
      assert.equal([plan.source, plan.meals[0].recipeId], ["model", "pantry-bowl"]);
      const local = await call("meal_plan", { days: 1 });
      assert.equal([local.source, local.bedrockError], ["local", undefined]);
      assert.match(local.modelError, "Satay was turned down");
    },
  );
});

test.run();
