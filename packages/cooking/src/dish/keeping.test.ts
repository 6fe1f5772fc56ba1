import { test } from "uvu";
import * as assert from "uvu/assert";
import { withKeeping } from "./keeping.ts";

const step = (id, after, rest = {}) => ({
  id,
  text: id,
  seconds: 600,
  handsOnSeconds: 60,
  uses: [],
  after: after.map((earlier) => ({ step: earlier })),
  ...rest,
});

test("cooked food that is worked on before it is chilled may not stand out for the night between", () => {
  const steps = [
    step("scrub", []),
    step("bake", ["scrub"], { ovenCelsius: 200 }),
    step("peel", ["bake"], { makeAhead: true }),
    step("finish", ["peel"], { ovenCelsius: 180 }),
  ];
  const kept = withKeeping({ id: "pie", title: "Pie", servings: 4, holdSeconds: 600, ingredients: [], steps }, true);
  assert.equal(
    kept.steps.map(({ id, after }) => [id, after[0]?.withinSeconds]),
    [
      ["scrub", undefined],
      ["bake", undefined],
      ["peel", 1800],
      ["chill-peel", 1200],
      ["finish", undefined],
    ],
  );
});

test.run();
