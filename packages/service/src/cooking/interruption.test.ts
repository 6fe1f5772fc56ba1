import { test } from "uvu";
import * as assert from "uvu/assert";
import {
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
  warned,
} from "./testing/dinner.ts";

const minutesLeft = (session) => minutesFrom(session.now, session.timers[0].deadline);

test("a pause does not pause the stove", async () => {
  const kitchen = await simmering();
  const { timers } = await kitchen.call("cook_pause", { note: "doorbell" });
  kitchen.wait(35);
  const later = await kitchen.status();
  assert.is(later.timers[0].deadline, timers[0].deadline);
  assert.is(stepIn(later, "stew/simmer").status, "due");
  assert.match(later.speech, "Your note: doorbell.");
});

test("pausing says what is on the heat, and what must not be left", async () => {
  const kitchen = await simmering({ dishes: [stew, greens] });
  await kitchen.start("greens/fry", { earlier: "done" });
  const { speech } = await kitchen.call("cook_pause");
  assert.match(speech, "Do not leave “Do the fry” alone");
  assert.match(speech, "On the heat: “Do the simmer” and “Do the fry”.");
  assert.not.match(speech, "Do not leave “Do the simmer”");
});

test("resuming needs a report for each pan, and none if nothing is on the heat", async () => {
  const kitchen = await simmering({ dishes: [stew, carrots] });
  await kitchen.start("carrots/roast", { earlier: "done" });
  await kitchen.call("cook_pause");
  kitchen.wait(5);
  const refused = await kitchen.refusal("cook_resume");
  assert.is(refused.code, "HEAT_REPORT_REQUIRED");
  assert.equal(refused.details.steps, ["stew/simmer", "carrots/roast"]);
  const one = await kitchen.call("cook_report_heat", { step: "stew/simmer", heat: "unchanged" });
  assert.equal(
    one.questions.map(({ steps }) => steps),
    [["carrots/roast"]],
  );
  assert.equal((await kitchen.refusal("cook_resume")).details.steps, ["carrots/roast"]);
  await kitchen.choose(one.questions[0].choices[0]);
  assert.is((await kitchen.call("cook_resume")).status, "active");
  assert.match(
    (await kitchen.refusal("cook_report_heat", { step: "stew/chop", heat: "off" })).message,
    "is not on the heat",
  );

  const cold = await dinner({ dishes: [stew] });
  await cold.call("cook_pause");
  assert.is((await cold.call("cook_resume")).status, "active");
});

test("the time left follows from the heat, and includes coming back up to it", async () => {
  const back = async (answer) => {
    const kitchen = await simmering();
    kitchen.wait(10);
    await kitchen.call("cook_pause");
    kitchen.wait(12);
    return kitchen.call("cook_resume", answer);
  };
  assert.is(minutesLeft(await back({ heat: "unchanged" })), 8);
  const off = await back({ heat: "off" });
  assert.is(minutesLeft(off), 20 + 3);
  assert.match(off.speech, "Put “Do the simmer” back on the heat.");
  assert.is(minutesLeft(await back({ heat: "off", minutesAgo: 4 })), 12 + 1);
  const lowered = minutesLeft(await back({ heat: "lowered" }));
  assert.ok(lowered > 8 && lowered < 23);
});

test("a second report corrects the first", async () => {
  const kitchen = await simmering();
  await kitchen.call("cook_pause");
  kitchen.wait(10);
  await kitchen.call("cook_report_heat", { step: "stew/simmer", heat: "off" });
  await kitchen.call("cook_report_heat", { step: "stew/simmer", heat: "unchanged" });
  assert.is(minutesLeft(await kitchen.call("cook_resume")), 20);
});

test("a pan that was turned off on leaving does not run out meanwhile", async () => {
  const kitchen = await simmering();
  await kitchen.call("cook_pause");
  await kitchen.call("cook_report_heat", { step: "stew/simmer", heat: "off" });
  kitchen.wait(45);
  const away = await kitchen.status();
  assert.is(stepIn(away, "stew/simmer").status, "running");
  assert.ok(away.timers[0].held);
  assert.is(minutesLeft(await kitchen.call("cook_resume")), 30 + 5);
});

test("a pan two minutes overdue asks whether the cook was away, and recovers as after a pause", async () => {
  const kitchen = await simmering();
  kitchen.wait(31);
  assert.equal((await kitchen.status()).questions, []);
  kitchen.wait(9);
  assert.match((await kitchen.status()).speech, "was due 10 minutes ago. Were you away?");
  assert.is((await kitchen.refusal("cook_resume", { awayMinutes: 25 })).code, "HEAT_REPORT_REQUIRED");
  const back = await kitchen.call("cook_resume", { awayMinutes: 25, heat: "unchanged" });
  assert.match(back.speech, "ran 10 minutes long. Is it fine, does it need longer, or is it ruined?");
  assert.equal(
    back.questions[0].choices.map(({ tool }) => tool),
    ["cook_confirm_step", "cook_extend_step", "cook_redo"],
  );
  assert.is(stepIn(back, "stew/simmer").status, "due");
  assert.equal(await kitchen.journal("interruption"), ["Back after 25 minutes."]);
});

test("ruined food is made again under the same ids, with what went into it, and the rest is kept", async () => {
  const kitchen = await simmering({ dishes: [stew, carrots] });
  await kitchen.confirm("carrots/cut");
  kitchen.wait(20);
  const again = await kitchen.call("cook_redo", { step: "stew/simmer" });
  assert.equal(statuses(again), {
    "carrots/cut": "done",
    "carrots/roast": "ready",
    "stew/chop": "ready",
    "stew/simmer": "waiting",
    "stew/season": "waiting",
  });
  assert.equal(again.timers, []);
  assert.match(again.speech, /That costs \d+ minutes/);
  assert.ok(again.offers.some(({ kind, input }) => kind === "drop" && input.dropDish === "stew"));
});

test("food that there is more of need not be made again", async () => {
  const kitchen = await simmering();
  const again = await kitchen.call("cook_redo", { step: "stew/simmer", keep: ["stew/chop"] });
  assert.is(stepIn(again, "stew/chop").status, "done");
  assert.is(stepIn(again, "stew/simmer").status, "ready");
});

test("food left off the heat gets a check to make, and is never called safe", async () => {
  const after = async (text, minutes) => {
    const kitchen = await dinner({ dishes: [dish("pot", [onHob("cook", 30, [], { text })])] });
    await kitchen.start("pot/cook");
    await kitchen.call("cook_pause");
    kitchen.wait(minutes);
    const session = await kitchen.call("cook_resume", { heat: "off" });
    assert.not.match(session.speech, /\bsafe\b/i);
    return { advice: warned(session, "safety").join(" "), speech: session.speech };
  };
  assert.match((await after("Poach the chicken", 20)).speech, "74 °C (165 °F)");
  assert.match((await after("Simmer the rice", 70)).advice, "more than an hour");
  const old = await after("Simmer the beans", 130);
  assert.match(old.speech, "Throw perishable food away");
  assert.not.match(old.speech, "back on the heat");
  assert.is((await after("Simmer the beans", 3)).advice, "");
});

test("handwork stands still during a pause", async () => {
  const kitchen = await dinner({ dishes: [stew] });
  await kitchen.start("stew/chop");
  kitchen.wait(2);
  await kitchen.call("cook_pause");
  kitchen.wait(20);
  const back = await kitchen.call("cook_resume");
  assert.is(minutesFrom(back.now, stepIn(back, "stew/chop").end), 3);
});

test.run();
