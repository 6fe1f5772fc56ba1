import { test } from "uvu";
import * as assert from "uvu/assert";
import { holdUp } from "./index.ts";
import { bake, dish, HOUR, menu, planned, simmer, work } from "./testing/menus.ts";

const blame = (dishes, rest) => holdUp(menu(dishes, rest), planned(menu(dishes, rest)));
const stew = dish("stew", [simmer("braise", 60)]);
const salad = (id) => dish(id, [work("chop", 20)]);

test("nothing holds up a dinner that is on time", () => {
  assert.is(blame([stew], { target: 2 * HOUR }), null);
});

test("a long dish is to blame when the kitchen keeps up", () => {
  assert.equal(blame([salad("slaw"), stew]), { kind: "dish", dish: "stew" });
});

test("what is in short supply is to blame", () => {
  assert.equal(blame([salad("slaw"), salad("salsa")]), { kind: "resource", resource: "cook" });
  const trays = [160, 220].map((celsius) => dish(`at${celsius}`, [bake("bake", 30, celsius)]));
  assert.equal(blame(trays), { kind: "resource", resource: "oven" });
  const kitchen = { equipment: { burner: 1 } };
  assert.equal(blame([stew, { ...stew, id: "soup" }], { kitchen }), { kind: "resource", resource: "burner" });
});

test("an absence is to blame, and for a night it is the cook's", () => {
  const out = (resource) => ({ resource, count: 2, until: HOUR });
  assert.equal(blame([stew], { outages: [out("burner")] }), { kind: "outage", resource: "burner" });
  assert.equal(blame([stew], { outages: [out("burner"), out("cook")] }), { kind: "outage", resource: "cook" });
});

test.run();
