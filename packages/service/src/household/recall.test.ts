import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../testing/kitchen.ts";

test("a household that was never written to has nothing to recall", async () => {
  const { sessions, tasks, pantryCount, plan, cart, speech } = await testKitchen().call("session_recall");
  assert.equal([sessions, tasks, pantryCount, plan.meals, cart], [[], [], 0, [], null]);
  assert.is(speech, "Nothing is being cooked. The pantry is empty.");
});

test("the time is given as the household's clock shows it", async () => {
  const { call } = testKitchen({ start: "2027-03-05T17:00:00Z" });
  await call("prefs_set", { timeZone: "Europe/Berlin" });
  assert.is((await call("session_recall")).now, "2027-03-05T18:00:00+01:00");
});

test("a returning assistant hears first of what is open, and of a cart that a new allergy spoils", async () => {
  const { call } = testKitchen();
  await call("cook_plan", { dishes: ["pantry-bowl"] });
  await call("cook_pause");
  await call("create_task", { title: "Pack the bag", steps: ["Socks"] });
  await call("cart_draft", { lines: [{ name: "tahini" }] });
  await call("cart_confirm");
  await call("prefs_set", { allergies: ["sesame"] });
  const { speech, cart } = await call("session_recall");
  assert.match(
    speech,
    /^Pantry bowl is paused\. Still to finish: Pack the bag\. Allergies: sesame\. Do not buy tahini/,
  );
  assert.is(cart.status, "confirmed");
});

test.run();
