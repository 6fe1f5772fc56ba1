import { evolve, initialSession } from "@potwatch/cooking";
import { codec, Refusal } from "@potwatch/events";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { sessionKind } from "./streams.ts";
import { carrots, dinner, greens, stew } from "./testing/dinner.ts";
import { assertValidPlan } from "./testing/valid.ts";

const SEED = Number(process.env.SEED ?? 20270305);
const RUNS = Number(process.env.RUNS ?? 25);

const heat = fc.constantFrom("unchanged", "lowered", "off");
const minutes = fc.integer({ min: 1, max: 50 });
const some = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const tool = (name, fields = {}, weight = 1) => ({
  weight,
  arbitrary: fc.record({ name: fc.constant(name), input: fc.record(fields) }),
});
const step = fc.nat();
const earlier = some(fc.constantFrom("done", "skipped", "later"));

const command = fc.oneof(
  tool("wait", { minutes }, 6),
  tool("cook_start_step", { step, earlier }, 6),
  tool("cook_confirm_step", { step, earlier }, 6),
  tool("cook_extend_step", { step, seconds: fc.integer({ min: 1, max: 900 }) }),
  tool("cook_catch_up", { step }),
  tool("cook_pause", {}, 2),
  tool("cook_report_heat", { step, heat, minutesAgo: some(minutes) }, 2),
  tool("cook_report_temperature", { step, celsius: fc.nat(110), targetCelsius: some(fc.constant(74)) }, 3),
  tool("cook_resume", { heat: some(heat), awayMinutes: some(minutes) }, 3),
  tool("cook_redo", { step }),
  tool("cook_undo", {}, 2),
  tool("cook_change", { equipment: fc.record({ burner: fc.nat(3) }) }),
  tool("cook_change", { ovens: fc.nat(2) }),
  tool("cook_change", { cooks: fc.integer({ min: 1, max: 3 }) }),
  tool("cook_change", { servings: fc.integer({ min: 1, max: 12 }) }),
  tool("cook_change", { busy: fc.record({ equipment: fc.constantFrom("oven", "burner"), minutes }) }),
  tool("cook_change", { addDish: fc.constantFrom(greens, "gravy") }),
  tool("cook_change", { dropDish: fc.constantFrom("stew", "carrots", "pantry-bowl") }),
  tool("cook_change", { missingIngredient: fc.constantFrom("rice", "lemon", "couscous") }),
  tool("cook_change", { goWithout: fc.constantFrom("rice", "lemon") }),
  tool("cook_change", { foundIngredient: fc.constantFrom("rice", "lemon") }),
  tool("cook_substitute", {
    ingredient: fc.constantFrom("rice", "couscous"),
    with: fc.constantFrom("rice", "couscous", "quinoa"),
  }),
  tool("prefs_set", { allergies: fc.subarray(["wheat"]) }),
  tool("timer_set", { label: fc.constantFrom("tea", "eggs"), seconds: fc.constant(300) }),
  tool("cook_end", { outcome: fc.constantFrom("served", "abandoned") }),
);

const finished = (session) => session.steps.filter(({ status }) => status === "done").map(({ id }) => id);
const deadlines = (session) =>
  session.timers.filter(({ held }) => !held).map(({ step, label, deadline }) => [step ?? label, deadline]);

test("whatever the cook does, replay equals the live state, nothing done is lost, and time completes nothing", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.subarray(["pantry-bowl", stew, carrots], { minLength: 1 }),
      some(fc.integer({ min: 20, max: 120 })),
      fc.array(command, { minLength: 10, maxLength: 30 }),
      async (dishes, inMinutes, commands) => {
        const kitchen = await dinner({ dishes, inMinutes, pantry: [{ name: "couscous", quantity: 2, unit: "kg" }] });
        const { sessionId } = kitchen.planned;
        let before = kitchen.planned;
        for (const { name, input } of commands) {
          const aimed = "step" in input ? { ...input, step: before.steps[input.step % before.steps.length].id } : input;
          if (name === "wait") kitchen.wait(input.minutes);
          else await kitchen.call(name, aimed).catch((error) => assert.ok(error instanceof Refusal, error));
          const after = await kitchen.status({ sessionId });
          if (!["cook_undo", "cook_redo", "cook_extend_step"].includes(name)) {
            for (const id of finished(before)) assert.ok(finished(after).includes(id), `${name} lost ${id}`);
          }
          if (!["cook_confirm_step", "cook_start_step", "cook_catch_up", "cook_undo"].includes(name)) {
            for (const id of finished(after)) assert.ok(finished(before).includes(id), `${name} completed ${id}`);
          }
          if (name === "wait") assert.equal([after.revision, deadlines(after)], [before.revision, deadlines(before)]);
          assertValidPlan(kitchen, sessionId);
          before = after;
        }
        const { log } = kitchen.service;
        const replayed = [...log.events.scan({ stream: sessionId })].reduce(
          (state, { type, version, data, revision, at, requestId }) =>
            evolve(state, codec.decode("session", type, version, data), { revision, at, requestId }),
          initialSession,
        );
        assert.equal(replayed, log.load(sessionKind, { household: "home", stream: sessionId }).state);
        const { damage, differences } = log.verify();
        assert.equal([...damage, ...differences], []);
        await kitchen.service.close();
      },
    ),
    { seed: SEED, numRuns: RUNS },
  );
});

test.run();
