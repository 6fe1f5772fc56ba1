import { test } from "uvu";
import * as assert from "uvu/assert";
import { readServings } from "./servings.ts";

for (const [stated, servings] of [
  [6, 6],
  ["Serves 4–6", 4],
  ["six people", 6],
  [["12", "12 muffins"], 12],
  ["2 dozen", 24],
  ["1 loaf (10 servings)", 10],
  [{ "@type": "QuantitativeValue", value: 3 }, 3],
  ["1 loaf", undefined],
  ["500 ml", undefined],
  ["0", undefined],
  ["plenty", undefined],
]) {
  test(`a yield of ${JSON.stringify(stated)} serves ${servings ?? "an unknown number"}`, () => {
    assert.is(readServings(stated), servings);
  });
}

test.run();
