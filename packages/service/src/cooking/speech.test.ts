import { test } from "uvu";
import * as assert from "uvu/assert";
import { byHand, carrots, dinner, dish, inOven, onHob, simmering, stew } from "./testing/dinner.ts";

test("a dinner that has slid late since its plan says what holds it up now", async () => {
  const kitchen = await dinner({ dishes: [stew] });
  kitchen.wait(4);
  assert.match((await kitchen.status()).speech, "4 minutes late, held up by a late start.");
  await kitchen.start("stew/chop");
  assert.is((await kitchen.status()).holdUp, "steps running behind");
  kitchen.wait(8);
  assert.is((await kitchen.status()).holdUp, "“Do the chop”");
  assert.is((await kitchen.call("cook_pause")).holdUp, "the interruption");
});

test("undoing a resume says so, and not only its first heat report", async () => {
  const kitchen = await simmering();
  await kitchen.call("cook_pause");
  kitchen.wait(10);
  await kitchen.call("cook_resume", { heat: "off" });
  assert.match((await kitchen.call("cook_undo")).speech, "Took back: Back after 10 minutes.");
});

test("a step just started is named once, and tomorrow's helper not at all", async () => {
  const kitchen = await dinner({ dishes: [stew] });
  assert.is((await kitchen.start("stew/chop")).speech, "Started “Do the chop”. Dinner is at 17:37, on time.");
  const feast = await dinner({ dishes: [stew, carrots], inMinutes: 300, kitchen: { cookNames: ["Ada", "Ben"] } });
  await feast.change({ handOver: { step: "carrots/cut", to: "Ben" } });
  assert.not.match((await feast.start("stew/chop", { cook: "Ada" })).speech, "Ben");
});

test("every pan's safety check is heard before what to do next", async () => {
  const kitchen = await dinner({
    dishes: [dish("chicken", [onHob("poach", 60)]), dish("salmon", [onHob("steam", 60)]), stew],
  });
  await kitchen.start("chicken/poach");
  await kitchen.start("salmon/steam");
  await kitchen.call("cook_pause");
  kitchen.wait(10);
  assert.match((await kitchen.call("cook_resume", { heat: "off" })).speech, /poultry reaches.*fish reaches.*Put /);
});

test("pans that need the same checks share one warning", async () => {
  const kitchen = await dinner({ dishes: [dish("chicken", [onHob("legs", 60), onHob("wings", 60)])] });
  await kitchen.start("legs");
  await kitchen.start("wings");
  kitchen.wait(61);
  const { warnings } = await kitchen.call("cook_resume", { heat: "off" });
  assert.is(warnings.length, 1);
  assert.match(warnings[0].text, "“Do the legs” and “Do the wings”: It has been off the heat for an hour.");
  assert.match(warnings[0].text, "poultry reaches");
});

test("the time of dinner and its lateness add up to the target", async () => {
  const kitchen = await dinner({ dishes: [stew] });
  kitchen.wait(3.75);
  assert.match((await kitchen.status()).speech, "Dinner is at 17:40, 3 minutes late");
});

test("a step name that two dishes have is asked about", async () => {
  const kitchen = await dinner({ dishes: [stew, stew] });
  assert.match((await kitchen.refusal("cook_start_step", { step: "chop" })).message, "stew/chop or stew-2/chop");
});

test("each course is called when it is ready, and after the main one the time is the dessert's", async () => {
  const course = (id, minutes) => dish(id, [byHand("plate", 5)], { serveOffsetSeconds: minutes * 60 });
  const kitchen = await dinner({
    dishes: [course("soup", -30), course("roast", 0), course("tart", 45)],
    inMinutes: 60,
  });
  kitchen.wait(28);
  assert.match((await kitchen.confirm("soup/plate")).speech, "soup can be served at 17:30.");
  kitchen.wait(30);
  assert.match((await kitchen.confirm("roast/plate")).speech, "The main course is ready to serve.");
  kitchen.wait(20);
  assert.match((await kitchen.status()).speech, /^tart is at 18:45, on time\./);
});

test("no offer is made about a dish that has been cooked since", async () => {
  const kitchen = await dinner({ dishes: [stew, carrots], inMinutes: 25 });
  assert.ok(kitchen.planned.offers.some(({ input }) => input.dropDish === "stew"));
  await kitchen.call("cook_pause");
  await kitchen.confirm("stew/chop");
  await kitchen.confirm("stew/simmer");
  kitchen.wait(5);
  const cooked = await kitchen.confirm("stew/season");
  assert.ok(cooked.lateSeconds > 0);
  assert.not.match(JSON.stringify(cooked.offers), "stew");
});

test("equipment that is taken is told in a sentence", async () => {
  const { change } = await dinner({ dishes: [stew] });
  const taken = async (busy) => (await change({ busy: { minutes: 30, ...busy } })).speech;
  assert.match(await taken({ equipment: "oven" }), "The oven is taken until 17:30.");
  assert.match(await taken({ equipment: "burner" }), "One burner is taken until 17:30.");
  assert.match(await taken({ equipment: "burner", count: 2 }), "2 burners are taken until 17:30.");
});

test("the journal, read out on the day, does not put dinner tomorrow", async () => {
  const kitchen = await dinner({ dishes: [stew], inMinutes: 21 * 60 });
  kitchen.wait(18 * 60);
  assert.match((await kitchen.call("cook_journal")).speech, "Dinner is at 14:00, on time.");
});

test("turning the oven down is not taken for turning the joint", async () => {
  const text = "Turn the oven down and roast, basting now and then.";
  const kitchen = await dinner({ dishes: [dish("lamb", [inOven("roast", 90, [], { text, tendEverySeconds: 1800 })])] });
  assert.match((await kitchen.start("lamb/roast")).reminders[0].text, /^Baste: /);
});

test.run();
