import { alarmTimes } from "@potwatch/cooking";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { DEFAULT_HOUSEHOLD } from "../index.ts";
import { sessionKind } from "./streams.ts";
import { byHand, dinner, dish, inOven, leftAlone, minutesFrom, onHob, stepIn } from "./testing/dinner.ts";

const ROAST = "bird/roast";
const joint = (rest = { targetCelsius: 74 }) =>
  dish("bird", [inOven("roast", 120, [], rest), leftAlone("rest", 20, ["roast"]), byHand("carve", 5, ["rest"])]);
const peas = dish("peas", [onHob("boil", 5)], { holdSeconds: 300 });

/** A joint that gets to 74 °C after about 165 minutes, where its recipe says 120. */
const celsiusAt = (minutes) => 5 + 105 * (1 - Math.exp(-((minutes / 160) ** 2)));

async function roasting(dishes = [joint(), peas], input = {}) {
  const kitchen = await dinner({ dishes, kitchen: { ovens: [{ shelves: 2, celsius: 200 }] }, ...input });
  const started = await kitchen.start(ROAST);
  const minutesTo = (at) => minutesFrom(started.now, at);
  const report = (celsius, rest) => kitchen.call("cook_report_temperature", { step: ROAST, celsius, ...rest });
  /** Waits until so many minutes into the roast. */
  function read(minutes, celsius = celsiusAt(minutes), rest = {}) {
    kitchen.wait(minutes - minutesTo(kitchen.inMinutes(0)));
    return report(celsius, rest);
  }
  async function readAll(...times) {
    let session = {};
    for (const minutes of times) session = await read(minutes);
    return session;
  }
  return {
    ...kitchen,
    started,
    report,
    read,
    readAll,
    minutesTo,
    endIn: (session) => minutesTo(stepIn(session, ROAST).end),
  };
}

const isNear = (value, wanted, slack) => assert.ok(Math.abs(value - wanted) <= slack, `${value} is near ${wanted}`);

test("two readings move the joint's end, and the rest, the other dishes and dinner follow", async () => {
  const { read, endIn, minutesTo, journal } = await roasting();
  assert.is(endIn(await read(45)), 120, "one reading is no forecast");
  const session = await read(90);
  isNear(endIn(session), 165, 20);
  isNear(minutesTo(session.serveAt) - endIn(session), 25, 3);
  isNear(minutesFrom(stepIn(session, "peas/boil").end, session.serveAt), 0, 6);
  assert.match(session.speech, /reads 33\.5 °C.*It should reach 74 °C \(165 °F\) at about \d\d:\d\d, give or take/);
  assert.match((await journal("replan"))[0], "to suit the thermometer");
});

test("a joint that is ahead brings its end forward", async () => {
  const { read, endIn } = await roasting();
  await read(25, celsiusAt(50));
  await read(45, celsiusAt(90));
  isNear(endIn(await read(60, celsiusAt(120))), 82, 8);
});

test("the slow start is not taken for a slow joint", async () => {
  const { read, endIn } = await roasting();
  await read(5, 5);
  assert.is(endIn(await read(20, 5.5)), 120);
});

test("at its target the step is due, never done, and nothing is called safe", async () => {
  const { read, readAll, confirm, report } = await roasting();
  await readAll(60, 100, 140);
  const session = await read(175, 73.9);
  assert.equal(session.questions, [], "a cook who reads it is not away");
  assert.is(stepIn(session, ROAST).status, "due", "165 °F meets 74 °C");
  assert.match(session.speech, "Check other thick parts");
  assert.not.match(session.speech, /safe|is done|cooked/i);
  assert.is(stepIn(await read(175.5, 66, { source: "cook" }), ROAST).thermometer.verdict, "doubted");
  assert.is(stepIn(await read(176, 66, { source: "cook" }), ROAST).status, "running", "the thigh is behind");
  const { revision } = await confirm(ROAST);
  assert.is((await report(77)).revision, revision);
});

for (const wild of [-20, 12, 76, 99, 190]) {
  test(`a wild reading of ${wild} °C moves nothing, then or later`, async () => {
    const { read, readAll, endIn } = await roasting();
    const before = endIn(await readAll(30, 60, 90));
    const session = await read(110, wild);
    assert.equal([endIn(session), stepIn(session, ROAST).thermometer.verdict], [before, "doubted"]);
    isNear(endIn(await read(130)), 165, 10);
  });
}

test("a wild first reading is outvoted", async () => {
  const { read, readAll, endIn } = await roasting();
  await read(30, 60);
  isNear(endIn(await readAll(60, 90)), 165, 20);
});

test("a stall is said to be one, and its end stays ahead and within reason", async () => {
  const { read, readAll, endIn } = await roasting();
  await readAll(40, 80, 120, 140);
  for (const minutes of [165, 190, 230, 300]) {
    const session = await read(minutes, 61.5);
    assert.match(session.speech, "It has stopped rising");
    isNear(endIn(session) - minutes, 35, 30);
  }
});

test("a step that names no temperature asks for one, and remembers it", async () => {
  const { read, endIn } = await roasting([joint({})]);
  assert.match((await read(45)).speech, "What should it reach?");
  await read(70, undefined, { targetCelsius: 54 });
  const session = await read(90);
  isNear(endIn(session), 127, 10);
  assert.is(stepIn(session, ROAST).check, "Check that it has reached 54 °C (130 °F).");
});

test("one reading is enough to put off a timer that has run out", async () => {
  const { read, endIn } = await roasting();
  isNear(endIn(await read(121)), 165, 20);
});

test("readings may come late and out of order", async () => {
  const { wait, report, inMinutes, endIn } = await roasting();
  wait(95);
  let session = {};
  for (const at of [90, 30, 60]) session = await report(celsiusAt(at), { occurredAt: inMinutes(at - 95) });
  isNear(endIn(session), 165, 20);
});

test("the turkey's time counts from when it began to brown, and a probe may name either step", async () => {
  const kitchen = await dinner({ dishes: ["roast-turkey"] });
  const report = (step, celsius) => kitchen.call("cook_report_temperature", { step: `roast-turkey/${step}`, celsius });
  const early = await kitchen.refusal("cook_report_temperature", { step: "roast-turkey/roast", celsius: 4 });
  assert.is(early.code, "STEP_NOT_RUNNING");
  const { now } = await kitchen.start("roast-turkey/brown", { earlier: "done" });
  kitchen.wait(30);
  assert.is(stepIn(await report("brown", celsiusAt(30)), "roast-turkey/roast").thermometer.verdict, "noted");
  await kitchen.start("roast-turkey/roast", { earlier: "done" });
  kitchen.wait(60);
  isNear(minutesFrom(now, stepIn(await report("roast", celsiusAt(90)), "roast-turkey/roast").end), 165, 20);
});

test("a joint that goes back in is timed from when it first did", async () => {
  const { wait, confirm, call, read, endIn } = await roasting();
  wait(140);
  await confirm(ROAST);
  await call("cook_extend_step", { step: ROAST, seconds: 300 });
  isNear(endIn(await read(145)), 165, 10);
});

test("a probe does not cut short the time that the cook gives to a joint at its target", async () => {
  const { call, read, endIn } = await roasting();
  await read(160, 73, { source: "probe" });
  await read(165, 74, { source: "probe" });
  await call("cook_extend_step", { step: ROAST, seconds: 900 });
  assert.is(endIn(await read(172, 77)), 180);
});

test("a cook's reading can be undone, and a redo forgets them all", async () => {
  const { readAll, call, endIn } = await roasting();
  await readAll(45, 90);
  assert.is(endIn(await call("cook_undo")), 120);
  assert.not(stepIn(await call("cook_redo", { step: ROAST }), ROAST).thermometer);
});

test("a probe that posts for hours leaves the log, the journal, the undo and the plan calm", async () => {
  const { read, call, status, started, endIn } = await roasting();
  const ends = new Set();
  let session = {};
  for (let turn = 1; turn <= 520; turn++) {
    const minutes = turn / 3;
    session = await read(minutes, turn % 97 === 0 ? 180 : celsiusAt(minutes) + 0.5 * Math.sin(turn * turn));
    if (minutes < 163) assert.is(stepIn(session, ROAST).status, "running", `after ${minutes} minutes`);
    ends.add(session.timers[0].deadline);
    if (turn === 300) {
      await call("timer_set", { label: "tea", seconds: 60 });
      assert.is(session.undo, started.undo);
    }
    if (turn === 400) {
      const undone = await call("cook_undo");
      assert.equal(
        [undone.timers.length, endIn(undone)],
        [1, endIn(session)],
        "the timer goes, and the forecast stays",
      );
    }
  }
  const { entries } = await call("cook_journal");
  assert.is(stepIn(await status(), ROAST).status, "due");
  assert.ok(session.revision < 90, `${session.revision} events`);
  assert.ok(entries.length < 25, `${entries.length} entries`);
  assert.ok(ends.size < 20, `${ends.size} ends`);
});

test("a probe calls the cook for what must start at once, and when the joint is there", async () => {
  const potatoes = dish("potatoes", [onHob("boil", 70)]);
  const { read, service, started, now } = await roasting([joint(), potatoes]);
  const rung = new Set();
  for (let minutes = 3; minutes <= 84; minutes += 3) {
    await read(minutes, celsiusAt(2 * minutes), { source: "probe" });
    const { state } = service.read(DEFAULT_HOUSEHOLD).load(sessionKind, started.sessionId);
    for (const { at, text } of alarmTimes(state)) if (at <= now() && at > now() - 180_000) rung.add(text);
    if (minutes === 66) assert.equal([...rung], ["Start this now, for potatoes."], "the recipe's time said 75");
  }
  assert.match([...rung].at(-1), "The thermometer in bird is at its target. Check that it has reached 74 °C");
});

test("a probe that has fallen out is not believed, and is no sign of a cook", async () => {
  const { read, endIn, wait, status } = await roasting();
  let session = {};
  for (let minutes = 5; minutes <= 130; minutes += 5) session = await read(minutes, undefined, { source: "probe" });
  for (let minutes = 135; minutes <= 160; minutes += 5) assert.is(endIn(await read(minutes, 22)), endIn(session));
  wait(30);
  assert.is((await status()).questions[0].choices[1].input.awayMinutes, 190);
});

test("readings of an oven that is off leave its end to the heat report", async () => {
  const { readAll, read, call, endIn } = await roasting();
  await readAll(45, 90);
  await call("cook_pause");
  const before = endIn(await call("cook_report_heat", { step: ROAST, heat: "off" }));
  isNear(endIn(await read(110, 40)) - before, 30, 2);
});

test("what is no temperature is refused by name", async () => {
  const { refusal, inMinutes } = await roasting();
  const refused = async (input) =>
    (await refusal("cook_report_temperature", { step: ROAST, celsius: 20, ...input })).message;
  assert.match(await refused({ celsius: 900 }), "°C");
  assert.match(await refused({ targetCelsius: 5 }), "targetCelsius");
  assert.match(await refused({ occurredAt: inMinutes(30) }), "in the future");
});

test.run();
