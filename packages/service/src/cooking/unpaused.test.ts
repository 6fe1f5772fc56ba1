import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  byHand,
  dinner,
  dish,
  greens,
  inOven,
  minutesFrom,
  onHob,
  simmering,
  stepIn,
  warned,
} from "./testing/dinner.ts";

const minutesLeft = (session, id) => minutesFrom(session.now, session.timers.find(({ step }) => step === id).deadline);

/** Peas that were due ten minutes ago, beans that were not, and no word from the cook. */
async function leftWithTwoPans() {
  const kitchen = await dinner({ dishes: [dish("peas", [onHob("boil", 10)]), dish("beans", [onHob("stew", 40)])] });
  await kitchen.start("peas/boil");
  await kitchen.start("beans/stew");
  kitchen.wait(20);
  return kitchen;
}

test("the second pan's report is about the same interruption as the first", async () => {
  const kitchen = await leftWithTwoPans();
  await kitchen.call("cook_report_heat", { step: "peas/boil", heat: "unchanged" });
  await kitchen.confirm("peas/boil");
  const reported = await kitchen.call("cook_report_heat", { step: "beans/stew", heat: "off" });
  assert.is(minutesLeft(reported, "beans/stew"), 45);
  assert.match(reported.speech, "Put “Do the stew” back on the heat.");
});

test("a resume that was refused for want of reports goes through once they are made, and only once", async () => {
  const kitchen = await leftWithTwoPans();
  assert.is((await kitchen.refusal("cook_resume")).code, "HEAT_REPORT_REQUIRED");
  await kitchen.call("cook_report_heat", { step: "peas/boil", heat: "unchanged" });
  await kitchen.call("cook_report_heat", { step: "beans/stew", heat: "off" });
  assert.match((await kitchen.call("cook_resume")).speech, "Back after 20 minutes.");
  assert.is(minutesLeft(await kitchen.call("cook_resume", { heat: "off" }), "beans/stew"), 45);
});

test("a later report does not take back what an earlier interruption cost", async () => {
  const kitchen = await simmering();
  kitchen.wait(12);
  const off = await kitchen.call("cook_report_heat", { step: "stew/simmer", heat: "off" });
  kitchen.wait(10);
  const later = await kitchen.call("cook_report_heat", { step: "stew/simmer", heat: "unchanged" });
  assert.is(later.timers[0].deadline, off.timers[0].deadline);
});

test("an old report does not answer for the next interruption", async () => {
  const kitchen = await simmering();
  kitchen.wait(4);
  const off = await kitchen.call("cook_report_heat", { step: "stew/simmer", heat: "off" });
  kitchen.wait(40);
  assert.is((await kitchen.refusal("cook_resume")).code, "HEAT_REPORT_REQUIRED");
  assert.is((await kitchen.call("cook_resume", { heat: "unchanged" })).timers[0].deadline, off.timers[0].deadline);
});

test("a frying pan that was reported on before the pause must still not be left alone", async () => {
  const kitchen = await dinner({ dishes: [greens] });
  await kitchen.start("greens/fry", { earlier: "done" });
  await kitchen.call("cook_report_heat", { step: "greens/fry", heat: "unchanged" });
  kitchen.wait(1);
  assert.match((await kitchen.call("cook_pause")).speech, "Do not leave “Do the fry” alone");
});

test("handwork that is given longer during a pause gets that much, and the pause once", async () => {
  const kitchen = await dinner({ dishes: [dish("salad", [byHand("chop", 10)])] });
  await kitchen.start("salad/chop");
  await kitchen.call("cook_pause");
  kitchen.wait(30);
  await kitchen.call("cook_extend_step", { step: "salad/chop", seconds: 300 });
  const back = await kitchen.call("cook_resume");
  assert.is(minutesFrom(back.now, stepIn(back, "salad/chop").end), 15);
});

test("meat that was browned and then braised for hours has not stood out", async () => {
  const kitchen = await dinner({ dishes: [dish("beef", [onHob("brown", 10), inOven("braise", 180, ["brown"])])] });
  await kitchen.start("beef/braise", { earlier: "done" });
  kitchen.wait(185);
  assert.equal(warned(await kitchen.call("cook_resume", { heat: "unchanged" }), "safety"), []);
});

test.run();
