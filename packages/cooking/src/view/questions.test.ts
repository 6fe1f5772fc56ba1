import { test } from "uvu";
import * as assert from "uvu/assert";
import { reportHeat, resume } from "../decide/interruption.ts";
import { startStep } from "../decide/steps.ts";
import { at, did, given, paused, planned, started, stew, twoPansOn } from "../testing/given.ts";
import { questions } from "./questions.ts";

const askedAt = (time, session) => questions(session, at(time)).map(({ kind, step }) => `${kind} ${step.id}`);

test("a pause asks about each pan until it is reported", () => {
  const session = given(...twoPansOn, paused("18:30"));

  const reported = did("18:35", reportHeat, questions(session, at("18:35"))[0].settleBy[0])(session);

  assert.equal(askedAt("18:35", session), ["heat stew/simmer", "heat rice/boil"]);
  assert.equal(askedAt("18:35", reported), ["heat rice/boil"]);
});

test("a pan two minutes overdue asks whether the cook was away", () => {
  const session = given(...twoPansOn);

  assert.equal(askedAt("18:46", session), []);
  assert.equal(askedAt("18:47", session), ["away rice/boil"]);
});

test("a pan that ran long while the cook was away is asked about, and not taken to be done", () => {
  const session = given(...twoPansOn, paused("18:30"), did("18:49", resume, { heat: "unchanged" }));

  assert.equal(askedAt("18:49", session), ["ranLong rice/boil"]);
});

test("a step begun out of turn asks about those before it, and each answer settles the question", () => {
  const session = given(planned([stew]), started("stew/simmer", "18:10"));

  const [{ steps, settleBy }] = questions(session, at("18:11"));

  assert.equal([steps.map(({ id }) => id), settleBy.length], [["stew/chop"], 3]);
  for (const answer of settleBy) assert.equal(askedAt("18:12", did("18:11", startStep, answer)(session)), []);
});

test.run();
