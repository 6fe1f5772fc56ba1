import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  byHand,
  carrots,
  dinner,
  dish,
  greens,
  inOven,
  minutesFrom,
  onHob,
  simmering,
  stepIn,
  stew,
  warned,
} from "./testing/dinner.ts";

const pots = ["a", "b"].map((id) => dish(id, [onHob("boil", 20)], { holdSeconds: null }));
const chores = ["a", "b"].map((id) => dish(id, [byHand("chop", 20)], { holdSeconds: null }));

test("a lost burner makes the pans take turns, and the journal says so", async () => {
  const kitchen = await dinner({ dishes: pots, inMinutes: 25 });
  const session = await kitchen.change({ equipment: { Burners: 1 } });
  assert.is(session.lateSeconds, 15 * 60);
  assert.is(session.holdUp, "the burner");
  assert.match(session.lastChange.text, "The kitchen now has 1 burner.");
  assert.match((await kitchen.journal("replan"))[0], "Dinner is now at 17:40, 15 minutes late, held up by the burner.");
  assert.ok(session.steps.some(({ movedSeconds }) => movedSeconds > 0));
});

test("an oven that is busy for a while is waited for, and can be freed", async () => {
  const kitchen = await dinner({ dishes: [carrots], inMinutes: 40 });
  const busy = await kitchen.change({ busy: { equipment: "oven", minutes: 45 } });
  assert.ok(minutesFrom(busy.now, stepIn(busy, "carrots/roast").start) >= 45);
  assert.is(busy.holdUp, "waiting for the oven");
  assert.is((await kitchen.change({ busy: { equipment: "oven", minutes: 0 } })).lateSeconds, 0);
  assert.match((await kitchen.refusal("cook_change", { busy: { equipment: "wok", minutes: 5 } })).message, 'no "wok"');
});

test("with no oven left the session stays, says what is missing, and plans the rest", async () => {
  const kitchen = await dinner({ dishes: [stew, carrots], inMinutes: 60 });
  const session = await kitchen.change({ ovens: [] });
  assert.match(session.speech, "carrots cannot be finished: there is no oven.");
  assert.is(stepIn(session, "carrots/roast").lacks, "oven");
  assert.ok(stepIn(session, "stew/simmer").start);
  assert.ok(stepIn(await kitchen.change({ ovens: 1 }), "carrots/roast").start);
});

test("the timeline says when to set the oven, and stops once the cook has", async () => {
  const kitchen = await dinner({ dishes: [carrots] });
  assert.match(kitchen.planned.speech, "Set the oven to 200 °C.");
  const set = await kitchen.change({ setOven: { celsius: 200 } });
  assert.equal(
    set.ovenSettings.map(({ text }) => text),
    ["Switch the oven off"],
  );
  kitchen.wait(5);
  assert.is((await kitchen.confirm("carrots/cut")).lateSeconds, 0);
});

test("a late dinner gets offers, and each saves what it says", async () => {
  const kitchen = await dinner({ dishes: chores, inMinutes: 22 });
  const { offers, lateSeconds } = kitchen.planned;
  assert.equal(
    offers.map(({ kind }) => kind),
    ["helper", "later", "drop"],
  );
  for (const offer of offers) {
    const taken = await kitchen.choose(offer);
    assert.is(lateSeconds - taken.lateSeconds, offer.savesSeconds);
    await kitchen.call("cook_undo");
  }
});

test("helpers have names and their own next step, and a step can be handed over", async () => {
  const kitchen = await dinner({ dishes: chores, kitchen: { cookNames: ["Host", "Guest"] } });
  assert.equal(
    kitchen.planned.next.map(({ cook }) => cook),
    ["Host", "Guest"],
  );
  const theirs = kitchen.planned.next[1].step;
  assert.not.match((await kitchen.status({ cook: "guest" })).speech, "Host");
  const handed = await kitchen.change({ handOver: { step: theirs, to: "host" } });
  assert.is(stepIn(handed, theirs).cook, "Host");
  assert.match(
    (await kitchen.refusal("cook_change", { handOver: { step: theirs, to: "Nobody" } })).message,
    "Host and Guest",
  );
});

test("a new time moves what has not begun, and leaves the timers", async () => {
  const kitchen = await simmering({ dishes: [stew, greens] });
  const before = await kitchen.status();
  const after = await kitchen.change({ serveAt: kitchen.inMinutes(120) });
  assert.equal(after.timers, before.timers);
  assert.ok(minutesFrom(stepIn(before, "greens/fry").start, stepIn(after, "greens/fry").start) > 60);
});

test("more guests scale only what has not begun, and it says what falls short", async () => {
  const kitchen = await simmering({ dishes: [stew, greens], servings: 4 });
  const before = await kitchen.status();
  const after = await kitchen.change({ servings: 8 });
  const length = (session, id) => minutesFrom(stepIn(session, id).start, stepIn(session, id).end);
  assert.ok(length(after, "greens/wash") > 1.5 * length(before, "greens/wash"));
  assert.is(length(after, "greens/fry"), length(before, "greens/fry"));
  assert.equal(after.timers, before.timers);
  assert.match(warned(after, "short")[0], "stew falls short of 8 servings");
});

test("a dropped dish keeps what was done, and its pan is named", async () => {
  const kitchen = await simmering({ dishes: [stew, greens] });
  const session = await kitchen.change({ dropDish: "stew" });
  assert.match(session.speech, "Take “Do the simmer” off the heat.");
  assert.equal(
    ["chop", "simmer", "season"].map((id) => stepIn(session, `stew/${id}`).status),
    ["done", "skipped", "skipped"],
  );
  assert.equal(session.timers, []);
  assert.match((await kitchen.refusal("cook_change", { dropDish: "greens" })).message, "the only dish");
  assert.ok(stepIn(await kitchen.change({ addDish: stew }), "stew-2/chop"));
});

test("several changes are made together, or not at all", async () => {
  const kitchen = await dinner({ dishes: [stew] });
  await kitchen.refusal("cook_change", { cooks: 2, dropDish: "pudding" });
  assert.is((await kitchen.status()).kitchen.cooks, 1);
});

test("food that has to wait is named, with how to keep it", async () => {
  const souffle = dish("souffle", [inOven("bake", 20)], { holdSeconds: 60, keep: "Leave the door shut." });
  const kitchen = await dinner({ dishes: [souffle, stew] });
  const session = await kitchen.start("souffle/bake");
  assert.match(warned(session, "waiting")[0], /^souffle will wait \d+ minutes to be served\. Leave the door shut\.$/);
});

test("a fact is recorded even if the search cannot run", async () => {
  const planner = { replan: () => Promise.reject(new Error("full")), close: async () => {} };
  const kitchen = await dinner({ dishes: pots, inMinutes: 25, options: { planner } });
  const session = await kitchen.change({ equipment: { burner: 1 } });
  assert.ok(Math.abs(minutesFrom(stepIn(session, "a/boil").start, stepIn(session, "b/boil").start)) >= 20);
  assert.match((await kitchen.journal("replan"))[0], "the old order");
});

test.run();
