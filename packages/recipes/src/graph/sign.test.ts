import { test } from "uvu";
import * as assert from "uvu/assert";
import { sign } from "./sign.ts";

const CASES: [phrase: string, fits: string, misses: string][] = [
  ["ice bath; cold water", "under cold water", "a rice bath"],
  ["^ stir|turn it", "turn it over", "then turn it over"],
  ["off the? heat $", "take it off heat", "off the heat now"],
  ["bubbl*", "until bubbling", "until rebubbled"],
  ["grill !pan", "on the grill", "in a grill pan"],
  ["# °", "at 180 ° c", "at some ° c"],
  ["until _ soft", "until the leeks are soft", "until done , and soft"],
  ["until … soft", "until done , and soft", "soft until done"],
];
for (const [phrase, fits, misses] of CASES) {
  test(`"${phrase}" fits "${fits}", and not "${misses}"`, () => {
    assert.equal([sign(phrase).test(fits), sign(phrase).test(misses)], [true, false]);
  });
}

test.run();
