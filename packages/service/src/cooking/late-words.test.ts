import { test } from "uvu";
import * as assert from "uvu/assert";
import { carrots, dinner, greens, minutesFrom, simmering, statuses, stepIn, stew } from "./testing/dinner.ts";

const SIMMER = "stew/simmer";

/** Each call with the minutes since the one before. */
const EVENING = [
  [2, "cook_extend_step", { step: SIMMER, seconds: 120 }],
  [1, "timer_set", { label: "Eggs", seconds: 3000 }],
  [2, "cook_pause", {}],
  [1, "cook_report_heat", { step: SIMMER, heat: "lowered" }],
  [9, "cook_resume", {}],
  [3, "cook_pause", {}],
  [6, "cook_resume", { pans: [{ step: SIMMER, heat: "off", minutesAgo: 4 }] }],
  [40, "cook_extend_step", { step: SIMMER, seconds: 300 }],
];

test("words that arrive late leave the timers and the pause as they would have been in time", async () => {
  for (let count = 1; count <= EVENING.length; count++) {
    const [timely, late] = [await simmering(), await simmering()];
    const { revision } = await late.status();
    const waiting = [];
    for (const [minutes, tool, input] of EVENING.slice(0, count)) {
      for (const kitchen of [timely, late]) kitchen.wait(minutes);
      await timely.call(tool, input);
      const seen = tool === "timer_set" || tool === "cook_pause" ? {} : { seenRevision: revision };
      waiting.push([tool, { ...input, ...seen, occurredAt: late.inMinutes(0) }]);
    }
    for (const kitchen of [timely, late]) kitchen.wait(7);
    // Another device has moved the dinner's clock on meanwhile.
    for (const kitchen of [timely, late]) await kitchen.call("timer_set", { label: "Tea", seconds: 60 });
    for (const [tool, input] of waiting) await late.call(tool, input);
    const [wanted, got] = [await timely.status(), await late.status()];
    assert.equal([got.timers, got.pause, got.questions], [wanted.timers, wanted.pause, wanted.questions], `${count}`);
  }
});

test("the journal says when a tap that waited was made", async () => {
  const kitchen = await simmering();
  const occurredAt = kitchen.inMinutes(0);
  kitchen.wait(20);
  await kitchen.call("timer_set", { label: "Eggs", seconds: 3000, occurredAt });
  await kitchen.call("cook_confirm_step", { step: SIMMER, occurredAt });
  await kitchen.call("cook_pause", { occurredAt, note: "Door" });
  await kitchen.call("cook_resume", { heat: "unchanged" });
  const { entries } = await kitchen.call("cook_journal");
  const noted = `Noted at ${occurredAt.slice(11, 16)}.`;
  const late = entries.filter(({ text }) => text.includes("Noted"));
  assert.equal(
    late.map(({ kind, text }) => [kind, text.slice(text.indexOf("Noted"))]),
    [
      ["timer", noted],
      ["step", noted],
      ["interruption", `${noted} Note: Door`],
    ],
  );
});

test("a Done that waited does not end a timer which someone has lengthened since", async () => {
  const kitchen = await simmering();
  const seen = { step: SIMMER, seenRevision: (await kitchen.status()).revision };
  kitchen.wait(10);
  await kitchen.call("cook_extend_step", { ...seen, seconds: 600, occurredAt: kitchen.inMinutes(-5) });
  const refusal = await kitchen.refusal("cook_confirm_step", { ...seen, occurredAt: kitchen.inMinutes(-6) });
  assert.match(refusal.message, "more time");
  const after = await kitchen.call("cook_confirm_step", { ...seen, occurredAt: kitchen.inMinutes(-4) });
  assert.is(stepIn(after, SIMMER).status, "done");
});

test("nor one that a thermometer has lengthened since", async () => {
  const kitchen = await simmering();
  const seen = { step: SIMMER, seenRevision: (await kitchen.status()).revision };
  kitchen.wait(30);
  await kitchen.call("cook_report_temperature", { step: SIMMER, celsius: 55, targetCelsius: 74 });
  const refusal = await kitchen.refusal("cook_confirm_step", { ...seen, occurredAt: kitchen.inMinutes(-1) });
  assert.match(refusal.message, "more time");
});

test("food that is to be thrown away stays so, whatever follows, until it is made again", async () => {
  const kitchen = await simmering();
  const isWarned = ({ warnings }) => warnings.some(({ text }) => text.includes("Throw perishable food away"));
  await kitchen.call("cook_pause");
  kitchen.wait(140);
  assert.ok(isWarned(await kitchen.call("cook_report_heat", { step: SIMMER, heat: "off" })));
  const corrected = await kitchen.call("cook_report_heat", { step: SIMMER, heat: "off", minutesAgo: 10 });
  assert.not.ok(isWarned(corrected), "but the word that spoilt it can be corrected");
  await kitchen.call("cook_resume", { pans: [{ step: SIMMER, heat: "off" }] });
  await kitchen.call("cook_pause");
  kitchen.wait(40);
  assert.ok(isWarned(await kitchen.call("cook_report_heat", { step: SIMMER, heat: "off" })));
  assert.ok(isWarned(await kitchen.call("cook_resume")));
  assert.ok(isWarned(await kitchen.call("cook_confirm_step", { step: SIMMER })));
  kitchen.wait(10);
  assert.ok(isWarned(await kitchen.call("cook_extend_step", { step: SIMMER, seconds: 300 })));
  assert.not.ok(isWarned(await kitchen.call("cook_redo", { step: SIMMER })));
});

test("an interruption that another device has ended is not counted a second time", async () => {
  const kitchen = await simmering();
  const pausedAt = kitchen.inMinutes(0);
  const { revision } = await kitchen.call("cook_pause");
  kitchen.wait(10);
  const { timers } = await kitchen.call("cook_resume", { heat: "off" });
  kitchen.wait(2);
  const back = { heat: "off", occurredAt: kitchen.inMinutes(-1), seenRevision: revision };
  assert.match((await kitchen.refusal("cook_resume", back)).message, "Someone else");
  assert.is((await kitchen.refusal("cook_pause", { occurredAt: pausedAt })).code, "STALE_REVISION");
  assert.equal((await kitchen.status()).timers, timers);
});

test("a pause that waited counts although something was undone after it was tapped", async () => {
  const kitchen = await simmering();
  for (const tool of ["cook_pause", "cook_resume"])
    await kitchen.call(tool, tool === "cook_resume" ? { heat: "unchanged" } : {});
  const occurredAt = kitchen.inMinutes(1);
  kitchen.wait(2);
  await kitchen.call("timer_set", { label: "Tea", seconds: 60 });
  await kitchen.call("cook_undo");
  assert.is((await kitchen.call("cook_pause", { occurredAt })).pause.since, occurredAt);
});

test("a late timer that names no dinner keeps its length in a rehearsal whose clock is ahead", async () => {
  const kitchen = await dinner({ dishes: [stew], rehearsal: true });
  await kitchen.call("cook_advance_clock", { minutes: 30 });
  const { now, timers } = await kitchen.call("timer_set", {
    label: "Tea",
    seconds: 300,
    occurredAt: kitchen.inMinutes(-1),
  });
  assert.is(minutesFrom(now, timers[0].deadline), 4);
});

test("a late return counts although a helper has since taken one pan off and put another on", async () => {
  const kitchen = await simmering({ dishes: [stew, carrots] });
  await kitchen.call("cook_pause");
  kitchen.wait(5);
  const back = { pans: [{ step: SIMMER, heat: "off" }], occurredAt: kitchen.inMinutes(0) };
  kitchen.wait(5);
  await kitchen.confirm(SIMMER);
  await kitchen.start("carrots/roast");
  const { status, timers, now } = await kitchen.call("cook_resume", back);
  assert.equal([status, minutesFrom(now, timers[0].deadline)], ["active", 20]);
});

test("a late catch-up ticks only what came before its step on the cook's screen", async () => {
  const kitchen = await dinner({ dishes: [stew] });
  const seen = { occurredAt: kitchen.inMinutes(6), seenRevision: kitchen.planned.revision };
  await kitchen.change({ addDish: greens });
  kitchen.wait(40);
  const late = await kitchen.call("cook_catch_up", { step: "stew/season", ...seen });
  assert.equal([statuses(late)["stew/simmer"], statuses(late)["greens/wash"]], ["done", "ready"]);
  assert.is(stepIn(late, "stew/season").start, seen.occurredAt);
});

test("more time does not put back on a pan that was finished after it was asked for", async () => {
  const kitchen = await simmering();
  const longer = { step: SIMMER, seconds: 120, occurredAt: kitchen.inMinutes(0) };
  kitchen.wait(5);
  await kitchen.confirm(SIMMER);
  assert.match((await kitchen.refusal("cook_extend_step", longer)).message, "someone has said");
});

test("a late timer outlives its dinner, and is cancelled by its deadline if it was given a number", async () => {
  const kitchen = await dinner({ dishes: [stew] });
  const { sessionId } = kitchen.planned;
  const [occurredAt, deadline] = [kitchen.inMinutes(0), kitchen.inMinutes(10)];
  kitchen.wait(1);
  await kitchen.call("timer_set", { label: "Eggs", seconds: 1200 });
  await kitchen.call("cook_end", { outcome: "served" });
  const { timers } = await kitchen.call("timer_set", {
    label: "Eggs",
    seconds: 600,
    another: true,
    sessionId,
    occurredAt,
  });
  assert.equal([timers[0].label, timers[0].deadline], ["Eggs (2)", deadline]);
  for (const _twice of [1, 2]) await kitchen.call("timer_cancel", { label: "Eggs", deadline, sessionId });
  assert.equal(
    (await kitchen.call("timer_list")).timers.map(({ label }) => label),
    ["Eggs"],
  );
});

test("an undo that names its request takes back no other", async () => {
  const kitchen = await simmering();
  const { requestId } = await kitchen.call("cook_pause");
  await kitchen.call("timer_set", { label: "Eggs", seconds: 60 });
  assert.is((await kitchen.refusal("cook_undo", { request: requestId })).code, "STALE_REVISION");
  await kitchen.call("cook_undo");
  assert.is((await kitchen.call("cook_undo", { request: requestId })).status, "active");
});

test.run();
