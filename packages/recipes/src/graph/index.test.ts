import { faults, planMenu } from "@potwatch/scheduler";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { APPLIANCES } from "../appliances.ts";
import { checkSteps } from "../check-steps.ts";
import { recipeSchema } from "../recipe.ts";
import { inferSteps } from "./index.ts";
import { FOODS } from "./tables/foods.ts";
import { VERBS } from "./tables/verbs.ts";
import { VESSELS } from "./tables/vessels.ts";
import { proseOf, read } from "./testing/read.ts";

const PIE = [
  "Heat the oven to 200°C.",
  "Boil the potatoes for 15 minutes, then drain and mash them.",
  "Meanwhile, fry the leeks in a pan for 8 minutes. Add the milk, bring to a boil and simmer for 5 minutes.",
  "Pour into a dish, top with the potatoes and bake for 25 minutes.",
];
const KITCHEN = {
  cooks: 1,
  equipment: { burner: 4, microwave: 1, ...Object.fromEntries(APPLIANCES.map(({ name }) => [name, 1])) },
  ovens: [{ shelves: 2, celsius: null }],
  ovenChangeSeconds: 600,
};

test("steps keep the author's words and know their paragraph", () => {
  assert.equal(
    read(PIE).steps.map(({ instruction, text }) => [instruction, text]),
    [
      [1, "Boil the potatoes for 15 minutes, then drain and mash them."],
      [2, "Meanwhile, fry the leeks in a pan for 8 minutes."],
      [2, "Add the milk, bring to a boil"],
      [2, "Simmer for 5 minutes."],
      [3, "Pour into a dish, top with the potatoes and bake for 25 minutes."],
    ],
  );
});

test("letter case, bullets and blank lines change nothing", () => {
  const graph = (method: string[]) =>
    read(method).steps.map(({ text, instruction, ...step }) => ({ ...step, text: text.toLowerCase() }));
  for (const method of [
    PIE.map((line) => line.toUpperCase()),
    PIE.map((line) => line.toLowerCase()),
    PIE.map((line) => `* ${line}`),
    PIE.map((line) => `• ${line}`),
    PIE.map((line, at) => `${at + 1}. ${line}`),
    PIE.flatMap((line) => ["", `${line}\r`, " "]),
  ]) {
    assert.equal(graph(method), graph(PIE));
  }
});

test("tips, storage and a second way to cook are notes", () => {
  const { steps, notes } = read([
    "Stovetop method:",
    "Simmer the beans for an hour. Leftovers keep for 3 days in the fridge.",
    "Tip: old beans take longer.",
    "Slow cooker method:",
    "Cook on low for 8 hours.",
  ]);
  assert.equal(
    steps.map(({ text }) => text),
    ["Simmer the beans for an hour."],
  );
  assert.equal(notes, [
    "Leftovers keep for 3 days in the fridge.",
    "Tip: old beans take longer.",
    "Cook on low for 8 hours.",
  ]);
});

test("a summary above each paragraph, and a method that is printed twice, give no steps of their own", () => {
  const method = ["Fry the leeks in the butter for 8 minutes.", "Add the stock, and simmer it all for 20 minutes."];
  const paragraphs = (instructions: string[]) => read(instructions).steps.map(({ instruction }) => instruction);
  assert.equal(paragraphs(["Fry the leeks.", method[0], "Add stock and simmer.", method[1]]), [1, 3]);
  assert.equal(paragraphs([...method, ...method]), [0, 1]);
  assert.equal(paragraphs(["Add the onion.", "Add the garlic to the onion, and stir."]), [0, 1]);
});

test("a wait that the author lets the cook skip does not hold up dinner", () => {
  const { steps } = read(["Blend the bananas.", "Serve at once, or freeze for 2 hours."]);
  assert.ok(steps.every(({ seconds }) => seconds < 300));
});

test("how long a dish can wait follows from its name and its last step", () => {
  const hold = (title: string, last: string) => read([last], { title }).holdSeconds;
  assert.is(hold("Cheese soufflé", "Bake for 20 minutes."), 0);
  assert.is(hold("Lentil soup with rice", "Simmer for 20 minutes."), 2700);
  assert.is(hold("Cucumber soup", "Chill for 2 hours."), null);
  assert.match(read(["Freeze for 4 hours."]).keep ?? "", "freezer");
});

test("another language is read from its own table, and says so", () => {
  const { steps, warnings } = read(["Den Ofen auf 200 °C vorheizen.", "Den Lauch schneiden.", "30 Minuten backen."]);
  assert.equal([steps.length, steps[1]?.seconds, steps[1]?.ovenCelsius], [2, 1800, 200]);
  assert.match(warnings?.[0] ?? "", "German");
});

test("English on a page that declares another language is still English", () => {
  assert.is(read(PIE, { language: "de" }).warnings, undefined);
});

test("a method with nothing to do, or far too much, keeps its paragraphs", () => {
  assert.is(read(["Preheat the oven."]).steps.length, 1);
  const { steps, warnings } = read(["Boil it for 5 minutes. ".repeat(300)]);
  assert.is(steps.length, 1);
  assert.match(warnings?.[0] ?? "", "too long");
});

const word = fc.oneof(
  fc.constantFrom(...VERBS.keys()),
  fc.constantFrom(...FOODS.keys(), ...VESSELS.keys()),
  fc.constantFrom(
    ..."the|a|and|then|.|.|,|(|)|:|in the same|into|until|it|meanwhile|in batches|oven|to 220C|slow cooker|grill|repeat|instant pot".split(
      "|",
    ),
  ),
  fc.constantFrom(..."for 5 minutes|0 min|1/3 second|9999 days|1/0 hours|9 minutes per lb|every 2 minutes".split("|")),
  fc.constantFrom(". Bake", ". Fry", ". Reduce the oven to 150C", "half the", ". It can be made ahead ."),
  fc.string({ unit: "grapheme", maxLength: 4 }),
);
const line = (maxLength: number) => fc.array(word, { maxLength, size: "max" }).map((words) => words.join(" "));

test("any words at all give steps that can be stored and planned", () => {
  const method = fc.array(line(30), { minLength: 1, maxLength: 6 });
  const property = fc.property(method, fc.array(line(4), { maxLength: 5 }), (instructions, ingredients) => {
    const prose = proseOf(instructions, { ingredients });
    const { steps, holdSeconds } = inferSteps(prose);
    recipeSchema.shape.steps.parse(steps);
    checkSteps({ steps, ingredients: prose.ingredients });
    const menu = { kitchen: KITCHEN, dishes: [{ id: "dish", title: "Dish", holdSeconds, steps }] };
    assert.equal(faults(menu, planMenu(menu)), []);
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});

test.run();
