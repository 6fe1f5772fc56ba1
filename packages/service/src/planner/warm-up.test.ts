import { test } from "uvu";
import * as assert from "uvu/assert";
import { warmUp } from "./warm-up.ts";

test("warming up goes through a whole search, offers included", () => {
  const plan = warmUp(Date.parse("2027-03-05T17:00:00Z")).at(-1);
  assert.is(new Set(plan.steps.map(({ step }) => step.split("/")[0])).size, 4);
  assert.ok(plan.offers.length > 0);
});

test.run();
