import { test } from "uvu";
import * as assert from "uvu/assert";
import { faults } from "./index.ts";
import { bake, dish, MINUTE, menu, simmer, work } from "./testing/menus.ts";

/** What the judge says of steps a and b at these minutes. */
function verdict([a, b], minutes, rest, ovens = [0, 0]) {
  const steps = [a, b].map(({ id }, at) => ({ dish: "d", step: id, start: minutes[at] * MINUTE, oven: ovens[at] }));
  return faults(menu([dish("d", [a, b])], rest), { steps, serveAt: 0, overrun: 0, cost: 0 }).join("; ");
}

const chores = [work("a", 5), work("b", 5)];
const kept = { after: [{ step: "a", continues: true }] };

test("the judge sees every hard rule broken", () => {
  assert.match(verdict(chores, [0, 4]), "no cook is free");
  assert.match(verdict(chores, [-5, 0]), "d/a starts in the past");
  assert.match(
    verdict(chores, [0, 5], { progress: [{ dish: "d", step: "a", start: -9 }] }),
    "d/a had begun and was moved",
  );
  assert.match(
    verdict(chores, [0, 5], { outages: [{ resource: "cook", count: 1, from: 540, until: 600 }] }),
    "free for d/b",
  );
  assert.match(verdict([work("a", 5), work("b", 5, kept)], [5, 0]), "d/b starts before d/a ends");
  assert.match(
    verdict([simmer("a", 9), simmer("b", 9)], [0, 8], { kitchen: { equipment: { burner: 1 } } }),
    "no burner",
  );
  assert.match(verdict([bake("a", 9, 180), bake("b", 9, 180)], [9, 30]), "the oven is not ready for d/a");
  assert.match(verdict([bake("a", 9, 180), bake("b", 9, 200)], [10, 28]), "need different oven heat");
  assert.match(verdict([bake("a", 9, 180), bake("b", 9, 180, { shelves: 2 })], [10, 18]), "no shelf in oven 0");
  assert.match(verdict([bake("a", 9, 180), bake("b", 9, 180)], [10, 10], {}, [0, 1]), "d/b has no oven");
  const ovens = [0, 1].map(() => ({ shelves: 1, celsius: 180 }));
  assert.match(
    verdict([bake("a", 9, 180), bake("b", 9, 180, kept)], [0, 9], { kitchen: { ovens } }, [0, 1]),
    "changes oven",
  );
});

test("it also checks the plan's own figures, and that no step is missing", () => {
  assert.is(verdict(chores, [0, 5]), "serveAt is 600, not 0; cost is 600, not 0");
  assert.match(verdict(chores, [0, Number.NaN]), "does not list each step once");
});

test.run();
