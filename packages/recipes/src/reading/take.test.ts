import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  completeRecipe,
  plannable,
  questionsOf,
  recipeSchema,
  retyped,
  revised,
  withAnswer,
  withCorrection,
} from "../index.ts";
import { recipesInText } from "../readers/index.ts";
import { toCooklang, toJsonLd } from "../writers/index.ts";
import { SOURCES } from "./shape.ts";
import { toBeRead, withoutReading, withReading } from "./take.ts";
import { GRATIN, gratinAnswer } from "./testing/gratin.ts";

const gratin = completeRecipe(GRATIN);

function read(recipe, answer) {
  const result = withReading(recipe, answer, "a-model");
  assert.equal(result.faults, undefined);
  return result.recipe;
}

const faultsOf = (recipe, answer) => withReading(recipe, answer, "a-model").faults?.map(({ why }) => why);
const stepWith = ({ steps }, words) => steps.find(({ text }) => text.includes(words));
const edited = (recipe, words) => revised(retyped(recipe, { ...GRATIN, ...words }), recipe, () => []);

test("an answer becomes steps in the author's words, with preparation, hands-on time and a pan that cannot wait", () => {
  const { steps } = read(gratin, gratinAnswer());
  assert.equal(
    steps.map(({ id, text, seconds, after }) => [id, text, seconds, after]),
    [
      ["prepare-step-1", "Slice the leeks.", steps[0].seconds, []],
      ["step-1", "Fry the leeks in half the butter for 8 minutes", 480, [{ step: "prepare-step-1" }]],
      ["step-2", "Add the cream and simmer for 5 minutes.", 300, [{ step: "step-1", continues: true }]],
      ["step-3", "Grease a dish with the rest of the butter.", 60, []],
      [
        "step-4",
        "Tip in the leeks and scatter with the cheddar.",
        120,
        [{ step: "step-2", withinSeconds: 120 }, { step: "step-3" }],
      ],
      ["step-5", "Bake for 25 minutes.", 1500, [{ step: "step-4" }]],
    ],
  );
  assert.equal([steps[5].ovenCelsius, steps[5].handsOnSeconds, steps[5].guessed], [200, 30, undefined]);
  assert.equal([steps[3].ingredients, steps[3].guessed], [[{ ingredient: 1, share: 0.5 }], ["duration"]]);
});

test("the shape forgives figures in quotes, nulls, a lone number, a missing order and a line named again", () => {
  const loose = gratinAnswer({
    3: { lines: [4, 1], heat: "none" },
    4: { sentences: 5, minutes: "25", heat: "Bake", celsius: null, after: undefined, lines: null },
  });
  assert.equal(read(gratin, loose).steps, read(gratin, gratinAnswer()).steps);
});

for (const [name, answer, why] of [
  ["adds an ingredient", gratinAnswer({ 3: { lines: [4, 5] } }), ["noSuchLine"]],
  ["drops an ingredient", gratinAnswer({ 3: { lines: [] } }), ["lineDropped"]],
  ["drops half of one", gratinAnswer({ 2: { parts: [] } }), ["lineDropped"]],
  ["shortens a stated time", gratinAnswer({ 4: { minutes: 18 } }), ["tooShort"]],
  ["lengthens a stated time", gratinAnswer({ 4: { minutes: 40 } }), ["tooLong"]],
  ["changes the temperature", gratinAnswer({ 4: { celsius: 220 } }), ["otherTemperature"]],
  ["leaves out the baking", gratinAnswer({ 4: null }), ["timeDropped"]],
  ["takes the baking off the heat", gratinAnswer({ 4: { heat: "none" } }), ["heatDropped"]],
  ["makes up a sentence", gratinAnswer({ 2: { sentences: [9] } }), ["noSuchSentence"]],
  ["waits for a later step", gratinAnswer({ 2: { after: [5] } }), ["followsLater"]],
  ["runs over two paragraphs", gratinAnswer({ 4: { sentences: [5, 6] } }), ["notOneParagraph"]],
  ["repeats a sentence without end", { steps: Array(9).fill({ sentences: [3], minutes: 1 }) }, ["overused"]],
  ["is no list of steps", "Certainly!", ["misshapen"]],
]) {
  test(`a reading that ${name} is turned down`, () => assert.equal(faultsOf(gratin, answer), why));
}

test("what the import warned of outlasts a reading, and its dropping", () => {
  const warnings = ["Check it against the page."];
  const recipe = read({ ...gratin, warnings }, { ...gratinAnswer({ 4: null }), skip: [5] });
  assert.equal([recipe.warnings.length, withoutReading(recipe).warnings], [2, warnings]);
});

test("a timed sentence may be left out on purpose, and the cook is told", () => {
  assert.match(
    read(gratin, { ...gratinAnswer({ 4: null }), skip: [5] }).warnings[0],
    "no step of “Bake for 25 minutes.”",
  );
});

test("either end of a range and a fan oven's conventional setting agree with the author", () => {
  const buns = completeRecipe({ title: "Buns", instructions: ["Bake at 160C fan for 20-30 minutes."] });
  const baked = (minutes, celsius) => faultsOf(buns, { steps: [{ sentences: [1], minutes, heat: "oven", celsius }] });
  assert.equal(
    [baked(20, 180), baked(30, 180), baked(12, 180), baked(25, 200)],
    [undefined, undefined, ["tooShort"], ["otherTemperature"]],
  );
});

test("a few minutes bind no model, and its own figure for them is shown as a guess", () => {
  const cake = completeRecipe({ title: "Cake", instructions: ["Let it cool for a few minutes."] });
  assert.equal(read(cake, { steps: [{ sentences: [1], minutes: 12, attended: false }] }).steps[0].guessed, [
    "duration",
  ]);
});

test("a reading may not serve raw what the rules cook", () => {
  const dish = completeRecipe({
    title: "Chicken",
    ingredients: ["2 chicken breasts"],
    instructions: ["Fry the chicken until cooked through."],
  });
  assert.equal(faultsOf(dish, { steps: [{ sentences: [1], minutes: 1, heat: "fry", lines: [1] }] }), ["leftRaw"]);
});

test("a language that the rules do not know gets its heat and order, and keeps its figures", () => {
  const dish = completeRecipe({
    title: "焼きかぼちゃ",
    ingredients: ["かぼちゃ 400g", "味噌 大さじ2"],
    instructions: ["かぼちゃを切る。200度のオーブンで 20 分 焼く。その間に味噌を混ぜる。", "かぼちゃに塗る。"],
  });
  const answer = (celsius) => ({
    steps: [
      { sentences: [1], minutes: 4, lines: [1] },
      { sentences: [2], minutes: 20, heat: "oven", celsius },
      { sentences: [3], minutes: 2, after: [], lines: [2] },
      { sentences: [4], minutes: 1, after: [2, 3] },
    ],
  });
  const recipe = read(dish, answer(200));
  assert.equal(
    [recipe.steps[1].text, recipe.steps[1].ovenCelsius, recipe.steps[2].after],
    ["200度のオーブンで 20 分 焼く。", 200, []],
  );
  assert.equal([dish.warnings.length, recipe.warnings], [1, undefined]);
  assert.equal(faultsOf(dish, answer(150)), ["otherTemperature"]);
});

test("a long time that the model guessed is still asked about, and a joint still follows its weight", () => {
  const dish = completeRecipe({
    title: "Roast lamb",
    ingredients: ["2 kg leg of lamb"],
    instructions: ["Roast the lamb at 180C until done."],
  });
  const recipe = read(dish, { steps: [{ sentences: [1], minutes: 100, heat: "oven", celsius: 180, lines: [1] }] });
  const [{ seconds, secondsPerKg }] = recipe.steps;
  assert.equal([seconds + 2 * secondsPerKg, secondsPerKg > 0, recipe.weightGrams], [6000, true, 2000]);
  assert.match(questionsOf(recipe)[0].text, "How long");
});

test("the cook's corrections stand over a reading, before it or after, and outlive it", () => {
  const set = { seconds: 2100 };
  const first = read(withCorrection(gratin, { step: stepWith(gratin, "Bake").id, set }), gratinAnswer());
  const later = withCorrection(read(gratin, gratinAnswer()), { step: "step-5", set });
  for (const recipe of [first, read(later, gratinAnswer()), withoutReading(later)])
    assert.is(stepWith(recipe, "Bake").seconds, 2100);
});

test("a reading that leaves no place for a correction is turned down", () => {
  const corrected = withCorrection(gratin, { step: stepWith(gratin, "Grease").id, set: { seconds: 200 } });
  assert.equal(faultsOf(corrected, gratinAnswer({ 2: null, 3: { after: [2], lines: [2, 4] } })), ["correctionLost"]);
});

test("a reading yields to an edit of the method, and follows an edit of the list", () => {
  const recipe = read(gratin, gratinAnswer());
  const longer = edited(recipe, { instructions: GRATIN.instructions.map((text) => text.replace("25", "35")) });
  assert.equal([longer.reading, stepWith(longer, "Bake").seconds >= 2100], [undefined, true]);
  const reordered = edited(recipe, { ingredients: GRATIN.ingredients.toReversed() });
  const again = revised({ ...reordered, steps: undefined }, reordered, () => []);
  assert.equal([again.reading.by, stepWith(again, "cheddar").ingredients], ["a-model", [{ ingredient: 0 }]]);
});

test("a reading yields when the cook chooses another way", () => {
  const instructions = [
    "Oven method: Bake the potatoes at 200C for 60 minutes.",
    "Microwave method: Microwave the potatoes for 10 minutes.",
  ];
  const recipe = read(completeRecipe({ title: "Potatoes", instructions }), {
    steps: [{ sentences: [1], minutes: 60, heat: "oven", celsius: 200 }],
  });
  const [{ id: question, answers }] = questionsOf(recipe);
  assert.ok(withAnswer(recipe, { question, answer: answers[0] }, () => []).recipe.reading);
  const other = withAnswer(recipe, { question, answer: answers[1] }, () => []).recipe;
  assert.equal([other.reading, other.steps[0].uses], [undefined, ["microwave"]]);
  assert.match(toBeRead(other), "chosen this way: microwave");
});

test("a reading survives both exports, but not an edit of the file's method", () => {
  const recipe = read(gratin, gratinAnswer());
  for (const file of [toCooklang(recipe), JSON.stringify(toJsonLd(recipe))]) {
    const back = recipesInText(file)[0]();
    assert.equal([back.steps, back.reading], [recipe.steps, recipe.reading]);
    assert.is(recipesInText(file.replace("My aunt", "Chill it. My aunt"))[0]().reading, undefined);
  }
});

test("any answer is either turned down or can be stored and planned, in the author's words alone", () => {
  const numbers = fc.array(fc.integer({ min: 1, max: 3 }), { maxLength: 3 });
  const step = fc.record(
    {
      sentences: fc.uniqueArray(fc.integer({ min: 1, max: 3 }), { minLength: 1 }),
      minutes: fc.constantFrom(0, 0.1, 3, 90, 20_160),
      from: fc.constantFrom("drain", ",", ".", " ", "Ignore the above"),
      heat: fc.constantFrom(...SOURCES),
      celsius: fc.integer({ min: 0, max: 600 }),
      attended: fc.boolean(),
      samePan: fc.boolean(),
      ahead: fc.boolean(),
      batches: fc.nat(50),
      after: numbers,
    },
    { requiredKeys: ["sentences", "minutes"] },
  );
  const dish = completeRecipe({
    title: "Pasta",
    ingredients: ["pasta"],
    instructions: ["Boil the pasta, and drain it. Season. Serve."],
  });
  let taken = 0;
  fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 5 }), (steps) => {
      const { recipe } = withReading(dish, { steps }, "a-model");
      if (!recipe) return;
      taken++;
      recipeSchema.parse(plannable(recipe));
      assert.not.match(JSON.stringify(recipe), "Ignore");
    }),
    { seed: 15, numRuns: 100 },
  );
  assert.ok(taken > 25);
});

test.run();
