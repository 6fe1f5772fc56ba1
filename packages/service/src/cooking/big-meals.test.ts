import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../testing/kitchen.ts";
import {
  byHand,
  carrots,
  dinner,
  dish,
  greens,
  inOven,
  leftAlone,
  minutesFrom,
  onHob,
  stepIn,
  stew,
  warned,
} from "./testing/dinner.ts";
import { assertValidPlan } from "./testing/valid.ts";

const length = (session, id) => minutesFrom(stepIn(session, id).start, stepIn(session, id).end);
const overlaps = ({ start, end }, { from, until }) => start < until && from < end;

test("chopping grows with the amount, simmering does not, and a full pan means another batch", async () => {
  const fritters = dish("fritters", [byHand("mix", 4), onHob("fry", 6, ["mix"], { batchServings: 4 })], {
    servings: 4,
  });
  const { planned } = await dinner({ dishes: [{ ...stew, servings: 4 }, fritters], servings: 12 });
  assert.ok(length(planned, "stew/chop") > 10);
  assert.is(length(planned, "stew/simmer"), 30);
  assert.equal(
    planned.steps
      .filter(({ id }) => id.startsWith("fritters/fry"))
      .map(({ label }) => label)
      .sort(),
    [1, 2, 3].map((batch) => `Do the fry, batch ${batch}`),
  );
});

test("a roast goes by its weight", async () => {
  const roast = dish("roast", [inOven("cook", 20, [], { secondsPerKg: 2400 })]);
  const kitchen = await dinner({ dishes: [{ ...roast, weightGrams: 2000 }] });
  assert.is(length(kitchen.planned, "roast/cook"), 100);
  assert.is(length(await kitchen.change({ dish: { id: "roast", weightGrams: 3000 } }), "roast/cook"), 140);
  assert.match((await kitchen.refusal("cook_plan", { dishes: [roast] })).message, "Give the dish's weightGrams");
});

test("each course has its time, and when one slips the later ones follow", async () => {
  const dishes = [{ ...greens, serveOffsetSeconds: -1800 }, stew, { ...carrots, serveOffsetSeconds: 3600 }];
  const kitchen = await dinner({ dishes, inMinutes: 60 });
  const times = (session) => session.dishes.map(({ serveAt }) => minutesFrom(kitchen.planned.now, serveAt));
  assert.equal(times(kitchen.planned), [30, 60, 120]);
  kitchen.wait(40);
  const [starter, main, dessert] = times(await kitchen.status());
  assert.ok(starter > 45);
  assert.equal([main - starter, dessert - main], [30, 60]);
});

test("the first 20 minutes of a course are free of handwork that can wait", async () => {
  const pudding = dish("pudding", [byHand("whip", 45)], { serveOffsetSeconds: 3600, holdSeconds: null });
  const { planned } = await dinner({ dishes: [stew, pudding], inMinutes: 180 });
  const eating = { from: planned.serveAt, until: new Date(Date.parse(planned.serveAt) + 1_200_000).toISOString() };
  assert.not.ok(overlaps(stepIn(planned, "pudding/whip"), eating));
});

const brisket = dish("brisket", [byHand("rub", 20, [], { makeAhead: true }), inOven("braise", 240, ["rub"])]);

test("a distant meal leaves the night free, and makes ahead what it can", async () => {
  const { planned } = await dinner({ dishes: [brisket], inMinutes: 20 * 60 });
  const [night] = planned.away;
  assert.equal(night, { from: "2027-03-05T22:30:00.000Z", until: "2027-03-06T07:00:00.000Z", night: true });
  assert.ok(stepIn(planned, "brisket/rub").end <= night.from);
  assert.not.ok(overlaps(stepIn(planned, "brisket/braise"), night));
  assert.is(planned.lateSeconds, 0);
});

test("a given absence replaces the night, and no oven is on in an empty house", async () => {
  const away = [{ from: "2027-03-06T10:00:00.000Z", until: "2027-03-06T12:00:00.000Z" }];
  const { planned } = await dinner({ dishes: [{ ...brisket, holdSeconds: null }], inMinutes: 20 * 60, away });
  assert.equal(planned.away, away);
  assert.not.ok(overlaps(stepIn(planned, "brisket/braise"), away[0]));
});

test("the night gives way to an early meal, and says when to get up", async () => {
  const kitchen = await dinner({ dishes: [brisket], inMinutes: 17 * 60 });
  assert.is(kitchen.planned.lateSeconds, 0);
  assert.match((await kitchen.journal("change")).at(-1), /must go on at 05:\d\d tomorrow/);
});

test("the night keeps to the household's clock across a clock change", async () => {
  const options = { start: "2027-03-27T15:00:00Z" };
  const { planned } = await dinner({
    dishes: [brisket],
    options,
    prefs: { timeZone: "Europe/London" },
    inMinutes: 22 * 60,
  });
  assert.equal([planned.away[0].from, planned.away[0].until], ["2027-03-27T22:30:00.000Z", "2027-03-28T06:00:00.000Z"]);
  assert.match(planned.speech, "Dinner is at 14:00 tomorrow");
});

test("it says at once if it is too late to thaw", async () => {
  const bird = dish("bird", [
    leftAlone("thaw", 48 * 60, [], { text: "Thaw the bird in the fridge" }),
    inOven("roast", 120, ["thaw"]),
  ]);
  const { planned } = await dinner({ dishes: [bird], inMinutes: 21 * 60 });
  assert.match(planned.speech, "It is too late to thaw");
  assert.equal(warned((await dinner({ dishes: [bird], inMinutes: 69 * 60 })).planned, "thaw"), []);
});

test("a weight, a course time, an absence or a link that makes no sense is refused", async () => {
  const kitchen = await dinner({ dishes: [stew, greens], links: [{ step: "greens/wash", after: "stew/season" }] });
  const [soon, later] = [kitchen.inMinutes(60), kitchen.inMinutes(120)];
  const cases = [
    [{ addDish: { recipeId: "roast-turkey", weightGrams: 6 } }, "in grams"],
    [{ dish: { id: "stew", serveOffsetSeconds: 200_000 } }, "within 12 hours"],
    [{ away: [{ from: later, until: soon }] }, "must end after it begins"],
    [{ away: [{ from: soon, until: later, cooks: 3 }] }, "there are only 1"],
    [{ away: [{ from: soon, until: later, cooks: ["Nobody"] }] }, "No cook is called"],
    [{ link: { step: "stew/chop", after: "greens/fry" } }, /cycle|circle|each other/],
  ];
  for (const [change, cause] of cases) assert.match((await kitchen.refusal("cook_change", change)).message, cause);
});

for (const menuId of ["roast-dinner", "vegetarian-feast"]) {
  test(`the ${menuId} is on time for twelve, begun the day before, with a helper from noon`, async () => {
    const kitchen = testKitchen({ start: "2027-12-24T15:00:00Z" });
    const away = [{ from: "2027-12-24T15:00:00Z", until: "2027-12-25T12:00:00Z", cooks: 1 }];
    const planned = await kitchen.call("cook_plan", {
      menuId,
      serveAt: "2027-12-25T14:00:00Z",
      kitchen: { cooks: 2 },
      away,
    });
    assertValidPlan(kitchen, planned.sessionId);
    assert.equal([planned.lateSeconds, planned.warnings], [0, []]);
    assert.ok(planned.steps.filter(({ start }) => start < "2027-12-24T22:30").length >= 10);
    assert.ok(planned.steps.every(({ cook, start }) => cook !== "Cook 2" || start >= "2027-12-25T12:00"));
  });
}

test.run();
