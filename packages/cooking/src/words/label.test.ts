import { test } from "uvu";
import * as assert from "uvu/assert";
import { labelOf } from "./label.ts";

test("a label ends before the test of doneness, and not inside it", () => {
  assert.is(labelOf({ text: "Bake for 16 minutes, or until the cheese has melted." }), "Bake for 16 minutes");
  assert.is(labelOf({ text: "Stir in the spinach just until it wilts." }), "Stir in the spinach");
});

test.run();
