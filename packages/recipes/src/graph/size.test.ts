import { test } from "uvu";
import * as assert from "uvu/assert";
import { only, read } from "./testing/read.ts";

function hoursOf(method: string[], line: string, words: string) {
  const { step, weightGrams = 0 } = read(method, { ingredients: [line] });
  return (step(words).seconds + ((step(words).secondsPerKg ?? 0) * weightGrams) / 1000) / 3600;
}
const TURKEY = ["Thaw the turkey.", "Roast at 165 °C until it reaches 74 °C."];

test("a frozen turkey of 6 kg thaws for days, and roasts for over three hours", () => {
  assert.ok(hoursOf(TURKEY, "1 (6 kg) turkey, frozen", "thaw") >= 48);
  const roasting = hoursOf(TURKEY, "1 (6 kg) turkey, frozen", "roast");
  assert.ok(roasting > 3 && roasting < 4.5, `${roasting} hours`);
});

test("what is simmered after the roasting takes nothing off it", () => {
  assert.ok(hoursOf([...TURKEY, "Simmer the juices for 2 hours."], "1 (6 kg) turkey, frozen", "roast") > 3);
});

test("a heavier joint takes longer, and a time that the author gives stands", () => {
  const method = ["Roast the lamb at 180 °C until done."];
  assert.ok(hoursOf(method, "3 kg leg of lamb", "roast") > 1.3 * hoursOf(method, "1.5 kg leg of lamb", "roast"));
  assert.is(hoursOf(["Roast the lamb for 2 hours."], "3 kg leg of lamb", "roast"), 2);
});

test("small things take little time", () => {
  assert.ok(only("Thaw the shrimp under cold running water.").seconds <= 360);
  assert.ok(only("Roll up the tortilla.").seconds < 120);
});

test("the rest takes as long again as the first did", () => {
  const { step } = read(["Fry half the cutlets for 4 minutes a side.", "Repeat with the remaining cutlets."]);
  assert.equal([step("repeat").seconds >= 480, step("repeat").uses], [true, ["burner"]]);
});

test("trays that bake in turn are batches", () => {
  const step = only("Bake one tray at a time for 11 minutes.", { title: "Ginger cookies", servings: 36 });
  assert.ok(36 / (step.batchServings ?? 36) >= 2);
});

test("a cake cools for longer than its melted butter", () => {
  const method = [
    "Melt the butter and let it cool slightly.",
    "Stir in the flour and bake for 40 minutes.",
    "Cool completely.",
  ];
  const { step } = read(method, { title: "Plum cake" });
  assert.ok(step("slightly").seconds <= 360 && step("completely").seconds >= 2700);
});

test.run();
