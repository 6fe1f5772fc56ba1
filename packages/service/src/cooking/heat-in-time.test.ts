import { test } from "uvu";
import * as assert from "uvu/assert";
import { dinner, simmering, stew } from "./testing/dinner.ts";

const deadlineIn = (session) => session.timers.find(({ step }) => step === "stew/simmer").deadline;

test("a pause just after a heat report keeps the time that the pan had lost, and asks again on return", async () => {
  const { call, refusal, wait } = await simmering();
  wait(10);
  const reported = await call("cook_report_heat", { step: "stew/simmer", heat: "off" });
  assert.is(deadlineIn(await call("cook_pause")), deadlineIn(reported));
  wait(10);
  assert.is((await refusal("cook_resume")).code, "HEAT_REPORT_REQUIRED");
});

test("a pan started late in a long pause is not ready sooner for having been turned down", async () => {
  const { call, confirm, start, wait } = await dinner({ dishes: [stew] });
  await confirm("stew/chop");
  await call("cook_pause");
  wait(60);
  const started = await start("stew/simmer");
  wait(2);
  assert.ok(deadlineIn(await call("cook_resume", { heat: "lowered" })) > deadlineIn(started));
});

test.run();
