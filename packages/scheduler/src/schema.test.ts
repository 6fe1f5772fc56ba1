import { test } from "uvu";
import * as assert from "uvu/assert";
import { MenuError, parseMenu } from "./index.ts";
import { bake, dish, menu, work } from "./testing/menus.ts";

const soup = (...steps) => menu([dish("soup", steps)]);
const chop = work("chop", 5);
const begun = { dish: "soup", step: "chop", start: -60 };
const many = (count, make) => Array.from({ length: count }, (_, at) => make(`n${at}`));

test("a menu may leave out what is usual", () => {
  const { kitchen, dishes } = parseMenu({
    kitchen: {},
    dishes: [{ id: "tea", steps: [{ id: "brew", seconds: 180 }] }],
  });
  assert.equal([kitchen.cooks, dishes[0].holdSeconds, dishes[0].steps[0].after], [1, null, []]);
});

const REFUSED = [
  ["something that is no menu", [], /not a valid menu\. menu:/],
  ["a negative time", soup({ ...chop, seconds: -1 }), /dishes\[0\]\.steps\[0\]\.seconds/],
  ["a huge time", soup({ ...chop, seconds: 1e15 }), /seconds: Too big/],
  ["many mistakes", soup(...many(5, (id) => ({ id }))), /and 2 more/],
  [
    "a cycle",
    soup(work("a", 1, { after: ["b"] }), work("b", 1, { after: ["a"] })),
    /soup\/a comes after soup\/b comes after soup\/a/,
  ],
  [
    "an unknown step",
    soup(work("a", 1, { after: ["stock/boil"] })),
    /soup\/a comes after an unknown step, "stock\/boil"/,
  ],
  ["a repeated step", soup(chop, chop), /Two steps have the id soup\/chop/],
  ["a repeated dish", menu([dish("soup", []), dish("soup", [])]), /Two dishes have the id "soup"/],
  ["more hands than time", soup({ ...chop, handsOnEndSeconds: 1 }), /hands-on for 301 seconds/],
  ["an oven listed as equipment", soup({ ...chop, uses: ["oven"] }), /Give it ovenCelsius instead/],
  ["progress on an unknown step", { ...soup(), progress: [begun] }, /unknown step, soup\/chop/],
  ["progress listed twice", { ...soup(chop), progress: [begun, begun] }, /soup\/chop twice/],
  ["food in no known oven", { ...soup(bake("chop", 5, 180)), progress: [begun] }, /its progress needs "oven"/],
  ["an outage that ends first", { ...soup(), outages: [{ resource: "cook", from: 9, until: 3 }] }, /before it begins/],
  ["21 dishes", menu(many(21, (id) => dish(id, []))), /21 dishes, and the most is 20/],
  ["501 steps", soup(...many(501, (id) => ({ id }))), /501 steps, and the most is 500/],
  [
    "a tangle of links",
    soup(chop, ...many(11, (id) => work(id, 1, { after: many(182, () => "chop") }))),
    /2002 links, and the most is 2000/,
  ],
  ["decades of cooking", soup(...many(50, (id) => work(id, 120_000))), /more than ten years/],
];

for (const [what, json, words] of REFUSED) {
  test(`${what} is refused with its cause`, () => {
    assert.throws(
      () => parseMenu(json),
      (error) => error instanceof MenuError && words.test(error.message),
    );
  });
}

test.run();
