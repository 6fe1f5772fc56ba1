import { test } from "uvu";
import * as assert from "uvu/assert";
import { pageWith, recipeIn, soupNode } from "./testing/files.ts";

const read = (fields) => recipeIn("a.html", pageWith(soupNode(fields)));

for (const [totalTime, minutes] of [
  ["PT2700S", 45],
  ["P2D", 48 * 60],
  ["2¼ hours", 135],
  ["18 hours", 18 * 60],
  [{ minValue: "PT35M", maxValue: "PT50M" }, 50],
  ["P0Y0M0DT1H5M0.000S", 65],
  ["PT1.5H", 90],
  ["PT1H30", 90],
  ["PT20 minutesM", 20],
  ["PT15-20M", 20],
  ["1 hr 10 mins", 70],
  ["1-1/2 hours", 90],
  ["1,5 Std.", 90],
  ["45 min to 1 hour", 60],
  ["an hour and a half", 90],
  ["twenty minutes", 20],
  ["Twenty-five minutes", 25],
  ["fifty minutes", 50],
  ["40 minutes (plus 2 hours to chill)", 40],
  ["01:15", 75],
  [25, 25],
]) {
  test(`a total time of ${JSON.stringify(totalTime)} is ${minutes} minutes`, () => {
    assert.is(read({ totalTime }).totalSeconds, minutes * 60);
  });
}

test("a total time that says nothing is unknown, never 0", () => {
  for (const totalTime of ["no time at all", "PT0M", "", "PT-20M", null, {}, true, "P9999D"]) {
    assert.is(read({ totalTime }).totalSeconds, null, JSON.stringify(totalTime));
  }
});

test("with no total, the preparation and cooking times are added up", () => {
  assert.is(read({ totalTime: "PT0S", prepTime: "PT10M", cookTime: "PT1H" }).totalSeconds, 4200);
});

test.run();
