import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../testing/kitchen.ts";
import { byHand, dish, inOven, minutesFrom, stepIn } from "./testing/dinner.ts";

const JOBS = ["wash", "peel", "slice", "dress", "toss"];
const salad = dish(
  "salad",
  JOBS.map((id, at) => byHand(id, 4, JOBS.slice(Math.max(0, at - 1), at))),
);
const pie = dish("pie", [inOven("bake", 40)]);

/** A household that cooks one dish after another, a day apart. */
function household() {
  const kitchen = testKitchen();
  const tap = (tool) => (step, rest) => kitchen.call(tool, { step, ...rest });
  const [start, confirm] = [tap("cook_start_step"), tap("cook_confirm_step")];
  async function job(step, minutes) {
    await start(step);
    kitchen.wait(minutes);
    return confirm(step);
  }
  async function cook(dishes, evening, { times = 1, ...input } = {}) {
    for (let time = 0; time < times; time++) {
      await kitchen.call("cook_plan", { dishes, ...input });
      await evening();
      await kitchen.call("cook_end", { outcome: "served" });
      kitchen.wait(1440);
    }
  }
  async function minutesFor(id, input) {
    const { start, end } = stepIn(await kitchen.call("cook_plan", { dishes: [salad, pie], ...input }), id);
    await kitchen.call("cook_end", { outcome: "abandoned" });
    return minutesFrom(start, end);
  }
  const eachJob = (minutes) => async () => {
    for (const id of JOBS) await job(`salad/${id}`, minutes);
  };
  const learnt = () => kitchen.call("pace_get");
  return { ...kitchen, start, confirm, job, cook, minutesFor, eachJob, learnt };
}

test("a slow cook's plans move from the recipe's time towards their own, and never past it", async () => {
  const { cook, eachJob, minutesFor, learnt } = household();
  assert.is(await minutesFor("salad/peel"), 4);
  await cook([salad], eachJob(6));
  const afterOne = await minutesFor("salad/peel");
  assert.ok(afterOne > 4.5 && afterOne < 5.5, `${afterOne} minutes`);
  await cook([salad], eachJob(6), { times: 6 });
  assert.is((await learnt()).speech, "You take 45% longer than recipes say over handwork, going by 7 dinners.");
});

test("a cook who only ever taps Done is learnt from too, card by card", async () => {
  const { cook, wait, confirm, learnt } = household();
  await cook([salad], async () => {
    await confirm("salad/wash");
    wait(6);
    await confirm("salad/peel");
    wait(18);
    await confirm("salad/toss", { alsoDone: ["salad/slice", "salad/dress"] });
  });
  assert.is((await learnt()).cooks[0].factor, 1.15);
});

const MISLEADING = {
  "a pause": async ({ start, wait, call, confirm }) => {
    await start("salad/wash");
    await call("cook_pause");
    wait(6);
    await call("cook_resume");
    wait(4);
    await confirm("salad/wash");
  },
  "an absence that is told of afterwards": async ({ job, call }) => {
    await job("salad/wash", 10);
    await call("cook_resume", { awayMinutes: 6 });
  },
  "a tap that was forgotten for half an hour": ({ job }) => job("salad/wash", 34),
  "five steps ticked at once": async ({ start, wait, confirm }) => {
    await start("salad/wash");
    wait(12);
    for (const id of JOBS) await confirm(`salad/${id}`);
  },
  "skipping ahead": async ({ start, wait, confirm }) => {
    await start("salad/wash");
    wait(12);
    await confirm("salad/toss", { earlier: "done" });
  },
  "a start that is only remembered": async ({ start, wait, confirm }) => {
    wait(10);
    await start("salad/wash", { minutesAgo: 8 });
    await confirm("salad/wash");
  },
  "a tap that was taken back": async ({ job, call }) => {
    await job("salad/wash", 8);
    await call("cook_undo");
  },
};

for (const [name, evening] of Object.entries(MISLEADING)) {
  test(`nothing is learnt from ${name}`, async () => {
    const home = household();
    await home.cook([salad], () => evening(home));
    assert.equal((await home.learnt()).cooks, []);
  });
}

test("nor from a rehearsal, and a tap that arrives late counts when it was made", async () => {
  const { cook, eachJob, start, confirm, wait, inMinutes, learnt } = household();
  await cook([salad], eachJob(8), { rehearsal: true });
  assert.equal((await learnt()).cooks, []);
  await cook([salad], async () => {
    await start("salad/wash");
    wait(12);
    await confirm("salad/wash", { occurredAt: inMinutes(-8) });
  });
  assert.is((await learnt()).cooks[0].factor, 1);
});

test("an oven that keeps needing eight minutes more is given them, and the step says why", async () => {
  const { cook, start, confirm, wait, call, minutesFor, learnt } = household();
  async function bake() {
    const { now, timers } = await start("pie/bake");
    const minutes = minutesFrom(now, timers[0].deadline);
    wait(minutes);
    if (minutes < 48) await call("cook_extend_step", { step: "pie/bake", seconds: (48 - minutes) * 60 });
    wait(48 - minutes);
    await confirm("pie/bake");
  }
  const given = [];
  for (let dinner = 0; dinner < 4; dinner++) {
    await cook([pie], bake);
    given.push(await minutesFor("pie/bake"));
  }
  assert.equal(given, [44, 46, 48, 48]);
  assert.is((await learnt()).speech, "In pie, “Do the bake” takes 8 minutes more than its recipe says.");
  const { steps } = await call("cook_plan", { dishes: [pie] });
  assert.is(steps[0].learnt, "In this kitchen it takes 8 minutes more than its recipe says.");
  assert.is(
    await minutesFor("pie/bake", { dishes: [dish("pie", [inOven("bake", 50)])] }),
    50,
    "an edited recipe starts afresh",
  );
  await call("pace_reset", { recipeId: "pie" });
  assert.is(await minutesFor("pie/bake"), 40);
});

test("a dish that had to go back in is given more time, without the minutes that it stood about", async () => {
  const { cook, job, wait, call, confirm, minutesFor } = household();
  await cook([pie], async () => {
    await job("pie/bake", 40);
    wait(6);
    await call("cook_extend_step", { step: "pie/bake", seconds: 600 });
    wait(13);
    await confirm("pie/bake");
  });
  assert.is(await minutesFor("pie/bake"), 45);
});

test("a late Done makes no timer longer, and an early one shortens none that has meat under it", async () => {
  const { cook, job, minutesFor } = household();
  await cook([pie], () => job("pie/bake", 52), { times: 3 });
  assert.is(await minutesFor("pie/bake"), 40);
  await cook([pie], () => job("pie/bake", 30), { times: 3 });
  assert.is(await minutesFor("pie/bake"), 30);
  const roast = dish("roast", [inOven("bake", 40, [], { text: "Roast the chicken" })], { ingredients: ["1 chicken"] });
  await cook([roast], () => job("roast/bake", 30), { times: 3 });
  assert.is(await minutesFor("roast/bake", { dishes: [roast] }), 40);
});

test("each named cook has a pace of their own, and a helper without a name has none", async () => {
  const { cook, start, confirm, wait, learnt } = household();
  const byHelper = (name) => async () => {
    for (const id of JOBS) {
      await start(`salad/${id}`, { cook: name });
      wait(6);
      await confirm(`salad/${id}`);
    }
  };
  await cook([salad], byHelper("Cook 2"), { kitchen: { cooks: 2 } });
  await cook([salad], byHelper("Kit"), { kitchen: { cooks: 2, cookNames: ["Jo", "Kit"] } });
  assert.equal(
    (await learnt()).cooks.map(({ cook, factor }) => [cook, factor]),
    [["Kit", 1.2]],
  );
});

test("a pace that is set stands, reaches the dinner in hand, and goes with a reset", async () => {
  const { cook, eachJob, call, refusal, minutesFor, learnt } = household();
  await call("cook_plan", { dishes: [salad] });
  await call("pace_set", { factor: 1.5 });
  const { now, serveAt } = await call("cook_status");
  assert.is(minutesFrom(now, serveAt), 30);
  await call("cook_end", { outcome: "abandoned" });
  await cook([salad], eachJob(3), { times: 2 });
  assert.is(await minutesFor("salad/peel"), 6);
  assert.is((await call("pace_reset")).reset, true);
  assert.is((await learnt()).speech, "Nothing has been learnt yet, so plans use the recipes' own times.");
  assert.is((await call("pace_reset")).reset, false);
  assert.is((await refusal("pace_set", { factor: 25 })).code, "INVALID_INPUT");
});

test("a session keeps the durations that it was planned with, whatever is learnt later", async () => {
  const { cook, eachJob, call, inMinutes, service } = household();
  await cook([salad], eachJob(6));
  const { sessionId, steps } = await call("cook_plan", {
    dishes: [dish("slaw", [byHand("shred", 10)])],
    serveAt: inMinutes(10_000),
  });
  await cook([salad], eachJob(8));
  assert.equal((await call("cook_status", { sessionId })).steps, steps);
  const plan = [...service.log.events.scan({ household: "home" })].find(
    (each) => each.stream === sessionId && each.type === "Replanned",
  );
  assert.is(JSON.parse(plan.data).steps[0].seconds, 720);
});

test("running slow tonight moves the rest of the handwork, and is said while it can be helped", async () => {
  const { call, job } = household();
  await call("cook_plan", { dishes: [salad] });
  const minutesOf = (session) => minutesFrom(stepIn(session, "salad/toss").start, stepIn(session, "salad/toss").end);
  assert.is(minutesOf(await job("salad/wash", 5)), 4, "one slip is no pace");
  const slow = await job("salad/peel", 8);
  assert.is(minutesOf(slow), 5);
  assert.is(slow.lateSeconds, 8 * 60);
  assert.match(slow.speech, "Handwork is running slow, so the rest of it is given 25% longer than was planned.");
});

test.run();
