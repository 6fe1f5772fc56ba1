import { test } from "uvu";
import * as assert from "uvu/assert";
import { reportHeat, resume } from "../decide/interruption.ts";
import { confirmed, did, given, paused, planned, stew, twoPansOn, types } from "../testing/given.ts";

const wasReplanned = (session) => types(session.request.events).includes("Replanned");

test("a tap on time needs no new plan, and one that makes dinner far too late does", () => {
  assert.not(wasReplanned(given(planned([stew]), confirmed("stew/chop", "18:25"))));
  assert.ok(wasReplanned(given(planned([stew]), confirmed("stew/chop", "18:50"))));
});

test("a heat report in a pause waits for the return, and outside one replans at once", () => {
  const riceOff = did("18:38", reportHeat, { step: "rice/boil", heat: "off" });

  assert.not(wasReplanned(given(...twoPansOn, paused("18:30"), riceOff)));
  assert.ok(wasReplanned(given(...twoPansOn, riceOff)));
});

test("the delay of a return is counted from the plan that the cook left", () => {
  const session = given(...twoPansOn, paused("18:30"), did("18:50", resume, { heat: "off" }));

  // Twenty minutes to go, five to heat up and two to season, against 19:00.
  assert.is(session.plan.delaySeconds, 17 * 60);
});

test.run();
