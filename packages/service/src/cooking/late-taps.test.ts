import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  byHand,
  carrots,
  dinner,
  dish,
  minutesFrom,
  onHob,
  simmering,
  statuses,
  stepIn,
  stew,
} from "./testing/dinner.ts";

const left = (session, step) => minutesFrom(session.now, session.timers.find((timer) => timer.step === step).deadline);
const here = (kitchen, step, rest) => kitchen.call("cook_catch_up", { step, ...rest });

test("a step that was started 8 minutes ago has 8 minutes less on its timer", async () => {
  const kitchen = await dinner({ dishes: [stew] });
  await kitchen.confirm("stew/chop");
  kitchen.wait(8);
  const started = await kitchen.start("stew/simmer", { minutesAgo: 8 });
  assert.is(left(started, "stew/simmer"), 22);
  assert.match(started.speech, "Started “Do the simmer” at about 17:00.");
});

test("the start of a running step is corrected once, and keeps the time that was added", async () => {
  const kitchen = await simmering();
  await kitchen.call("cook_extend_step", { step: "stew/simmer", seconds: 120 });
  const corrected = await kitchen.start("stew/simmer", { minutesAgo: 4 });
  assert.is(left(corrected, "stew/simmer"), 28);
  assert.is((await kitchen.start("stew/simmer", { minutesAgo: 4 })).revision, corrected.revision);
  assert.is(left(await kitchen.call("cook_undo"), "stew/simmer"), 32);
});

test("an end that a thermometer forecast does not move with the start", async () => {
  const kitchen = await simmering();
  const read = (celsius) =>
    kitchen.call("cook_report_temperature", { step: "stew/simmer", celsius, targetCelsius: 74 });
  kitchen.wait(10);
  await read(30);
  kitchen.wait(10);
  const forecast = left(await read(40), "stew/simmer");
  assert.ok(forecast > 10);
  assert.is(left(await kitchen.start("stew/simmer", { minutesAgo: 28 }), "stew/simmer"), forecast);
});

test("a cook who tells of a pan that is overdue is asked about the pan, and not whether they were away", async () => {
  const kitchen = await simmering();
  const { questions } = await kitchen.start("stew/simmer", { minutesAgo: 40 });
  assert.equal(
    questions.map(({ kind }) => kind),
    ["ranLong"],
  );
  assert.is(
    (await kitchen.refusal("cook_start_step", { step: "stew/simmer", minutesAgo: 2000 })).code,
    "INVALID_INPUT",
  );
});

/** The cook has followed the plan to the moment at which the carrots go in, and has tapped nothing. */
async function carriedOn(input) {
  const kitchen = await dinner({ dishes: [stew, carrots], inMinutes: 45, ...input });
  kitchen.wait(minutesFrom(kitchen.planned.now, stepIn(kitchen.planned, "carrots/roast").start));
  return kitchen;
}

test("catching up ticks the handwork, and gives a pan of another dish the timer that it would have had", async () => {
  const kitchen = await carriedOn();
  const caught = await here(kitchen, "carrots/roast");
  assert.equal(statuses(caught), {
    "stew/chop": "done",
    "stew/simmer": "running",
    "carrots/cut": "done",
    "carrots/roast": "running",
    "stew/season": "waiting",
  });
  assert.is(stepIn(caught, "stew/simmer").end, stepIn(kitchen.planned, "stew/simmer").end);
  assert.equal([caught.lateSeconds, caught.questions], [0, []]);
  assert.match(
    caught.speech,
    /2 steps before it are done\. Taken to be under way since about 17:\d\d: “Do the simmer”/,
  );
  assert.is((await here(kitchen, "carrots/roast")).revision, caught.revision);
  assert.equal(statuses(await kitchen.call("cook_undo")), statuses(kitchen.planned));
});

test("it can keep to one dish, and stop short of the step or go past it", async () => {
  const kitchen = await carriedOn();
  const next = statuses(await here(kitchen, "carrots/roast", { onlyThisDish: true, stage: "next" }));
  assert.equal([next["stew/chop"], next["carrots/cut"], next["carrots/roast"]], ["ready", "done", "ready"]);
  assert.is(statuses(await here(kitchen, "carrots/roast", { stage: "done" }))["carrots/roast"], "done");
});

test("a pan whose time has passed is due, and not done, unless a step has needed it", async () => {
  const eggs = dish("eggs", [onHob("boil", 10, [], { makeAhead: true })], { holdSeconds: null });
  const kitchen = await dinner({ dishes: [stew, eggs] });
  kitchen.wait(minutesFrom(kitchen.planned.now, stepIn(kitchen.planned, "stew/season").start));
  const caught = statuses(await here(kitchen, "stew/season"));
  assert.equal([caught["stew/simmer"], caught["eggs/boil"]], ["done", "due"]);
});

test("one cook's catching up does not tick the other's steps", async () => {
  const long = (id) => dish(id, [byHand("a", 10), byHand("b", 10, ["a"])]);
  const kitchen = await dinner({ dishes: [long("pie"), long("tart")], kitchen: { cooks: 2 } });
  kitchen.wait(10);
  const caught = statuses(await here(kitchen, "pie/b", { cook: stepIn(kitchen.planned, "pie/a").cook }));
  assert.equal([caught["pie/a"], caught["tart/a"]], ["done", "ready"]);
});

test("no estimate lies before the last real tap", async () => {
  const kitchen = await dinner({ dishes: [stew, carrots], inMinutes: 45 });
  kitchen.wait(5);
  const { now } = await kitchen.confirm("stew/chop");
  kitchen.wait(2);
  const caught = await here(kitchen, "carrots/roast");
  assert.ok(stepIn(caught, "stew/simmer").start >= now);
});

test("catching up ends a pause, unless a pan that was left on must be asked about", async () => {
  const kitchen = await carriedOn();
  await kitchen.call("cook_pause");
  const caught = await here(kitchen, "carrots/roast");
  assert.is(caught.status, "active");
  assert.match(caught.undo, "Caught up");
  const left = await simmering({ dishes: [stew, carrots] });
  await left.call("cook_pause");
  assert.equal(
    (await here(left, "carrots/cut", { stage: "done" })).questions.map(({ kind }) => kind),
    ["heat"],
  );
});

test.run();
