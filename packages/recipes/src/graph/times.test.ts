import { test } from "uvu";
import * as assert from "uvu/assert";
import { only, read } from "./testing/read.ts";

const MINUTES: [string, number][] = [
  ["Simmer for 20 minutes.", 20],
  ["Cover and simmer for 20 min. or until soft.", 20],
  ["Simmer for 20-30 minutes.", 25],
  ["Simmer for twenty-five minutes.", 25],
  ["Simmer for half an hour.", 30],
  ["Simmer for an hour and a half.", 90],
  ["Bake for 1½ hours.", 90],
  ["Bake for 1 hour 15 minutes.", 75],
  ["Simmer for 1 hr. 20 min.", 80],
  ["Bake for 50 min. to 1 hr.", 55],
  ["Fry for 3 min. each side.", 6],
  ["Roast for 1h20.", 80],
  ["Roast for 1 hr., 20 min.", 80],
  ["Roast for 1:30 hours.", 90],
  ["Bake 1 hour at 180 °C.", 60],
  ["Set a timer for 30 minutes, and let it rest for 30 minutes.", 30],
  ["Bake for 50 minutes to 1 hour.", 55],
  ["Put it in the oven and bake for 40 minutes.", 40],
  ["Grill the chops for 4 minutes a side.", 8],
  ["Marinate overnight.", 480],
  ["Marinate for 2 to 24 hours.", 120],
  ["Leave to rise overnight, or for 2 hours somewhere warm.", 120],
  ["Set aside for 45 minutes.", 45],
  ["The dough should rest for 40 minutes.", 40],
  ["Simmer until thick. This takes about 12 minutes.", 12],
];
for (const [sentence, minutes] of MINUTES) {
  test(`"${sentence}" lasts ${minutes} minutes`, () => {
    assert.is(only(sentence).seconds, minutes * 60);
    assert.not(only(sentence).guessed?.includes("duration"));
  });
}

test("without a time, the verb and the food give one, marked as a guess", () => {
  assert.is(only("Cook the spaghetti.").seconds, 600);
  assert.is(only("Cook the rice.").seconds, 1080);
  assert.ok(only("Bake until golden.", { title: "Oat cookies" }).seconds < only("Bake until golden.").seconds);
  assert.ok(only("Cook the rice.").guessed?.includes("duration"));
});

test("a wait that only the next command speaks of is still waited for", () => {
  const cake = read(["Bake for 30 minutes.", "Once it has cooled for 15 minutes, take it out of the tin."]);
  assert.equal([cake.step("once").seconds, cake.step("once").heat], [900, undefined]);
  const cooled = read(["Bake for 30 minutes.", "Cool for 15 minutes.", "Once it has cooled for 15 minutes, slice it."]);
  assert.ok(cooled.step("once").seconds < 300);
});

test("a time that is already over is not waited for again", () => {
  assert.ok(only("Once the dough has chilled for 2 hours, slice it.").seconds < 300);
  assert.ok(only("Add the beans, soaked overnight.").seconds < 300);
});

const OVENS: [string, number][] = [
  ["Preheat the oven to 350°F.", 175],
  ["Heat the oven to 200C/180C fan/gas 6.", 200],
  ["Heat the oven to 160 °C fan.", 180],
  ["Heat the oven to 180°C fan/400°F/gas 6.", 200],
  ["Set the oven to gas mark 7.", 220],
  ["Pre-heat the oven to 425 degrees.", 220],
];
for (const [preheat, celsius] of OVENS) {
  test(`"${preheat}" is no step, and bakes at ${celsius}`, () => {
    const { steps } = read([preheat, "Bake for 30 minutes."]);
    assert.equal(
      steps.map((step) => [step.instruction, step.ovenCelsius, step.uses, step.heat]),
      [[1, celsius, [], "bake"]],
    );
  });
}

test("the temperature of the food is not the oven's, which is then a guess", () => {
  const step = only("Roast until a thermometer reads 165°F.");
  assert.is(step.ovenCelsius, 180);
  assert.ok(step.guessed?.includes("equipment"));
});

const TARGETS: [string[], number | undefined][] = [
  [["Roast for 1 hour, until it reads 125 to 130 degrees F on a thermometer."], 54],
  [["Roast for 1 hour until the internal temperature reaches 165."], 74],
  [["Roast for 1 hour until a thermometer reads 62.5°C."], 63],
  [["Roast for 1 hour, aiming for 55°C in the middle."], 55],
  [["Roast for 1 hour. Check that it is 74 °C (165 °F) near the bone."], 74],
  [["Roast for 1 hour. Remove from the oven when a probe shows 52°C."], 52],
  [["Roast for 1 hour.", "It is ready when a thermometer reads 165°F. Let it rest for 10 minutes."], 74],
  [["Roast for 1 hour.", "Rest for 15 minutes; the internal temperature will rise to 135°F."], undefined],
  [["Roast for 1 hour.", "Cool until a thermometer reads 40°C."], undefined],
  [["Roast for 1 hour, and check with a thermometer after 45."], undefined],
];
for (const [paragraphs, celsius] of TARGETS) {
  test(`"${paragraphs.join(" ")}" gives the roast the target ${celsius}`, () => {
    const [roast] = read(["Heat the oven to 190C.", ...paragraphs]).steps;
    assert.equal([roast.ovenCelsius, roast.targetCelsius], [190, celsius]);
  });
}

test("each way of cooking takes its own equipment", () => {
  const equipment = (sentence: string) => [only(sentence).uses, only(sentence).heat];
  assert.equal(equipment("Fry the leeks for 5 minutes."), [["burner"], "fry"]);
  assert.equal(equipment("Boil the eggs for 7 minutes."), [["burner"], "boil"]);
  assert.equal(equipment("Melt the butter in the microwave."), [["microwave"], "microwave"]);
  assert.equal(equipment("Cook in a slow cooker for 6 hours."), [["slow cooker"], "simmer"]);
  assert.equal(equipment("Chill for an hour."), [[], undefined]);
  assert.is(only("Put it under the grill for 3 minutes.").ovenCelsius, 250);
});

test("stirring and kneading take the cook throughout; simmering only at its start", () => {
  assert.is(only("Cook for 8 minutes, stirring constantly.").handsOnSeconds, 480);
  assert.is(only("Knead for 10 minutes.").handsOnSeconds, 600);
  assert.is(only("Simmer for 40 minutes.").handsOnSeconds, 30);
});

test("stirring now and then is a reminder, and no step", () => {
  assert.is(only("Simmer for 2 hours, stirring every 15 minutes.").tendEverySeconds, 900);
  assert.is(only("Simmer for 20 minutes, stirring occasionally.").tendEverySeconds, 300);
  assert.is(only("Roast for 40 minutes, turning halfway.").tendEverySeconds, 1200);
});

test("a reminder in a sentence or paragraph of its own joins the wait before it", () => {
  for (const method of [
    ["Roast for 2 hours. Baste every half hour."],
    ["Roast for 2 hours.", "Baste every half hour."],
  ]) {
    assert.equal(
      read(method).steps.map(({ text, tendEverySeconds }) => [text, tendEverySeconds]),
      [["Roast for 2 hours. Baste every half hour.", 1800]],
    );
  }
});

test("pasta that is only added and drained still boils for its time", () => {
  const { step } = read(["Bring a pot of water to the boil.", "Add the linguine.", "Drain."]);
  assert.equal([step("linguine").seconds, step("linguine").uses], [600, ["burner"]]);
});

test("waiting for a pan keeps it on its burner", () => {
  const { step } = read(["Simmer the rice in a pot for 2 minutes.", "Wait 15 minutes, until the water is gone."]);
  assert.equal(step("wait").uses, ["burner"]);
});

test("a pan stops frying when the stock goes in", () => {
  assert.is(read(["Fry the leeks for 5 minutes.", "Add the stock."]).step("stock").heat, "simmer");
});

test("a note in brackets does not swallow the rest of its paragraph", () => {
  const { step, notes } = read(["Heat the oil.", "(Note: butter would burn.) Fry the eggs for 3 minutes."]);
  assert.equal([step("eggs").seconds, notes], [180, ["(Note: butter would burn.)"]]);
});

test("a fish cake does not keep as a cake does", () => {
  assert.is(read(["Fry for 8 minutes."], { title: "Salmon cakes" }).holdSeconds, 300);
});

test("draining is work at the end of the boil", () => {
  const step = only("Boil the potatoes for 15 minutes. Drain.");
  assert.equal([step.seconds, step.handsOnEndSeconds], [900, 45]);
});

test("frying in batches fills the pan with part of the servings, and adding flour in batches does not", () => {
  assert.is(only("Fry the fritters in three batches for 4 minutes.", { servings: 6 }).batchServings, 2);
  assert.is(only("Working in batches, brown the lamb.").batchServings, 2);
  assert.is(only("Fry the blinis, a few at a time, for 2 minutes.").batchServings, 1);
  assert.is(only("Fold in the flour in batches.").batchServings, undefined);
});

test("a roast by the pound goes by the weight of its joint", () => {
  const method = ["Roast at 180C for 20 minutes per pound, plus 15 minutes."];
  const { step, weightGrams } = read(method, { ingredients: ["3 kg potatoes", "1.8 kg leg of lamb"] });
  assert.equal([step("roast").seconds, step("roast").secondsPerKg, weightGrams], [900, 2646, 1800]);
  assert.is(read(method, { ingredients: ["1 (10 lb) turkey"] }).weightGrams, 4536);
});

test("a roast by weight that gives none says what was assumed", () => {
  const { weightGrams, step } = read(["Roast for 40 minutes per kg."]);
  assert.is(weightGrams, 2000);
  assert.ok(step("roast").guessed?.includes("weight"));
});

test("a timer in markup counts where the words give none", () => {
  assert.is(only("Simmer until done.", { hints: [{ seconds: [420] }] }).seconds, 420);
});

test.run();
