import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  byHand,
  dinner,
  dish,
  inOven,
  leftAlone,
  minutesFrom,
  onHob,
  simmering,
  statuses,
  stepIn,
  warned,
} from "./testing/dinner.ts";

const chicken = dish("chicken", [
  inOven("roast", 60),
  leftAlone("rest", 10, ["roast"]),
  byHand("carve", 5, ["rest"]),
  byHand("plate", 2, ["carve"]),
]);
const backIn = (kitchen, step, minutes = 10) => kitchen.call("cook_extend_step", { step, seconds: minutes * 60 });

async function roasted(others = []) {
  const kitchen = await dinner({ dishes: [chicken, ...others], inMinutes: 90 });
  kitchen.wait(10);
  await kitchen.start("chicken/roast");
  kitchen.wait(60);
  return { ...kitchen, out: await kitchen.confirm("chicken/roast") };
}

test("what was not done runs again for that long, what follows waits, and one undo takes it back", async () => {
  const kitchen = await roasted();
  kitchen.wait(2);
  const back = await backIn(kitchen, "chicken/roast");
  assert.equal(Object.values(statuses(back)), ["running", "waiting", "waiting", "waiting"]);
  assert.is(minutesFrom(back.now, back.timers[0].deadline), 10);
  assert.is(minutesFrom(back.now, back.serveAt), 27);
  assert.match(back.speech, "gets 10 minutes more in the oven at 200");
  assert.match(warned(back, "safety")[0], "poultry reaches 74");
  assert.equal(statuses(await kitchen.call("cook_undo")), statuses(kitchen.out));
});

test("its rest begins again, and a Done that was tapped before does not end it", async () => {
  const kitchen = await roasted();
  await kitchen.start("chicken/rest");
  kitchen.wait(10);
  const { revision } = await kitchen.start("chicken/carve", { earlier: "done" });
  const back = await backIn(kitchen, "chicken/roast");
  assert.equal(
    [statuses(back)["chicken/rest"], statuses(back)["chicken/carve"], back.questions],
    ["waiting", "waiting", []],
  );
  const late = await kitchen.refusal("cook_confirm_step", { step: "chicken/roast", seenRevision: revision });
  assert.is(late.code, "STALE_REVISION");
});

test("what was carved stays carved, and the plates wait all the same", async () => {
  const kitchen = await roasted();
  await kitchen.confirm("chicken/carve", { earlier: "done" });
  const back = await backIn(kitchen, "chicken/roast");
  assert.equal([stepIn(back, "chicken/carve").status, stepIn(back, "chicken/plate").status], ["done", "waiting"]);
  assert.ok(stepIn(back, "chicken/plate").start >= stepIn(back, "chicken/roast").end);
  assert.equal(back.questions, []);
  assert.is(stepIn(await kitchen.confirm("chicken/roast"), "chicken/plate").status, "ready");
});

test("a pan on a heat of its own keeps its timer, and one that took over the same pan waits", async () => {
  const kitchen = await simmering();
  const { timers } = await kitchen.status();
  assert.equal((await backIn(kitchen, "stew/chop", 2)).timers, timers);
  const ragu = await dinner({
    dishes: [dish("ragu", [onHob("brown", 8), onHob("simmer", 30, [{ step: "brown", continues: true }])])],
  });
  await ragu.start("ragu/simmer", { earlier: "done" });
  assert.equal(
    (await backIn(ragu, "ragu/brown", 3)).timers.map(({ step }) => step),
    ["ragu/brown"],
  );
});

test("an oven that another dish has taken keeps that dish's heat", async () => {
  const kitchen = await roasted([dish("tart", [inOven("bake", 15, [], { ovenCelsius: 160 })])]);
  await kitchen.start("tart/bake");
  const back = await backIn(kitchen, "chicken/roast");
  assert.is(back.kitchen.ovens[0].celsius, 160);
  assert.match(back.speech, "in the oven at 160");
});

test("meat that stood part-cooked for hours is not simply put back", async () => {
  const kitchen = await roasted();
  kitchen.wait(130);
  assert.match((await backIn(kitchen, "chicken/roast")).speech, "Throw perishable food away");
});

test("food that goes back in during a pause is asked about on coming back", async () => {
  const kitchen = await roasted();
  await kitchen.call("cook_pause");
  await backIn(kitchen, "chicken/roast");
  assert.is((await kitchen.refusal("cook_resume")).code, "HEAT_REPORT_REQUIRED");
});

test.run();
