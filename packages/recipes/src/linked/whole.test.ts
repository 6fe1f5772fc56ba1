import { parseIngredient } from "@potwatch/food";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { plannable } from "../alone.ts";
import { amountsOf } from "../amounts-shown.ts";
import { completeRecipe } from "../complete.ts";
import { timesOver } from "./times.ts";
import { wholeRecipe } from "./whole.ts";

const uses = (text, id) => ({ text, recipe: { id } });
const dish = (id, ingredients, more) =>
  completeRecipe({ id, ingredients, steps: [{ text: "Mix.", seconds: 60 }], ...more });
const whole = (root, ...others) => wholeRecipe(root, ({ id }) => [root, ...others].find((each) => each.id === id));

test("a line's amount says how often the other recipe is made, or is owned to be unsure", () => {
  for (const [line, title, makes, times, unsure] of [
    ["pesto", "Pesto", undefined, 1],
    ["half a batch of pesto", "Pesto", undefined, 0.5],
    ["2 servings rice", "Rice", undefined, 0.5],
    ["250 ml stock", "Stock", "Makes 1 litre", 0.25],
    ["2 balls dough", "Dough", "4 balls", 0.5],
    ["6 tortillas", "Tortillas", "12 small tortillas", 0.5],
    ["2 pastry", "Pastry", undefined, 2],
    ["8 tortillas", "Tortillas", undefined, 2, true],
    ["2 tbsp pesto", "Pesto", undefined, 1, true],
    ["1 kg dough", "Dough", undefined, 3, true],
  ]) {
    const found = timesOver(parseIngredient(line), dish("x", ["400 g flour"], { title, makes }));
    assert.equal([found.times, found.unsure], [times, unsure], line);
  }
});

test("a recipe that two parts use is made once, for both, and before both", () => {
  const stock = dish("stock", ["1 onion"]);
  const sauce = dish("sauce", [uses("2 batches stock", "stock")]);
  const pie = plannable(whole(dish("pie", [uses("3 batches sauce", "sauce"), uses("stock", "stock")]), sauce, stock));
  assert.equal(
    pie.ingredients.map(({ text, group }) => [text, group]),
    [["7 onions", "stock"]],
  );
  assert.equal(
    pie.steps.map(({ id, after }) => [id, after.map(({ step }) => step)]),
    [
      ["step-1-of-stock", []],
      ["step-1-of-sauce", ["step-1-of-stock"]],
      ["step-1", ["step-1-of-sauce", "step-1-of-stock"]],
    ],
  );
});

test("its amounts in words and its pans follow the scale", () => {
  const steps = [{ text: "Fry 200 g batter.", seconds: 300, batchServings: 2 }];
  const crepes = dish("crepes", ["200 g batter"], { servings: 4, steps });
  const [fry] = whole(dish("cake", [uses("2 batches crepes", "crepes")], { servings: 12 }), crepes).steps;
  assert.equal([fry.text, 12 / fry.batchServings], ["Fry 400 g batter. (For the crepes.)", 4]);
});

test("where more is made than is taken, the step says how much in words that hold for any number", () => {
  const steps = [{ text: "Spread it.", seconds: 60, ingredients: [0] }];
  const pizza = whole(
    dish("pizza", [uses("200 g tomato sauce", "sauce")], { steps }),
    dish("sauce", ["1 kg tomatoes"]),
  );
  assert.is(
    amountsOf(pizza, 12, "original").stepAmounts.at(-1).text,
    "Spread it. (Take 50 g tomato sauce per serving.)",
  );
});

test("a long chain stops at the limit, and says so", () => {
  const chain = Array.from({ length: 30 }, (_, at) => dish(`r${at}`, [uses("base", `r${at + 1}`)]));
  const { steps, warnings } = whole(...chain);
  assert.is(steps.length, 21);
  assert.match(warnings[0], "too many");
});

test.run();
