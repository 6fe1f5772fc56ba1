import { test } from "uvu";
import * as assert from "uvu/assert";
import { only, read } from "./testing/read.ts";

const HEATED: [string, number, string][] = [
  ["Confit the duck legs for 2 hours.", 120, "simmer"],
  ["The chicken is then simmered for 40 minutes.", 40, "simmer"],
  ["The loaves should be baked for 35 minutes.", 35, "bake"],
  ["The potatoes are boiled until tender, about 20 minutes.", 20, "boil"],
  ["The stew simmers for two hours.", 120, "simmer"],
  ["Leave it in the oven for 2 hours.", 120, "bake"],
  ["Process the jars in a water bath for 15 minutes.", 15, "simmer"],
  ["Grill until a thermometer reads 145°F, about 9 minutes.", 9, "grill"],
  ["Blacken the fish, 3 minutes per side.", 6, "unknown"],
  ["Keep it ticking over for 3 hours.", 180, "unknown"],
  ["Tandoor the lamb for 50 minutes.", 50, "unknown"],
];
for (const [sentence, minutes, heat] of HEATED) {
  test(`"${sentence}" is ${minutes} minutes of ${heat} heat`, () => {
    assert.equal([only(sentence).seconds, only(sentence).heat], [minutes * 60, heat]);
  });
}

test("a long wait with an unknown verb is cold only if it says where it stands", () => {
  assert.is(only("Cure the salmon in the fridge for 6 hours.").heat, undefined);
  assert.is(only("Cure the salmon for 6 hours.").heat, "unknown");
});

test("two waits that are told of in one sentence are two steps", () => {
  const { steps } = read(["The beans are soaked overnight, then boiled for an hour."]);
  assert.equal(
    steps.map(({ seconds, heat }) => [seconds / 3600, heat]),
    [
      [8, undefined],
      [1, "boil"],
    ],
  );
});

test("an oven that was switched off heats nothing", () => {
  const { step } = read(["Bake for an hour.", "Turn off the oven.", "Leave the cake in the oven for 2 hours."]);
  assert.is(step("leave").heat, undefined);
});

test("bare degrees are on the scale that suits the time and the recipe's other units", () => {
  const quick = only("Roast at 220 degrees for 25 minutes.");
  assert.equal([quick.ovenCelsius, quick.guessed], [220, undefined]);
  const slow = only("Roast at 225 degrees for 6 hours.", { ingredients: ["4 lb pork shoulder", "1 cup cider"] });
  assert.equal([slow.ovenCelsius, slow.guessed], [105, undefined]);
  assert.ok(only("Roast at 220 degrees for 50 minutes.").guessed?.includes("scale"));
});

test("the temperature that the food must reach stays on the step, apart from the oven's", () => {
  const step = only("Roast at 165 °C until it reaches 74 °C.");
  assert.equal([step.ovenCelsius, step.targetCelsius], [165, 74]);
  assert.is(only("Grill until a thermometer reads 145°F.").targetCelsius, 63);
});

test("each appliance is equipment of its own, and takes no burner", () => {
  const uses = (sentence: string) => only(sentence).uses;
  assert.equal(uses("Cover and cook on low for 7 hours."), ["slow cooker"]);
  assert.equal(uses("Air fry the wings at 200 °C for 18 minutes."), ["air fryer"]);
  assert.equal(uses("Cook the rice in the rice cooker."), ["rice cooker"]);
  assert.equal(only("Finish under the grill for 3 minutes.").heat, "grill");
});

test("a pressure cooker takes time to come to pressure, and to let it go", () => {
  const { step } = read([
    "Seal the lid and cook on high pressure for 20 minutes.",
    "Let the pressure release naturally.",
  ]);
  assert.equal([step("seal").uses, step("release").uses], [["pressure cooker"], ["pressure cooker"]]);
  assert.ok(step("seal").seconds >= 28 * 60 && step("release").seconds >= 10 * 60);
});

test("a barbecue is lit before anything goes on it, though the author does not say so", () => {
  const { steps } = read(["Barbecue the sausages over the coals for 12 minutes."]);
  assert.equal(
    steps.map(({ uses }) => uses),
    [["barbecue"], ["barbecue"]],
  );
  assert.equal([steps[1]?.after[0]?.step, steps[1]?.seconds], [steps[0]?.id, 720]);
});

test("of several ways to cook it, the author's first is planned until the cook chooses", () => {
  const method = [
    "Toss the wings in the spices.",
    "Oven method:",
    "Bake at 200 °C for 40 minutes.",
    "Air fryer method:",
    "Air fry for 20 minutes.",
    "Serve with the dip.",
  ];
  const planned = (way?: string) => read(method, { way }).steps.map(({ instruction }) => instruction);
  assert.equal(read(method).ways, ["oven", "air fryer"]);
  assert.equal(planned(), [0, 2, 5]);
  assert.equal(planned("air fryer"), [0, 4, 5]);
  const stew = [
    "Simmer the beef in a pot for 3 hours.",
    "If using a slow cooker, tip it all in. Cook on low for 8 hours.",
  ];
  assert.equal([read(stew).ways, read(stew).steps.length], [["hob", "slow cooker"], 1]);
});

test("draining, grilling to finish and saucing pasta cannot wait", () => {
  const pasta = read(["Boil the penne for 10 minutes.", "Drain the penne.", "Toss the penne with the pesto."]);
  assert.is(pasta.step("drain").after[0]?.withinSeconds, 30);
  assert.is(pasta.step("pesto").after[0]?.withinSeconds, 120);
  const gratin = read(["Bake the gratin for 30 minutes.", "Put it under the grill for 3 minutes."]);
  assert.is(gratin.step("grill").after[0]?.continues, true);
});

test.run();
