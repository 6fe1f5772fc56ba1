import { test } from "uvu";
import * as assert from "uvu/assert";
import { minutesOfWaiting, nextMoves } from "./rehearsal.ts";

const at = (time) => `2027-03-05T${time}:00.000Z`;
const given = (now, steps, ovenSettings = []) => ({ now: at(now), steps, ovenSettings, timers: [] });
const simmering = { id: "rice/simmer", status: "running", start: at("18:00"), end: at("18:15") };
const frying = { id: "beans/fry", status: "ready", start: at("18:15"), end: at("18:20") };

test("a pan comes off before the next goes on at the same moment", () => {
  assert.equal(nextMoves(given("18:05", [frying, simmering])), [
    { type: "advanceClock", minutes: 10 },
    { type: "confirmStep", step: "rice/simmer" },
  ]);
});

test("an oven that should have been set already is set at once", () => {
  assert.equal(nextMoves(given("18:05", [frying], [{ oven: 0, celsius: 200, at: at("18:01") }])), [
    { type: "advanceClock", minutes: 0 },
    { type: "change", setOven: { oven: 0, celsius: 200 } },
  ]);
});

test("a step that the kitchen cannot do is neither played nor waited for", () => {
  const dinner = given("18:05", [{ ...frying, start: null, end: null }]);
  assert.equal([nextMoves(dinner), minutesOfWaiting(dinner)], [[], undefined]);
});

test("skipping the wait goes past what is due now, to the next moment", () => {
  assert.is(minutesOfWaiting(given("18:15", [frying], [{ oven: 0, celsius: 200, at: at("18:22") }])), 7);
});

test.run();
