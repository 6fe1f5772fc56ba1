import { test } from "uvu";
import * as assert from "uvu/assert";
import { at, did, given, planned, refusalOf, stew } from "../testing/given.ts";
import { evolveTimers, noTimers } from "../timers.ts";
import { advanceClock, end, settlement, undo } from "./ending.ts";
import { setTimer } from "./timers.ts";

const eggTimer = did("18:55", (session, _input, now) => setTimer(session.timers, "Eggs", 600, now));
const served = did("19:00", end, { outcome: "served" });

test("serving takes from the pantry, and the cook's own timer outlives the dinner", () => {
  const before = given(planned([stew]), eggTimer);

  const { pantry, timers } = settlement(before, served(before), noTimers, at("19:00"));

  assert.equal([pantry, timers.map(({ label, seconds }) => [label, seconds])], ["take", [["Eggs", 300]]]);
});

test("undoing that returns the food, and the timer goes back to the dinner", () => {
  const open = given(planned([stew]), eggTimer);
  const ended = served(open);
  const loose = settlement(open, ended, noTimers, at("19:00")).timers.reduce(evolveTimers, noTimers);

  const owed = settlement(ended, did("19:01", undo)(ended), loose, at("19:01"));

  assert.equal(owed, { pantry: "return", timers: [{ type: "TimerCancelled", label: "Eggs" }] });
});

test("a rehearsal leaves the household alone", () => {
  const before = given(planned([stew], { rehearsal: true }), eggTimer);

  assert.equal(settlement(before, served(before), noTimers, at("19:00")), { timers: [] });
});

test("a dinner that was served cannot be abandoned, and serving it again changes nothing", () => {
  const session = given(planned([stew]), served);

  assert.equal(end(session, { outcome: "served" }), []);
  assert.is(refusalOf(() => end(session, { outcome: "abandoned" })).why, "dinnerEnded");
});

test("planning cannot be undone, and a real dinner's clock cannot be moved", () => {
  const session = given(planned([stew]));

  assert.is(refusalOf(() => undo(session)).why, "nothingToUndo");
  assert.is(refusalOf(() => advanceClock(session, { minutes: 5 })).why, "notARehearsal");
});

test.run();
