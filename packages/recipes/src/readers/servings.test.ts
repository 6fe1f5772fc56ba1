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
  ["9x13 inch pan", undefined],
  [["9", "9 x 13"], undefined],
  ["one 23 cm cake", undefined],
  ["2 8-inch rounds", undefined],
  ['an 8" square', undefined],
  ["1 Springform (26 cm)", undefined],
  ["moule de 24 cm", undefined],
  ["9-inch pie, 8 servings", 8],
  ["24 2-inch squares", 24],
  ["2 dozen 3-inch cookies", 24],
  ["16 bars (8x8 pan)", 16],
  ["1 Kuchen für 12 Personen", 12],
  ["1 bolo (10 porções)", 10],
  ["1 tarta, de 6 a 8 raciones", 6],
  ["1 teglia", undefined],
  ["0", undefined],
  ["plenty", undefined],
]) {
  test(`a yield of ${JSON.stringify(stated)} serves ${servings ?? "an unknown number"}`, () => {
    assert.is(readServings(stated), servings);
  });
}

test.run();
