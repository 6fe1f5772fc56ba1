import { test } from "uvu";
import * as assert from "uvu/assert";
import { labelOf } from "./label.ts";

test("a label ends before the test of doneness, and not inside it", () => {
  assert.is(labelOf({ text: "Bake for 16 minutes, or until the cheese has melted." }), "Bake for 16 minutes");
  assert.is(labelOf({ text: "Stir in the spinach just until it wilts." }), "Stir in the spinach");
});

test("a label says what is done, and not when", () => {
  assert.is(labelOf({ text: "While that is happening, fry the onions." }), "Fry the onions");
  const text = "Pile the chicken on the onions, spoon over the remaining yogurt and a little of its oil.";
  assert.is(labelOf({ text }), "Pile the chicken");
});

test.run();
