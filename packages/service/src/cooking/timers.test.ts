import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../testing/kitchen.ts";
import { looseTimerAlarms, sessionAlarms } from "./streams.ts";
import { carrots, dinner, dish, onHob, simmering, stew } from "./testing/dinner.ts";

const labels = ({ timers }) => timers.map(({ label }) => label);

function calls(kitchen) {
  const rows = [sessionAlarms, looseTimerAlarms].flatMap((each) => kitchen.service.read("home").rows(each));
  return rows.sort((a, b) => a.at - b.at).map(({ at, value }) => `${value.kind} in ${(at - kitchen.now()) / 60_000}`);
}

test("timers work with no session", async () => {
  const kitchen = testKitchen();
  await kitchen.call("timer_set", { label: "eggs", seconds: 420 });
  const both = await kitchen.call("timer_set", { label: "Tea", seconds: 180 });
  assert.equal(labels(both), ["Tea", "eggs"]);
  assert.is(both.sessionId, undefined);
  assert.equal(calls(kitchen), ["timer in 3", "timer in 7"]);
  kitchen.wait(4);
  assert.is((await kitchen.call("timer_list")).speech, "“Tea” is due. “eggs” has 3 minutes left.");
  assert.equal(labels(await kitchen.call("timer_cancel", { label: "tea" })), ["eggs"]);
  assert.equal(labels(await kitchen.call("timer_cancel", { label: "tea" })), ["eggs"]);
  assert.match((await kitchen.refusal("timer_cancel", { label: "toast" })).message, 'There is "eggs"');
});

test("a session shows its own timers beside its steps' and the household's", async () => {
  const kitchen = testKitchen();
  await kitchen.call("timer_set", { label: "laundry", seconds: 3000 });
  await kitchen.call("cook_plan", { dishes: [stew] });
  await kitchen.call("cook_start_step", { step: "stew/simmer", earlier: "done" });
  assert.equal(labels(await kitchen.call("timer_set", { label: "tea", seconds: 60 })), [
    "tea",
    "Do the simmer",
    "laundry",
  ]);
  assert.equal(labels(await kitchen.call("timer_cancel", { label: "laundry" })), ["tea", "Do the simmer"]);
  assert.equal(labels(await kitchen.call("timer_cancel", { label: "tea" })), ["Do the simmer"]);
  assert.match((await kitchen.refusal("timer_cancel", { label: "Do the simmer" })).message, "cook_confirm_step");
});

test("a timer outlives its dinner, and goes back to it if the ending is undone", async () => {
  const kitchen = await dinner({ dishes: [stew] });
  await kitchen.call("timer_set", { label: "pudding", seconds: 1200 });
  await kitchen.call("cook_end", { outcome: "served" });
  assert.equal(labels(await kitchen.call("timer_list")), ["pudding"]);
  assert.equal(calls(kitchen), ["timer in 20"]);
  assert.equal(labels(await kitchen.call("cook_undo")), ["pudding"]);
  assert.equal(calls(kitchen), ["timer in 20"]);
});

test("the cook is called to begin, to set the oven, when a timer ends and when a pan is overdue", async () => {
  assert.equal(calls(await dinner({ dishes: [carrots], inMinutes: 60 })), ["oven in 28", "start in 31"]);
  const kitchen = await simmering();
  assert.equal(calls(kitchen), ["timer in 30", "overdue in 32"]);
  await kitchen.call("cook_pause");
  assert.equal(calls(kitchen), ["timer in 30", "overdue in 32"]);
  await kitchen.call("cook_report_heat", { step: "stew/simmer", heat: "off" });
  assert.equal(calls(kitchen), []);
  assert.equal(calls(await simmering({ rehearsal: true })), []);
});

test("reminders to stir add no steps", async () => {
  const kitchen = await dinner({ dishes: [dish("ragu", [onHob("simmer", 30, [], { tendEverySeconds: 600 })])] });
  const started = await kitchen.start("ragu/simmer");
  assert.is(started.steps.length, 1);
  assert.equal(calls(kitchen), ["stir in 10", "stir in 20", "timer in 30", "overdue in 32"]);
  kitchen.wait(12);
  assert.equal((await kitchen.status()).reminders, [
    { step: "ragu/simmer", verb: "Stir", text: "Stir: “Do the simmer”", at: kitchen.inMinutes(8) },
  ]);
});

test.run();
