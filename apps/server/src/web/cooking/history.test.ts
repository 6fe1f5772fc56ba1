import { test } from "uvu";
import * as assert from "uvu/assert";
import { kitchenVisit } from "../testing/cook.ts";

test("the replay steps back to the timeline as it stood before the swap", async () => {
  const { open } = kitchenVisit();
  const stove = await (await (await open("/")).tap("Try the rehearsal")).tap("I’m back", { heat0: "off" });
  const swap = await (await stove.follow("Journal")).follow("Swapped white rice for couscous");
  assert.match(swap.text("#event"), "Swapped");
  assert.match(swap.text(".rows"), "couscous");
  const before = await swap.follow("Earlier");
  assert.match(before.text(".rows"), "Rinse the rice");
  assert.not.match(before.text(".rows"), "couscous");

  let shown = await before.tap("Go", { at: "1" });
  const told = [shown.text("#event")];
  while (shown.text("main a").includes("Later")) {
    shown = await shown.follow("Later");
    told.push(shown.text("#event"));
  }
  assert.match(shown.text(), `Event ${told.length} of ${told.length}`);
  assert.ok(told.every((text) => text !== ""));
  for (const at of ["0", "999", "soon"]) assert.is((await open(`${stove.path}/replay?at=${at}`)).status, 404);
});

test("saved sessions begin empty, and page back through the older dinners", async () => {
  const { open, call, wait } = kitchenVisit();
  assert.match((await open("/sessions")).text(), "No dinners yet");
  for (let servings = 1; servings <= 21; servings++) {
    await call("cook_plan", { dishes: ["green-salad"], servings });
    await call("cook_end", { outcome: "served" });
    wait(60);
  }
  const older = await (await (await open("/")).follow("All saved sessions")).follow("Older dinners");
  assert.match(older.text(".sessions"), /^Green salad[^|]*Yesterday, 17:00 · for 1Served$/);
  assert.is((await open("/cook/nothing")).text("[data-failure]"), "There is no cooking session with that id.");
});

test.run();
