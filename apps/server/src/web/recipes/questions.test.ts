import { test } from "uvu";
import * as assert from "uvu/assert";
import { mcpClientOf, testApp } from "../../testing/server.ts";
import { visitor } from "../testing/visitor.ts";

const BRAISE = {
  id: "braise",
  title: "Braised beef",
  servings: 4,
  ingredients: ["500 g beef"],
  steps: [
    { id: "cut", text: "Cut the beef.", seconds: 300, ingredients: [0] },
    { id: "braise", text: "Braise it.", seconds: 3600, ovenCelsius: 160, heat: "bake", guessed: ["duration"] },
  ],
};

async function braising() {
  const kitchen = testApp();
  const { recipe } = await kitchen.call("recipe_save", { recipe: BRAISE });
  return { ...kitchen, open: visitor(kitchen.app), question: recipe.questions[0] };
}

function minutesOf({ steps }, id) {
  const { start, end } = steps.find((step) => step.id === id);
  return (Date.parse(end) - Date.parse(start)) / 60_000;
}

test("an assistant plans a dish in doubt, asks the cook, and the dinner follows the answer", async () => {
  const { app, service, question } = await braising();
  const { client, call } = await mcpClientOf(app);
  const planned = await call("cook_plan", { dishes: ["braise"] });
  assert.equal(planned.recipeQuestions, [{ ...question, recipeId: "braise", dish: "braise" }]);
  assert.match(planned.speech, "1 open question");
  await call("cook_confirm_step", { step: "braise/cut" });

  const asked = { recipeId: "braise", question: question.id };
  assert.match(
    (await call("recipe_answer", { ...asked, answer: "a while" })).error.message,
    `"${question.answers[1]}"`,
  );
  assert.match((await call("recipe_answer", { ...asked, question: "why", answer: "1 h" })).error.message, question.id);
  const first = await call("recipe_answer", { ...asked, answer: "2 h 30", requestId: "once" });
  assert.equal([first.recipe.steps[1].seconds, first.recipe.questions, first.replanned], [9000, [], 1]);
  assert.equal(await call("recipe_answer", { ...asked, answer: "2 h 30", requestId: "once" }), {
    ...first,
    replayed: true,
  });
  assert.is((await call("recipe_answer", { ...asked, answer: "2 H 30" })).revision, first.revision);
  assert.is((await call("recipe_save", { recipe: first.recipe })).revision, first.revision);

  const dinner = await call("cook_status");
  assert.equal([minutesOf(dinner, "braise/braise"), dinner.steps[0].status, dinner.recipeQuestions], [150, "done", []]);
  assert.match(JSON.stringify((await call("cook_journal")).entries), "now follows your answer");
  assert.equal(service.log.verify().differences, []);
  await client.close();
});

test("a step that has begun is asked about no more, and an answer leaves its timer alone", async () => {
  const { call, question } = await braising();
  await call("cook_plan", { dishes: ["braise"] });
  await call("cook_confirm_step", { step: "braise/cut" });
  const begun = await call("cook_start_step", { step: "braise/braise" });
  assert.equal(begun.recipeQuestions, []);
  await call("recipe_answer", { recipeId: "braise", question: question.id, answer: question.answers[1].toUpperCase() });
  assert.equal((await call("cook_status")).timers, begun.timers);
});

test("the review page and the dinner's page ask, and one tap answers", async () => {
  const { call, open, question } = await braising();
  const { sessionId } = await call("cook_plan", { dishes: ["braise"] });
  const [review, stove] = [await open("/recipes/braise/review"), await open(`/cook/${sessionId}`)];
  for (const page of [review, stove]) assert.match(page.text(".recipe-question .good"), question.applied);
  assert.match((await review.tap("Use", { answer: "hot" })).notice, "does not answer");
  const answered = await stove.tap(question.answers[1], {}, ".recipe-question");
  assert.equal([answered.notice, answered.text(".recipe-question")], ["Noted, and dinner is replanned.", ""]);
  assert.is.not(minutesOf(await call("cook_status"), "braise/braise"), 60);
});

const DAL = {
  title: "Dal",
  ingredients: "For the dal:\n200 g lentils\nFor the top:\n1 onion",
  method: "The dal:\nSimmer the lentils for 10 minutes.\nThe top:\nFry the onion for 5 minutes.",
};

test("an edit keeps headings and corrections, a card shows the corrected time, and a recipe is read again", async () => {
  const { app, call } = testApp();
  const open = visitor(app);
  await (await open("/new-recipe")).tap("Save", DAL);
  const dal = async () => (await call("recipe_get", { recipeId: "dal" })).recipe;
  const simmer = ({ steps }) => steps.find(({ text }) => text.includes("Simmer"));
  await call("recipe_correct", {
    recipeId: "dal",
    step: simmer(await dal()).id,
    set: { seconds: 1500, targetCelsius: 90 },
  });
  const editor = await open("/recipes/dal/edit");
  const method = editor.document.querySelector("[name=method]").textContent.replace("Simmer the", "Simmer your");
  const review = await editor.tap("Save", { method });
  assert.match(review.text(".review-step"), /Simmer your lentils for 25 minutes.*reaches 90 °C/);
  assert.match((await review.tap("Read it again")).notice, "Kept 1 correction");
  const { ingredients, sections } = await dal();
  assert.equal(
    [ingredients.map(({ group }) => group), sections],
    [
      ["For the dal", "For the top"],
      ["The dal", "The top"],
    ],
  );
  assert.match(simmer(await call("cook_plan", { dishes: ["dal"] })).text, "for 25 minutes");
});

test.run();
