import { test } from "uvu";
import * as assert from "uvu/assert";
import { byHand, dinner, dish, inOven, minutesFrom, onHob, stepIn, stew, warned } from "./testing/dinner.ts";
import { assertValidPlan } from "./testing/valid.ts";

const leadOf = ({ startBy, serveAt }) => minutesFrom(startBy, serveAt);
const soup = (chopping) => dish("soup", [byHand("chop", chopping), onHob("simmer", 40 - chopping, ["chop"])]);

test("of two dinners that take as long, the one with more handwork is begun sooner", async () => {
  const [little, much] = await Promise.all(
    [1, 20].map((minutes) => dinner({ dishes: [soup(minutes)], inMinutes: 120 })),
  );
  assert.is(leadOf(little.planned), 42);
  assert.ok(leadOf(much.planned) > 50, `${leadOf(much.planned)} minutes`);
  assert.match(little.planned.speech, "Dinner is at 19:00, on time. Start by 18:18.");
});

test("no time in hand is kept at the price of food that waits too long, or of a later dinner", async () => {
  const { planned } = await dinner({ dishes: [{ ...soup(20), holdSeconds: 240 }], inMinutes: 120 });
  assert.ok(minutesFrom(stepIn(planned, "soup/simmer").end, planned.serveAt) <= 4);
  const hurried = await dinner({ dishes: [soup(20)], inMinutes: 42 });
  assert.equal([hurried.planned.lateSeconds, hurried.planned.startBy], [0, null]);
});

test("a cook who has not begun is told how long there is, while dinner can still be on time", async () => {
  const kitchen = await dinner({ dishes: [soup(20)], inMinutes: 120 });
  assert.equal(warned(kitchen.planned, "behind"), []);
  kitchen.wait(75);
  const status = await kitchen.status();
  assert.is(status.lateSeconds, 0);
  assert.match(status.speech, "Start now. After 18:20 dinner will be late, even if nothing slips.");
  assert.equal(warned(await kitchen.start("soup/chop"), "behind"), []);
});

test("the time to start is the oven's, if that must be set first", async () => {
  const { planned } = await dinner({ dishes: [dish("pie", [inOven("bake", 30)])], inMinutes: 120 });
  assert.is(planned.startBy, planned.ovenSettings[0].at);
});

test("what is made ahead is not hurried by it", async () => {
  const crumble = dish("crumble", [byHand("rub", 5, [], { makeAhead: true }), onHob("warm", 10, ["rub"])]);
  const { planned } = await dinner({ dishes: [crumble, stew], inMinutes: 100 });
  assert.match(planned.speech, /After what is made ahead, start by 1\d:\d\d\./);
});

test("a job that no longer quite fits before the pan must be drained is begun all the same", async () => {
  const pasta = dish("pasta", [onHob("boil", 12, [], { handsOnEndSeconds: 60 })]);
  const pesto = dish("pesto", [byHand("pick", 2), byHand("pound", 8, ["pick"])]);
  const kitchen = await dinner({ dishes: [pasta, pesto] });
  await kitchen.start("pasta/boil");
  await kitchen.start("pesto/pick");
  kitchen.wait(3.1);
  const behind = await kitchen.confirm("pesto/pick");
  assert.is(stepIn(behind, "pesto/pound").start, behind.now);
  assert.ok(behind.lateSeconds < 90, `${behind.lateSeconds} seconds late`);
  assertValidPlan(kitchen, behind.sessionId);
});

test("a cook whose chopping runs long has still set the oven when called to", async () => {
  const kitchen = await dinner({ dishes: [dish("gratin", [byHand("slice", 12), inOven("bake", 30, ["slice"])])] });
  await kitchen.start("gratin/slice");
  kitchen.wait(25);
  const sliced = await kitchen.confirm("gratin/slice");
  assert.is(stepIn(sliced, "gratin/bake").start, sliced.now);
});

test.run();
