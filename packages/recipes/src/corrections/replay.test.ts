import { test } from "uvu";
import * as assert from "uvu/assert";
import { readRecipeText, recipeIn } from "../readers/testing/files.ts";
import { toCooklang, toJsonLd } from "../writers/index.ts";
import { accepted } from "./answer.ts";
import { stepsOnCards } from "./card-words.ts";
import { revised, written } from "./revise.ts";
import { correct, over, reading, stepOf, texts, waitsFor } from "./testing/reading.ts";

const [FRY, SIMMER, SALAD, SERVE] = ["Fry the onion.", "Simmer the beans for 10 minutes.", "Toss the salad.", "Serve."];
const stew = reading([FRY, SIMMER, SALAD, SERVE]);
const slow = correct(stew, "Simmer", { set: { seconds: 1500 } });

test("an order and an added step outlive a changed word, in their own step or another, and moved paragraphs", () => {
  const mine = correct(correct(slow, "Toss", { set: { after: [] } }), "Simmer", { addAfter: "Rest for 5 minutes" });
  const edits = [
    ["Fry the shallot.", SIMMER, SALAD, SERVE],
    [FRY, "Simmer the lentils for 10 minutes.", "Toss the leaves.", SERVE],
    ["Wash up.", FRY, SIMMER, "Lay the table.", SALAD, SERVE],
    [SIMMER, FRY, SALAD, SERVE],
  ];
  for (const paragraphs of edits) {
    const recipe = over(reading(paragraphs), mine);
    assert.equal([stepOf(recipe, "Simmer").seconds, stepOf(recipe, "Rest").seconds], [1500, 300]);
    assert.equal([waitsFor(recipe, "Toss"), waitsFor(recipe, "Rest")], [[], [stepOf(recipe, "Simmer").text]]);
    assert.is(recipe.warnings, undefined);
  }
});

test("a correction follows its step through edits that end far from where they began", () => {
  const edits = ["Simmer the lentils for 10 minutes.", "Stew the lentils for 10 minutes.", "Stew the lentils gently."];
  const recipe = edits.reduce((before, words) => over(reading([FRY, words]), before), slow);
  assert.is(stepOf(recipe, "Stew").seconds, 1500);
});

test("a time or temperature that the cook rewrites wins, and the other corrections of the step stay", () => {
  const bake = (celsius, minutes) =>
    reading([
      [`Heat the oven to ${celsius}C.`],
      { text: `Bake for ${minutes} minutes.`, seconds: minutes * 60, ovenCelsius: celsius },
    ]);
  const mine = correct(bake(200, 20), "Bake", { set: { seconds: 1500, ovenCelsius: 190, shelves: 2 } });
  const facts = (recipe) => ["seconds", "ovenCelsius", "shelves"].map((field) => stepOf(recipe, "Bake")[field]);
  assert.equal(facts(over(bake(200, 40), mine)), [2400, 190, 2]);
  assert.equal(facts(over(bake(220, 20), mine)), [1500, 220, 2]);
});

test("of two steps in the same words, only the corrected one is corrected", () => {
  const twice = reading([["Turn it.", "Wait.", "Turn it."], "Turn it. Serve."]);
  const mine = correct(twice, "Wait", { set: { seconds: 5 } });
  const third = revised({ ...mine, steps: mine.steps.with(2, { ...mine.steps[2], seconds: 600 }) }, mine, () => []);
  assert.equal(
    over(twice, third).steps.map(({ seconds }) => seconds),
    [120, 5, 600, 120],
  );
});

test("a deleted step's correction does not pass to its like, is told of, and comes back with the step", () => {
  const both = reading([["Fry the onion for 5 minutes.", "Fry the garlic for 5 minutes."], SERVE]);
  const mine = correct(both, "onion", { set: { seconds: 900 } });
  const without = over(reading(["Fry the garlic for 5 minutes.", SERVE]), mine);
  assert.is(stepOf(without, "garlic").seconds, 120);
  assert.match(without.warnings[0], "“Fry the onion for 5 minutes.” no longer fits");
  const back = over(both, without);
  assert.equal([stepOf(back, "onion").seconds, back.warnings], [900, undefined]);
  assert.equal([accepted(without).warnings, accepted(without).corrections], [undefined, []]);
});

test("an order that would close a cycle is left out, and the cook is told", () => {
  const free = reading([
    { text: FRY, after: [] },
    { text: SALAD, after: [] },
  ]);
  const recipe = over(reading([FRY, SALAD]), correct(free, "Fry", { set: { after: [{ step: "step-2" }] } }));
  assert.equal([waitsFor(recipe, "Fry"), waitsFor(recipe, "Toss")], [[], [FRY]]);
  assert.match(recipe.warnings[0], "The order that you gave “Fry the onion.”");
});

const pot = { text: SIMMER, seconds: 600, uses: ["burner"], heat: "simmer" };
const joined = reading([{ ...pot, text: `Add the stock. ${SIMMER}` }, SALAD]);
const split = reading([["Add the stock.", pot], SALAD]);

test("a step that an importer splits has its time on the part that cooks, and what was added after the last", () => {
  const recipe = over(split, correct(joined, "Simmer", { set: { seconds: 1500 }, addAfter: "Taste it" }));
  assert.equal(recipe.steps.map(({ seconds }) => seconds).slice(0, 2), [120, 1500]);
  assert.equal(waitsFor(recipe, "Taste"), [SIMMER]);
  assert.equal(texts(over(split, correct(joined, "Simmer", { remove: true }))), [SALAD]);
  assert.equal(texts(over(split, correct(joined, "Simmer", { set: { text: "Stew it." } }))), ["Stew it.", SALAD]);
});

test("a step that an importer joins to another is corrected without the other being lost", () => {
  const after = (word, wish) => over(joined, correct(split, word, wish)).steps[0];
  assert.is(after("Simmer", { set: { seconds: 1500 } }).seconds, 1500);
  assert.is(after("Add", { set: { seconds: 300 } }).seconds, 900);
  assert.equal(after("Add", { set: { uses: [], shelves: 1 } }).uses, ["burner"]);
  assert.is(after("Add", { remove: true }).text, SIMMER);
  assert.is(after("Add", { set: { text: "Add water." } }).text, `Add water. ${SIMMER}`);
  const edited = reading([{ ...pot, text: `Add the broth. ${SIMMER}` }, SALAD]);
  assert.is(over(edited, correct(split, "Add", { set: { seconds: 300 } })).steps[0].seconds, 900);
});

test("an added step that the cook then writes into the method is there once", () => {
  const mine = correct(correct(stew, "Fry", { addAfter: "Add salt" }), "Add salt", { set: { seconds: 10 } });
  const recipe = over(reading([FRY, "Add salt.", SIMMER]), mine);
  assert.equal([texts(recipe), stepOf(recipe, "salt").seconds], [[FRY, "Add salt.", SIMMER], 10]);
});

test("the edits in a recipe that is saved whole are corrections", () => {
  const lines = { ingredients: ["1 onion", "1 tsp salt"] };
  const fresh = reading([{ text: FRY, ingredients: [0, 1] }, SIMMER, SALAD, SERVE], lines);
  const steps = [
    { id: "a", text: "Open the wine", seconds: 45, after: [] },
    { ...fresh.steps[0], id: "b", ingredients: [0], heat: "fry" },
    { ...fresh.steps[1], text: "Simmer the beans, covered.", ingredients: [1], after: ["b"] },
    { ...fresh.steps[3], after: ["a", "step-2"] },
  ];
  const mine = revised({ ...fresh, steps, holdSeconds: null }, fresh, () => []);
  const recipe = over(fresh, mine);
  assert.equal(texts(recipe).sort(), texts(mine).sort());
  for (const { text, seconds, heat, ingredients } of mine.steps) {
    const step = stepOf(recipe, text);
    assert.equal([step.seconds, step.heat, step.ingredients], [seconds, heat, ingredients]);
    assert.equal(waitsFor(recipe, text).sort(), waitsFor(mine, text).sort(), text);
  }
  assert.is(recipe.holdSeconds, null);
});

test("corrections go into either export and come back, also when the file was edited on the way", () => {
  const typed = written({ title: "Stew", ingredients: ["1 onion"], instructions: [FRY, SIMMER], weightGrams: 900 });
  const mine = correct(typed, "Simmer", { set: { seconds: 1500 }, addAfter: "Rest [- well -- covered] for 5 minutes" });
  for (const [name, text] of [
    ["a.cook", toCooklang(mine)],
    ["a.json", JSON.stringify(toJsonLd(mine))],
  ]) {
    for (const recipe of [recipeIn(name, text), recipeIn(name, text.replace("the beans", "the peas"))]) {
      assert.equal([stepOf(recipe, "Simmer").seconds, recipe.weightGrams], [1500, 900], name);
      assert.is(recipe.steps.at(-1).text, mine.steps.at(-1).text, name);
    }
  }
  assert.throws(() => readRecipeText(toCooklang(mine).replace('"seconds":1500', '"seconds":-1')), /damaged/);
});

test("a card shows one time, or says which holds", () => {
  const card = (text, set) => stepsOnCards(correct(reading([text]), text, { set }))[0].text;
  assert.is(card("Simmer for 8-10 mins, stirring.", { seconds: 1500 }), "Simmer for 25 minutes, stirring.");
  assert.is(card("Simmer until thick.", { seconds: 1500 }), "Simmer until thick.");
  assert.match(
    card("Fry for 3 minutes per side.", { seconds: 600 }),
    "per side. (Go by your own time: 10 minutes in all.)",
  );
  assert.match(card("Roast for 1 hour 15 minutes.", { seconds: 5400 }), "own time: 1 hour 30 minutes");
  assert.match(card("Bake at 200C.", { ovenCelsius: 180 }), "own oven setting");
});

test.run();
