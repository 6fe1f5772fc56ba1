import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  byHand,
  carrots,
  dinner,
  dish,
  greens,
  minutesFrom,
  onHob,
  simmering,
  statuses,
  stepIn,
  stew,
} from "./testing/dinner.ts";

test("with time to spare the plan starts later, and ends a little before the target", async () => {
  const { planned } = await dinner({ dishes: [stew], inMinutes: 120 });
  assert.is(planned.serveAt, planned.targetServeAt);
  assert.is(planned.lateSeconds, 0);
  assert.is(minutesFrom(stepIn(planned, "stew/season").end, planned.serveAt), 2);
  assert.is(minutesFrom(planned.now, stepIn(planned, "stew/chop").start), 78);
  assert.equal(statuses(planned), { "stew/chop": "ready", "stew/simmer": "waiting", "stew/season": "waiting" });
});

test("a dinner that cannot be on time says by how much, and what holds it up", async () => {
  const { planned } = await dinner({ dishes: [stew], inMinutes: 20 });
  assert.is(planned.lateSeconds, 17 * 60);
  assert.match(planned.speech, "17 minutes late, held up by stew");
});

test("a timer that runs out makes its step due, and only the cook makes it done", async () => {
  const kitchen = await simmering();
  kitchen.wait(31);
  const due = await kitchen.status();
  assert.equal(statuses(due), { "stew/chop": "done", "stew/simmer": "due", "stew/season": "waiting" });
  assert.equal(
    due.timers.map(({ step, due }) => [step, due]),
    [["stew/simmer", true]],
  );
  const done = await kitchen.confirm("stew/simmer");
  assert.is(stepIn(done, "stew/season").status, "ready");
  assert.equal(done.timers, []);
});

test("a due pan still holds its burner", async () => {
  const dishes = [dish("a", [onHob("boil", 10)], { holdSeconds: null }), dish("b", [onHob("boil", 10)])];
  const kitchen = await dinner({ dishes, kitchen: { equipment: { burner: 1 } } });
  await kitchen.start("a/boil");
  kitchen.wait(11);
  const session = await kitchen.status();
  assert.ok(stepIn(session, "b/boil").start > session.now);
});

test("being a little behind slides the forecast, and writes no plan", async () => {
  const kitchen = await dinner({ dishes: [stew, carrots] });
  kitchen.wait(3);
  const slid = await kitchen.status();
  assert.is(slid.revision, kitchen.planned.revision);
  assert.is(minutesFrom(kitchen.planned.serveAt, slid.serveAt), 3);
  const started = await kitchen.start("stew/chop");
  assert.is(started.revision, slid.revision + 1);
});

test("skipping ahead is accepted with a question, and one more action settles it", async () => {
  for (const [label, status] of [
    ["Yes, done", "done"],
    ["Skipped", "skipped"],
    ["Still to do", "ready"],
  ]) {
    const kitchen = await dinner({ dishes: [stew] });
    const ahead = await kitchen.start("stew/simmer");
    assert.is(stepIn(ahead, "stew/simmer").status, "running");
    assert.match(ahead.speech, "Is “Do the chop” done too?");
    const settled = await kitchen.choose(ahead.questions[0].choices.find((choice) => choice.label === label));
    assert.is(stepIn(settled, "stew/chop").status, status);
    assert.equal(settled.questions, []);
  }
});

test("more time counts from the deadline, or from now once that has passed", async () => {
  const kitchen = await simmering();
  const longer = await kitchen.call("cook_extend_step", { step: "simmer", seconds: 300 });
  assert.is(minutesFrom(longer.now, longer.timers[0].deadline), 35);
  kitchen.wait(36);
  const again = await kitchen.call("cook_extend_step", { step: "stew/simmer", seconds: 300 });
  assert.is(minutesFrom(again.now, again.timers[0].deadline), 5);
  assert.is((await kitchen.refusal("cook_extend_step", { step: "stew/season", seconds: 60 })).code, "STEP_NOT_RUNNING");
});

test("a tap that arrives late counts from when it was made, unless its step was since undone", async () => {
  const kitchen = await dinner({ dishes: [stew, greens] });
  const madeAt = kitchen.inMinutes(4);
  kitchen.wait(9);
  await kitchen.confirm("greens/wash");
  const late = await kitchen.confirm("stew/chop", { occurredAt: madeAt, seenRevision: kitchen.planned.revision });
  assert.is(stepIn(late, "stew/chop").end, madeAt);
  await kitchen.call("cook_undo");
  const stale = await kitchen.refusal("cook_confirm_step", { step: "stew/chop", seenRevision: late.revision });
  assert.is(stale.code, "STALE_REVISION");
  assert.match(
    (await kitchen.refusal("cook_confirm_step", { step: "stew/chop", occurredAt: kitchen.inMinutes(30) })).message,
    "in the future",
  );
});

test("a retry gets the first answer, a reused id is refused, and so is a stale revision", async () => {
  const kitchen = await dinner({ dishes: [stew] });
  const first = await kitchen.confirm("stew/chop", { requestId: "tap" });
  kitchen.wait(7);
  await kitchen.start("stew/simmer");
  assert.equal(await kitchen.confirm("stew/chop", { requestId: "tap" }), { ...first, replayed: true });
  assert.is(
    (await kitchen.refusal("cook_confirm_step", { step: "stew/simmer", requestId: "tap" })).code,
    "REQUEST_ID_REUSED",
  );
  assert.is((await kitchen.refusal("cook_pause", { expectedRevision: first.revision })).code, "STALE_REVISION");
  const twice = await kitchen.confirm("stew/chop");
  assert.match(twice.speech, "already done");
  assert.is(twice.revision, (await kitchen.status()).revision);
});

test("undo goes back one action at a time, with the plan that went with it", async () => {
  const kitchen = await simmering();
  const before = await kitchen.status();
  await kitchen.change({ addDish: carrots });
  const undone = await kitchen.call("cook_undo");
  assert.match(undone.speech, "Took back: Added carrots.");
  assert.equal(undone.steps, before.steps);
  assert.is(stepIn(await kitchen.call("cook_undo"), "stew/simmer").status, "ready");
  assert.is(stepIn(await kitchen.call("cook_undo"), "stew/chop").status, "ready");
  assert.is((await kitchen.refusal("cook_undo")).code, "NOTHING_TO_UNDO");
});

test("a dinner that has ended takes nothing more until its ending is undone", async () => {
  const kitchen = await simmering();
  const served = await kitchen.call("cook_end", { outcome: "served" });
  assert.match(served.speech, "Check that the burners and the oven are off.");
  assert.is((await kitchen.refusal("cook_confirm_step", { step: "stew/simmer" })).code, "SESSION_ENDED");
  assert.is((await kitchen.refusal("cook_end", { outcome: "abandoned" })).code, "SESSION_ENDED");
  assert.match((await kitchen.status()).speech, "stew was served at 17:05.");
  const reopened = await kitchen.call("cook_undo");
  assert.is(reopened.status, "active");
  assert.is(reopened.timers.length, 1);
});

test("a session can be seen as it stood at any revision", async () => {
  const kitchen = await simmering();
  kitchen.wait(60);
  const then = await kitchen.status({ revision: kitchen.planned.revision });
  assert.equal(then.steps, kitchen.planned.steps);
  assert.is(then.now, kitchen.planned.now);
  assert.is((await kitchen.refusal("cook_status", { revision: 99 })).code, "NOT_FOUND");
});

test("only a rehearsal's clock can be moved, and a rehearsal says what it is", async () => {
  const kitchen = await simmering({ rehearsal: true });
  const later = await kitchen.call("cook_advance_clock", { minutes: 30 });
  assert.is(stepIn(later, "stew/simmer").status, "due");
  assert.match(later.speech, /^Rehearsal\./);
  assert.match((await (await simmering()).refusal("cook_advance_clock", { minutes: 5 })).message, "Only a rehearsal");
});

test("bad input names its cause, and changes nothing", async () => {
  const kitchen = await dinner({ dishes: [stew] });
  const plan = (input) => ["cook_plan", { dishes: [stew], ...input }];
  const cases = [
    [plan({ dishes: [dish("loop", [byHand("a", 1, ["b"]), byHand("b", 1, ["a"])])] }), /cycle|circle|each other/i],
    [plan({ dishes: [dish("lost", [byHand("a", 1, ["nowhere"])])] }), /nowhere/],
    [plan({ dishes: [dish("lost", [byHand("a", 1, ["other/step"])])] }), /other\/step/],
    [plan({ dishes: [dish("long", [byHand("a", 1e12)])] }), /seconds/],
    [plan({ dishes: ["no-such-recipe"] }), /no-such-recipe/],
    [plan({ dishes: [] }), /at least one dish/],
    [plan({ dishes: undefined }), /Give dishes/],
    [plan({ serveAt: "2027-02-30T19:00:00Z" }), /real date/],
    [plan({ serveAt: "2020-01-01T19:00:00Z" }), /in the past/],
    [plan({ serveAt: "2031-01-01T19:00:00Z" }), /more than a year/],
    [plan({ servings: 1e9 }), /servings/],
    [plan({ kitchen: { cooks: 0 } }), /Someone must cook/],
    [plan({ pretendStock: [{ name: "rice" }] }), /Only a rehearsal/],
    [["cook_start_step", { step: "stew/stir" }], /no step "stew\/stir".*stew\/chop/],
    [["cook_status", { sessionId: "session-0" }], /no cooking session/],
    [["cook_change", {}], /Say what changed/],
  ];
  for (const [[tool, input], cause] of cases) assert.match((await kitchen.refusal(tool, input)).message, cause);
});

test.run();
