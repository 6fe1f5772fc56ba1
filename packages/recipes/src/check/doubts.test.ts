import { test } from "uvu";
import * as assert from "uvu/assert";
import { completeRecipe } from "../complete.ts";
import { questionsOf } from "../corrections/questions.ts";
import type { RecipeInput } from "../schema.ts";
import { doubtsOf } from "./doubts.ts";

const recipe = (input: RecipeInput) => completeRecipe({ title: "Supper", ...input });
const doubts = (input: RecipeInput) => doubtsOf(recipe(input)).map(({ kind, cause }) => `${kind} ${cause}`);
const ROAST = { text: "Roast the bird.", ovenCelsius: 180, ingredients: [0] };

test("a recipe that says everything raises no doubt", () => {
  const instructions = ["Fry the chicken thighs for 6 minutes.", "Add the stock and simmer for 25 minutes."];
  assert.equal(doubts({ ingredients: ["4 chicken thighs", "300 ml stock"], instructions, totalSeconds: 2400 }), []);
});

test("a turkey with no time is asked about, with the time for its weight applied", () => {
  const instructions = ["Thaw the turkey.", "Roast at 165 °C until it reaches 74 °C."];
  const questions = questionsOf(recipe({ ingredients: ["1 (6 kg) turkey, frozen"], instructions }));
  const roasting = questions.find(({ instruction }) => instruction === 1);
  assert.match(roasting?.text ?? "", /^How long does this take for 6 kg\?/);
  assert.match(roasting?.applied ?? "", /^3 h/);
  assert.is(roasting?.answers.length, 3);
});

test("written steps are checked too: too little heat for the weight, or none", () => {
  const ingredients = ["1 (6 kg) turkey"];
  assert.equal(doubts({ ingredients, steps: [{ ...ROAST, seconds: 3600 }] }), ["time raw"]);
  assert.equal(doubts({ ingredients, steps: [{ ...ROAST, seconds: 4 * 3600 }] }), []);
  const tossed = [{ text: "Toss with the leaves.", seconds: 120, ingredients: [0] }];
  assert.equal(doubts({ ingredients: ["2 chicken breasts"], steps: tossed }), ["heat raw"]);
  assert.equal(doubts({ ingredients: ["2 cooked chicken breasts"], steps: tossed }), []);
});

test("steps that fall far short of the stated total are doubted, and the total is offered", () => {
  const stew = recipe({ instructions: ["Simmer the beans until soft."], totalSeconds: 2 * 3600 });
  const [question] = questionsOf(stew);
  assert.match(question?.text ?? "", /says 2 h in all/);
  assert.ok(question?.answers.includes("2 h"));
});

test("a heated step with no time, and a measured line on no step", () => {
  assert.equal(doubts({ steps: [{ text: "Simmer.", seconds: 0, uses: ["burner"] }] }), ["time untimed"]);
  const steps = [
    { text: "Whisk the eggs.", seconds: 60, ingredients: [0] },
    { text: "Serve.", seconds: 60 },
  ];
  assert.equal(doubts({ ingredients: ["2 eggs", "50 g sugar", "salt, to taste"], steps }), ["ingredient unplaced"]);
});

test("a guessed wait is asked about only where dinner waits for it", () => {
  const chilled = ["Whisk the yogurt and mint in a bowl. Chill until cold."];
  assert.equal(doubts({ instructions: chilled }), ["time guessed"]);
  assert.equal(
    doubts({
      instructions: [
        ...chilled,
        "Meanwhile, simmer the beans in a pot for 2 hours.",
        "Serve the beans with the yogurt.",
      ],
    }),
    [],
  );
});

test("unknown heat, an unclear scale and a choice of ways are questions", () => {
  assert.equal(doubts({ instructions: ["Tandoor the naan for 10 minutes."] }), ["heat guessed"]);
  const [scale] = questionsOf(recipe({ instructions: ["Roast at 220 degrees for 50 minutes."] }));
  assert.equal(scale?.answers, ["220 °C (425 °F)", "105 °C (225 °F)"]);
  const instructions = ["Bake at 200 °C for 30 minutes.", "Alternatively, air fry for 15 minutes."];
  assert.equal(questionsOf(recipe({ instructions }))[0]?.answers, ["In the oven", "In the air fryer"]);
});

test("of many doubts, the three gravest are asked", () => {
  const instructions = ["Soak the beans.", "Stew the beans.", "Braise the leeks.", "Bake the pie.", "Chill until set."];
  const unsure = recipe({ instructions });
  assert.ok(doubtsOf(unsure).length > 3);
  assert.equal(
    questionsOf(unsure).map(({ instruction }) => instruction),
    [0, 2, 1],
  );
});

test.run();
