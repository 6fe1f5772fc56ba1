import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../testing/kitchen.ts";

test("a day's meal is changed after another day's has, but not after it has changed itself", async () => {
  const { call } = testKitchen();
  const { meals, revision: seenRevision } = await call("meal_plan", { days: 2 });
  const serve = ({ date }, servings) => call("meal_change", { date, action: "set", servings, seenRevision });
  await serve(meals[0], 7);
  assert.equal(
    (await serve(meals[1], 9)).meals.map(({ servings }) => servings),
    [7, 9],
  );
  assert.is((await serve(meals[0], 3).catch((error) => error)).code, "STALE_REVISION");
});

test.run();
