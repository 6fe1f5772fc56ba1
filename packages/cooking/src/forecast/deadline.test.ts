import { test } from "uvu";
import * as assert from "uvu/assert";
import { reportHeat } from "../decide/interruption.ts";
import { stepsUnderWay } from "../steps.ts";
import { at, clock, did, given, paused, planned, started, stew, twoPansOn } from "../testing/given.ts";
import { deadlineOf } from "./deadline.ts";

function deadlineAt(time, session, id) {
  const step = stepsUnderWay(session).find((each) => each.id === id);
  return clock(deadlineOf(session, step, at(time)));
}

const riceWas = (heat) => given(...twoPansOn, paused("18:29"), did("18:30", reportHeat, { step: "rice/boil", heat }));

test("in a pause a pan cooks on, and handwork stands still", () => {
  const chopping = given(planned([stew]), started("stew/chop", "18:10"), paused("18:12"));

  assert.is(deadlineAt("18:40", given(...twoPansOn, paused("18:29")), "rice/boil"), "18:45");
  assert.is(deadlineAt("18:40", chopping, "stew/chop"), "18:43");
});

test("a pan that is off keeps its 16 minutes, and needs at most five more to heat up", () => {
  const session = riceWas("off");

  assert.is(deadlineAt("18:37", session, "rice/boil"), "18:55");
  assert.is(deadlineAt("19:29", session, "rice/boil"), "19:50");
});

test("a minute over a lowered heat counts for a quarter, and never finishes the pan", () => {
  const session = riceWas("lowered");

  assert.is(deadlineAt("18:37", session, "rice/boil"), "18:52");
  assert.is(deadlineAt("21:00", session, "rice/boil"), "21:06");
});

test.run();
