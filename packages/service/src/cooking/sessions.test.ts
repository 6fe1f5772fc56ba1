import { test } from "uvu";
import * as assert from "uvu/assert";
import { testKitchen } from "../testing/kitchen.ts";
import { carrots, dinner, greens, stew } from "./testing/dinner.ts";

test("the default session has a step running, or else the soonest next step", async () => {
  const kitchen = await dinner({ dishes: [stew], inMinutes: 1400 });
  const supper = await kitchen.call("cook_plan", { dishes: [greens], serveAt: kitchen.inMinutes(60) });
  await kitchen.call("cook_plan", { dishes: [carrots], serveAt: kitchen.inMinutes(300) });
  assert.is((await kitchen.status()).sessionId, supper.sessionId);
  // Only the feast has this step.
  assert.is((await kitchen.start("stew/chop")).sessionId, kitchen.planned.sessionId);
  assert.is((await kitchen.status()).sessionId, kitchen.planned.sessionId);
});

test("a rehearsal that was left running does not catch what is meant for a real dinner", async () => {
  const kitchen = await dinner({ dishes: [stew], rehearsal: true });
  await kitchen.start("stew/chop");
  kitchen.wait(90);
  assert.is((await kitchen.call("timer_set", { label: "tea", seconds: 60 })).sessionId, undefined);
  const real = await kitchen.call("cook_plan", { dishes: [stew] });
  assert.is((await kitchen.call("cook_pause")).sessionId, real.sessionId);
});

test("undo means the dinner that has just ended, though another is open", async () => {
  const kitchen = await dinner({ dishes: [stew], inMinutes: 1400 });
  const { sessionId } = await kitchen.call("cook_plan", { dishes: [greens] });
  await kitchen.call("cook_end", { outcome: "abandoned" });
  assert.is((await kitchen.call("cook_undo")).sessionId, sessionId);
});

test("with nothing planned the tools say what to call, and households stay apart", async () => {
  const kitchen = await dinner({ dishes: [stew] });
  assert.match((await kitchen.refusal("cook_status", { householdId: "next-door" })).message, "Call cook_plan");
  assert.is(
    (await kitchen.refusal("cook_pause", { householdId: "next-door", sessionId: kitchen.planned.sessionId })).code,
    "NOT_FOUND",
  );
});

test("past dinners are listed a page at a time, each once", async () => {
  const kitchen = testKitchen();
  for (let count = 0; count < 23; count++) {
    await kitchen.call("cook_plan", { dishes: [greens] });
    await kitchen.call("cook_end", { outcome: "served" });
    if (count % 7 === 0) kitchen.wait(60);
  }
  await kitchen.call("cook_plan", { dishes: [stew] });
  const first = await kitchen.call("cook_sessions");
  assert.is(first.sessions[0].status, "active");
  const second = await kitchen.call("cook_sessions", { before: first.more });
  assert.is(second.more, null);
  assert.equal([first.sessions.length, second.sessions.length], [21, 3]);
  assert.is(new Set([...first.sessions, ...second.sessions].map(({ sessionId }) => sessionId)).size, 24);
});

test("a session keeps the recipe that it began with", async () => {
  const kitchen = testKitchen();
  const { recipeId } = await kitchen.call("recipe_save", { recipe: stew });
  const planned = await kitchen.call("cook_plan", { dishes: [recipeId] });
  await kitchen.call("recipe_remove", { recipeId });
  assert.equal((await kitchen.call("cook_status")).steps, planned.steps);
});

test("a menu is saved with its kitchen, courses and links, and planned for a new date", async () => {
  const links = [{ step: "greens/fry", after: "stew/simmer" }];
  const kitchen = await dinner({
    dishes: [stew, { ...greens, serveOffsetSeconds: 600 }],
    links,
    servings: 6,
    kitchen: { cookNames: ["Host", "Guest"] },
  });
  const { menuId } = await kitchen.call("menu_save", { title: "Sunday" });
  assert.is((await kitchen.call("menu_save", { title: "Sunday" })).menuId, menuId);
  assert.equal(
    (await kitchen.call("menu_list")).menus.map((menu) => menu.builtIn),
    [false, true, true],
  );
  const again = await kitchen.call("cook_plan", { menuId, servings: 12, serveAt: kitchen.inMinutes(300) });
  assert.equal(again.kitchen.cookNames, ["Host", "Guest"]);
  assert.equal(
    again.dishes.map(({ servings, serveOffsetSeconds }) => [servings, serveOffsetSeconds]),
    [
      [12, 0],
      [12, 600],
    ],
  );
  assert.ok(again.steps.find(({ id }) => id === "greens/fry").after.includes("stew/simmer"));
  await kitchen.call("menu_remove", { menuId });
  assert.is((await kitchen.refusal("cook_plan", { menuId })).code, "NOT_FOUND");
  assert.is((await kitchen.refusal("menu_remove", { menuId: "roast-dinner" })).code, "NOT_FOUND");
});

test("an earlier dinner can be planned again", async () => {
  const kitchen = await dinner({ dishes: [stew, greens], kitchen: { cooks: 2 } });
  const { sessionId } = await kitchen.call("cook_end", { outcome: "served" });
  const again = await kitchen.call("cook_plan", { sessionId });
  assert.is.not(again.sessionId, sessionId);
  assert.equal(again.steps, kitchen.planned.steps);
  const other = await kitchen.call("cook_plan", { sessionId, dishes: [carrots] });
  assert.equal([other.title, other.kitchen.cooks], ["carrots", 2]);
});

test("speech follows the household's clock, time zone and units", async () => {
  const prefs = { timeZone: "America/New_York", clock: "12", units: "us" };
  const { planned } = await dinner({ dishes: [carrots], prefs });
  assert.match(planned.speech, "Dinner is at 12:30 pm");
  assert.match(planned.speech, "400 °F");
});

test.run();
