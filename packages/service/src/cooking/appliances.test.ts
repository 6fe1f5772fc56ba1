import { test } from "uvu";
import * as assert from "uvu/assert";
import { dinner, dish, inOven, leftAlone, minutesFrom, stepIn, stew, warned } from "./testing/dinner.ts";

const cookedIn = (id, name, minutes, rest) => dish(id, [leftAlone("cook", minutes, [], { uses: [name] })], rest);
const wings = cookedIn("wings", "air fryer", 20);
const chips = cookedIn("chips", "air fryer", 15);
const beans = cookedIn("beans", "slow cooker", 240);
const toast = dish("toast", [inOven("brown", 4, [], { heat: "grill", ovenCelsius: 240 })]);
const owning = (equipment) => ({ kitchen: { equipment: { burner: 4, ...equipment } } });
const lacks = ({ steps }) => steps.flatMap((step) => step.lacks ?? []).sort();

test("a household that has not said has one of what a recipe needs, so two dishes take turns", async () => {
  const { planned, change } = await dinner({ dishes: [wings, chips, toast] });
  assert.equal(lacks(planned), []);
  const [first, second] = planned.steps.filter(({ appliance }) => appliance === "air fryer");
  assert.ok(minutesFrom(first.end, second.start) >= 0);
  assert.equal(lacks(await change({ addDish: beans })), []);
});

test("ruling one out leaves the others assumed, and listing one makes the list whole", async () => {
  const dishes = [wings, beans, toast];
  const lacking = async (equipment) => lacks((await dinner({ dishes, prefs: owning(equipment) })).planned);
  assert.equal(await lacking({ "air fryer": 0 }), ["air fryer"]);
  assert.equal(await lacking({ "Air-Fryers": 1 }), ["slow cooker"]);
  assert.equal(await lacking({ crockpot: 1, broiler: 0 }), ["air fryer", "grill"]);
});

test("a lacking appliance is named with the recipe's other ways, and the rest is planned", async () => {
  const ways = ["slow cooker", "oven", "hob"];
  const kitchen = await dinner({ dishes: [stew], prefs: owning({ "slow cooker": 0 }) });
  assert.equal(warned(await kitchen.change({ addDish: { ...beans, ways } }), "lacks"), [
    "beans cannot be finished: there is no slow cooker. It can also be cooked with the oven or the hob. The rest is planned.",
  ]);
});

test("the air fryer breaks with food in it, and its repair does not take the slow cooker away", async () => {
  const { start, change } = await dinner({ dishes: [wings, chips, beans] });
  await start("wings/cook");
  const broken = await change({ equipment: { airfryer: 0 } });
  assert.match(broken.speech, "The kitchen now has no air fryer.");
  assert.match(warned(broken, "lacks").join(" "), /still needs heat, and there is no air fryer.*chips cannot be/);
  const mended = await change({ equipment: { "air fryer": 1 } });
  assert.equal([lacks(mended), warned(mended, "lacks")], [[], []]);
  assert.match(mended.speech, "The kitchen now has 1 air fryer.");
});

test("losing the only listed appliance conjures up no other", async () => {
  const { change } = await dinner({ dishes: [wings, beans, stew], prefs: owning({ "air fryer": 1 }) });
  assert.equal(lacks(await change({ equipment: { "air fryer": 0 } })), ["air fryer", "slow cooker"]);
});

test("an assumed appliance can be busy", async () => {
  const { change } = await dinner({ dishes: [wings] });
  const busy = await change({ busy: { equipment: "Air fryer", minutes: 30 } });
  assert.is(minutesFrom(busy.now, stepIn(busy, "wings/cook").start), 30);
});

test("a slow cooker cooks in an empty house, and an air fryer waits", async () => {
  const { change, inMinutes, start, call } = await dinner({ dishes: [beans, wings] });
  const away = await change({ away: [{ from: inMinutes(10), until: inMinutes(230) }] });
  assert.is(minutesFrom(away.now, stepIn(away, "wings/cook").start), 230);
  assert.ok(minutesFrom(away.now, stepIn(away, "beans/cook").start) < 10);
  assert.equal(warned(await start("beans/cook"), "unattended"), []);
  const { speech } = await call("cook_pause");
  assert.match(speech, "On the heat: “Do the cook”.");
  assert.not.match(speech, "Stay at home");
});

test("a pause asks about heat that is unknown, and does not claim to know", async () => {
  const duck = dish("duck", [leftAlone("legs", 120, [], { heat: "unknown" })]);
  const { start, call } = await dinner({ dishes: [duck] });
  assert.ok(stepIn(await start("duck/legs"), "duck/legs").heated);
  const paused = await call("cook_pause");
  assert.match(paused.speech, "“Do the legs” may be on the heat");
  assert.not.match(paused.speech, /Nothing is on|On the heat:/);
  assert.match(paused.questions[0].text, "may be on the heat");
  assert.is((await call("cook_resume").catch((error) => error)).code, "HEAT_REPORT_REQUIRED");
});

test("what must be watched follows from the stored heat, whatever the words", async () => {
  const watched = async (fields) => {
    const { start, call } = await dinner({ dishes: [dish("pan", [leftAlone("it", 20, [], fields)])] });
    await start("pan/it");
    return warned(await call("cook_pause"), "unattended").length > 0;
  };
  assert.not.ok(await watched({ text: "Simmer the fried onions", uses: ["burner"], heat: "simmer" }));
  assert.ok(await watched({ uses: ["burner"], heat: "unknown" }));
  assert.ok(await watched({ uses: ["barbecue"] }));
  assert.not.ok(await watched({ uses: ["rice cooker"], heat: "boil" }));
});

test("the temperature to reach is a check to make, in the household's units", async () => {
  const bird = dish("bird", [inOven("roast", 60, [], { targetCelsius: 74 })]);
  const { planned, start, wait, status } = await dinner({ dishes: [bird], prefs: { units: "us" } });
  const { targetCelsius, check } = stepIn(planned, "bird/roast");
  assert.equal([targetCelsius, check], [74, "Check that it has reached 165 °F."]);
  await start("bird/roast");
  wait(60);
  assert.match((await status()).speech, "is due. Check that it has reached 165 °F.");
});

test.run();
