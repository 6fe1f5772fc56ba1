import { test } from "uvu";
import * as assert from "uvu/assert";
import { ovenSettings } from "./index.ts";
import { bake, dish, HOUR, MINUTE, menu, planned, work } from "./testing/menus.ts";

const dial = (wanted) => ovenSettings(wanted, planned(wanted)).map(({ at, celsius }) => [at / MINUTE, celsius]);

test("the oven is lit in time, turned down with the roast in it, and switched off", () => {
  const beef = dish("beef", [
    bake("sear", 20, 230),
    bake("roast", 60, 170, { after: [{ step: "sear", continues: true }] }),
  ]);
  assert.equal(dial(menu([beef], { target: 2 * HOUR })), [
    [30, 230],
    [60, 170],
    [120, null],
  ]);
});

test("two dishes share a setting, and the fussier has its way", () => {
  const dishes = [
    dish("roots", [bake("roast", 40, 200, { ovenToleranceCelsius: 30 })]),
    dish("cake", [bake("bake", 30, 180)]),
  ];
  assert.equal(dial(menu(dishes)), [
    [0, 180],
    [50, null],
  ]);
});

test("an oven with a long wait ahead is switched off meanwhile", () => {
  const rest = work("chill", 60, { handsOnSeconds: 0, after: ["blind"] });
  const tart = dish("tart", [bake("blind", 15, 180), rest, bake("set", 15, 180, { after: ["chill"] })]);
  assert.equal(dial(menu([tart])), [
    [0, 180],
    [25, null],
    [75, 180],
    [100, null],
  ]);
});

test.run();
