import { test } from "uvu";
import * as assert from "uvu/assert";
import { plannable, timelineOf } from "../alone.ts";
import { completeRecipe } from "../complete.ts";
import type { Recipe } from "../recipe.ts";
import { withCorrection } from "./edits.ts";
import { inWorkingOrder } from "./order.ts";
import { readAgain } from "./read-again.ts";

const METHOD = [
  "Fry the onion for 5 minutes.",
  "Add the stock and simmer for 10 minutes.",
  "Add the rice and cook for 2 minutes.",
  "Serve.",
];
const pilaf = () => completeRecipe({ title: "Pilaf", instructions: METHOD });
const texts = ({ steps }: Pick<Recipe, "steps">) => steps.map(({ text }) => text);
const move = (recipe: Recipe, at: number, way: "up" | "down") =>
  plannable(withCorrection(recipe, { step: inWorkingOrder(recipe.steps)[at].id, move: way }));

test("a step that is moved is also planned in its new place, and moving it back undoes that", () => {
  const moved = move(pilaf(), 2, "up");
  assert.equal(texts(moved), [METHOD[0], METHOD[2], METHOD[1], METHOD[3]]);
  const starts = timelineOf(moved).steps.map(({ start }) => start);
  assert.equal(starts, [0, 300, 420, 1020]);
  assert.equal(move(moved, 1, "down").steps, plannable(pilaf()).steps);
  assert.throws(() => move(moved, 0, "up"), /first step already/);
  assert.throws(() => move(moved, 3, "down"), /last step already/);
});

test("the move outlives an edit of the method, and waits with a warning while its step is gone", () => {
  const moved = move(pilaf(), 1, "down");
  const edited = readAgain(moved, { ...moved, instructions: ["Chop the onion.", ...METHOD] });
  assert.equal(texts(edited).slice(2, 4), [METHOD[2], METHOD[1]]);
  const shorter = readAgain(moved, { ...moved, instructions: METHOD.toSpliced(2, 1) });
  assert.match(shorter.warnings[0], "The order that you gave");
});

test("any run of moves leaves steps that can be planned, and reads again the same", () => {
  let [recipe, seed] = [pilaf(), 7];
  for (let turn = 0; turn < 25; turn++) {
    seed = (seed * 48271) % 2147483647;
    recipe = move(recipe, 1 + (seed % 3), "up");
    assert.equal(inWorkingOrder(recipe.steps), recipe.steps);
    assert.equal(texts(readAgain(recipe)), texts(recipe), `turn ${turn}`);
  }
});

test("a step that is told to wait for a later one is shown after it", () => {
  const recipe = pilaf();
  const [fry, stock, rice] = recipe.steps.map(({ id }) => id);
  const freed = withCorrection(recipe, { step: rice, set: { after: [{ step: fry }] } });
  const { steps } = withCorrection(freed, { step: stock, set: { after: [{ step: rice }] } });
  assert.equal(texts({ steps: inWorkingOrder(steps) }), [METHOD[0], METHOD[2], METHOD[1], METHOD[3]]);
});

test.run();
