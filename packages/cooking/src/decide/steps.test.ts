import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  at,
  clock,
  confirmed,
  did,
  given,
  planned,
  refusalOf,
  started,
  stew,
  twoPansOn,
  types,
} from "../testing/given.ts";
import { redo } from "./redo.ts";
import { confirmStep, extendStep, startStep } from "./steps.ts";

test("starting a step sets its deadline, and starting it again changes nothing", () => {
  const session = given(planned([stew]), confirmed("stew/chop", "18:20"), started("stew/simmer", "18:21"));

  assert.is(clock(session.progress["stew/simmer"].deadline), "18:51");
  assert.equal(startStep(session, { step: "stew/simmer" }, at("18:25")), []);
});

test("a tap that arrives late counts from when it was made, and one from the future is refused", () => {
  const session = given(planned([stew]));

  const tap = (made) => startStep(session, { step: "stew/chop", occurredAt: at(made) }, at("18:20"));

  assert.is(clock(tap("18:10")[0].at), "18:10");
  assert.is(refusalOf(() => tap("18:30")).why, "tapInFuture");
});

test("a tap on a card confirms the steps before it too", () => {
  const session = given(planned([stew]));

  const events = startStep(session, { step: "stew/simmer", alsoDone: ["stew/chop"] }, at("18:20"));

  assert.equal(types(events), ["StepConfirmed", "StepStarted"]);
});

test("more time counts from the deadline, or from now once that has passed", () => {
  const session = given(...twoPansOn);

  const extendedAt = (time) => clock(extendStep(session, { step: "rice/boil", seconds: 300 }, at(time))[0].deadline);

  assert.equal([extendedAt("18:40"), extendedAt("18:48")], ["18:50", "18:53"]);
});

test("a step that has not begun cannot be given more time, and starting it is offered", () => {
  const session = given(planned([stew]));

  const { why, settleBy } = refusalOf(() => extendStep(session, { step: "simmer", seconds: 60 }, at("18:10")));

  assert.equal([why, settleBy], ["stepNotBegun", [{ type: "startStep", step: "stew/simmer" }]]);
});

test("a ruined step is made again with what went into it, but for what the cook has more of", () => {
  const session = given(...twoPansOn);

  assert.equal(redo(session, { step: "stew/simmer" })[0].steps, ["stew/chop", "stew/simmer"]);
  assert.equal(redo(session, { step: "stew/simmer", keep: ["stew/chop"] })[0].steps, ["stew/simmer"]);
});

test("a tap from before a redo does not land on the new step, though it lands on any other", () => {
  const seenRevision = given(...twoPansOn).revision;
  const session = given(...twoPansOn, did("18:30", redo, { step: "stew/simmer" }));

  const tap = (step) => confirmStep(session, { step, seenRevision }, at("18:31"));

  assert.is(refusalOf(() => tap("stew/simmer")).why, "staleTap");
  assert.equal(types(tap("rice/boil")), ["StepConfirmed"]);
});

test.run();
