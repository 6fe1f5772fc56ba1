import { test } from "uvu";
import * as assert from "uvu/assert";
import { browserTest } from "../../testing/browser.ts";
import { guardedApp } from "../../testing/guarded.ts";
import { testApp } from "../../testing/server.ts";
import { tap, unfold, withKitchen } from "../testing/device.ts";
import { visitor } from "../testing/visitor.ts";

const [FRIDAY, SATURDAY, SUNDAY] = ["2027-03-05", "2027-03-06", "2027-03-07"];

function home() {
  const kitchen = testApp();
  const choose = (date, recipeId, more) => kitchen.call("meal_change", { date, action: "swap", recipeId, ...more });
  return { ...kitchen, choose, open: visitor(kitchen.app) };
}

const titles = (page) => page.text(".meal h3").split(" | ");

test("dinners are planned, swapped, pinned through a new plan, and cleared", async () => {
  const { open } = home();
  const planned = await (await open("/meals")).tap("Plan the dinners", { days: "3" });
  const otherPhone = await open("/meals");
  assert.match(planned.text(".day:has(.meal) h2"), /^Today.*Tomorrow.*Sunday/);
  const swapped = await planned.tap("Swap");
  assert.is.not(titles(swapped)[0], titles(planned)[0]);
  assert.match((await otherPhone.tap("Swap")).notice, /changed on another device/);
  const pinned = await (await (await swapped.follow("Change")).tap("Pin")).follow("Meals");
  const again = await pinned.tap("Plan the dinners", { days: "2" });
  assert.is(titles(again)[0], titles(swapped)[0]);
  assert.equal(titles(await (await again.follow("Change")).tap("Clear")), titles(again).slice(1));
});

test("a meal chosen by hand is warned of if it breaks the diet, and refused if it breaks an allergy", async () => {
  const { open, call } = home();
  await call("prefs_set", { diet: ["vegan"], allergies: ["fish"] });
  const choose = async (q) =>
    (await (await (await open("/meals")).follow("Add a meal")).tap("Search", { q })).tap("Choose");
  assert.match((await choose("fish pie")).notice, "cannot go in the plan");
  assert.match((await choose("lemon chicken")).text(".meal .notice"), "does not suit the diet");
});

test("a dinner gets a side, its own servings and time, and a night of leftovers, and is moved", async () => {
  const { open, choose } = home();
  await choose(FRIDAY, "cottage-pie");
  const meal = async () => (await open("/meals")).follow("Change");
  const sides = await (await meal()).follow("Add a dish");
  assert.match(
    (await (await sides.tap("Search", { q: "green salad" })).tap("Choose")).text(".meal"),
    "with Green salad",
  );
  assert.match((await (await meal()).tap("Save", { servings: "3", time: "19:15" })).text(".meal"), /19:15.*serves 3/);
  const week = await (await meal()).tap("Plan the leftovers");
  assert.match(week.text(".meal"), /serves 3, and 3 more for leftovers.*Leftovers of Cottage pie.*from today/);
  const moved = await (await meal()).tap("Move", { to: SUNDAY });
  assert.match(moved.text(`#meal-${SATURDAY} .notice`), "not cooked until Sunday");
});

test("a night out, a note and leftovers are chosen for an empty day", async () => {
  const { open, choose } = home();
  await choose(FRIDAY, "cottage-pie");
  const add = async () => (await open("/meals")).follow("Add dinner");
  await (await add()).tap("Have the leftovers");
  await (await add()).tap("Eat out", { note: "<b>Luigi's</b>" });
  assert.match((await (await add()).tap("Just a note")).notice, "Give the note");
  const week = await (await add()).tap("Just a note", { note: "Sandwiches" });
  assert.equal(titles(week), ["Cottage pie", "Leftovers of Cottage pie", "Eating out", "Sandwiches"]);
  assert.match(week.text(`#meal-${SUNDAY}`), "<b>Luigi's</b>");
  assert.is(titles(await week.tap("These 7 days")).length, 8);
});

test("cook this opens one session for the whole meal, to which the card then leads", async () => {
  const { open, call, choose } = home();
  await choose(FRIDAY, "cottage-pie", { servings: 3 });
  await call("meal_change", { date: FRIDAY, action: "add", recipeId: "green-salad" });
  const page = await open("/meals");
  await page.tap("Cook this");
  const { path } = await page.tap("Cook this");
  const { sessions } = await call("cook_sessions");
  assert.equal(
    sessions.map(({ sessionId, servings, recipeIds }) => [`/cook/${sessionId}`, servings, recipeIds]),
    [[path, 3, ["cottage-pie", "green-salad"]]],
  );
  assert.is((await (await open("/meals")).follow("Back to the stove")).path, path);
});

test("choosing a meal for a day that is cooked is a question, which a tick answers", async () => {
  const { open, call, choose } = home();
  await choose(FRIDAY, "cottage-pie");
  await call("meal_cook");
  await call("cook_end", { outcome: "served" });
  const found = await (await (await open("/meals")).follow("Add a meal")).tap("Search", { q: "shakshuka" });
  const asked = await found.tap("Choose", { date: FRIDAY });
  assert.match(asked.notice, "Cottage pie, is already cooked. Replace it, or choose another day or meal?");
  assert.ok(asked.document.querySelector("[name=replace]"));
  assert.equal(titles(await asked.tap("Choose", { replace: "on" })), ["Shakshuka"]);
});

test("a recipe's page marks it a favourite, and warns that removing it takes it out of the plan", async () => {
  const { open, call, choose } = home();
  const marked = await (await open("/recipes/shakshuka")).tap("Favourite");
  assert.is(marked.text("[aria-pressed=true]"), "Favourite");
  assert.match((await open("/meals/choose")).text(), /Favourites ?Shakshuka/);
  assert.is((await marked.tap("Favourite")).text("[aria-pressed=true]"), "");

  const recipe = { title: "Leek soup", ingredients: ["2 leeks"], instructions: ["Simmer for 10 minutes."] };
  const { recipeId } = await call("recipe_save", { recipe });
  await choose(SATURDAY, recipeId);
  const page = await open(`/recipes/${recipeId}`);
  assert.match(page.text("#remove"), "It is in the meal plan for tomorrow");
  assert.match((await page.tap("Remove this recipe")).notice, "was in the meal plan");
  assert.match((await open("/meals")).text(), "No dinners are planned");
});

test("the home and meals pages say what to soak tonight", async () => {
  const { open, call, choose } = home();
  const recipe = { title: "Hummus", ingredients: ["200 g dried chickpeas"], instructions: ["Simmer for 60 minutes."] };
  await choose(SATURDAY, (await call("recipe_save", { recipe })).recipeId);
  for (const path of ["/", "/meals"]) assert.match((await open(path)).text("#tonight"), "Soak the dried chickpeas");
});

const addressIn = (html) => /\/meals\.ics\?key=[\w-]+/.exec(html)[0];

test("the calendar has each meal at its time or on its day, and a note stays text", async () => {
  const { app, open, call, choose } = home();
  await call("prefs_set", { timeZone: "America/New_York" });
  await choose(SATURDAY, "cottage-pie", { time: "18:30" });
  await call("meal_change", { date: SUNDAY, meal: "lunch", action: "note", note: "Gran; bring pie,\nEND:VEVENT" });
  const address = addressIn((await (await open("/meals")).tap("Make an address", { name: "Family" })).html);
  const feed = async () => (await app.request(`http://localhost${address}`)).text();
  const lines = (await feed()).split("\r\n");
  for (const line of ["DTSTART:20270306T233000Z", "SUMMARY:Dinner: Cottage pie", "DTSTART;VALUE=DATE:20270307"]) {
    assert.ok(lines.includes(line), line);
  }
  assert.ok(lines.includes("SUMMARY:Lunch: Gran\\; bring pie\\, END:VEVENT"));
  await choose(SATURDAY, "shakshuka");
  assert.equal(
    (await feed()).match(/^UID:.*/gm),
    lines.filter((line) => line.startsWith("UID:")),
  );
});

test("a calendar's address needs no sign-in, opens nothing else, and ends when it is revoked", async () => {
  const { stranger, device, script, bearer, store } = guardedApp();
  const [phone, neighbour] = [await device(), script("next door")];
  await phone.call("meal_change", { date: FRIDAY, action: "swap", recipeId: "shakshuka" });
  await neighbour.call("meal_change", { date: FRIDAY, action: "swap", recipeId: "fish-pie" });
  const address = addressIn(await (await phone.form("/access/calendars", { name: "Family" })).text());
  const feed = await (await stranger.request(`${address}&householdId=next+door`)).text();
  assert.equal(feed.match(/^SUMMARY:.*/gm), ["SUMMARY:Dinner: Shakshuka"]);

  const key = address.split("=")[1];
  const refused = [
    stranger.request(`/meals?key=${key}`),
    bearer(key).json("/api/meal_plan_get", {}),
    stranger.request(`/meals.ics?key=${neighbour.secret}`),
    phone.request("/meals.ics"),
  ];
  for (const { status } of await Promise.all(refused)) assert.is(status, 401);
  assert.is((await neighbour.form("/access/calendars", { name: "Mine" })).status, 403);
  await phone.form("/access/revoke", { credential: store.credentials.list("home").at(-1).id });
  assert.is((await stranger.request(address)).status, 401);
});

browserTest(test, "on a phone, a week gets a side, leftovers and a night out, and a meal is cooked", (browser) =>
  withKitchen(browser, async ({ device }) => {
    const page = await device();
    const follow = (name, at = 0) => page.getByRole("link", { name }).nth(at).click();
    await page.goto("/meals");
    await tap(page, "Plan the dinners");
    await follow("Change", 6);
    await follow("Choose another");
    await unfold(page, "Eating out");
    await tap(page, "Eat out");
    await follow("Change");
    await follow("Add a dish");
    await tap(page, /^Choose .*lazed carrots/);
    await follow("Change");
    await unfold(page, "Have leftovers");
    await tap(page, "Plan the leftovers");
    const cards = await page.locator(".meal").allTextContents();
    assert.match(cards.join("|"), /^[^|]*carrots[^|]*more for leftovers[^|]*\|[^|]*Leftovers of.*Eating out$/);
    await tap(page, "Cook this");
    await page.locator("#end > summary").click();
    await tap(page, "It is served");
    await page.goto("/meals");
    assert.equal([await page.locator(".meal .chip").allTextContents(), page.errors], [["Cooked"], []]);
  }),
);

test.run();
