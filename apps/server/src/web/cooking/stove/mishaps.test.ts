import { test } from "uvu";
import * as assert from "uvu/assert";
import { browserTest, PHONE } from "../../../testing/browser.ts";
import { formsOf, kitchenVisit } from "../../testing/cook.ts";
import { tap, withKitchen } from "../../testing/device.ts";
import { visitor } from "../../testing/visitor.ts";

const step = (id, minutes, rest = {}) => ({
  id,
  text: `Do the ${id}`,
  seconds: minutes * 60,
  handsOnSeconds: 30,
  ...rest,
});
const dish = (id, ...steps) => ({ id, title: id, holdSeconds: 300, steps });
const stew = dish("stew", step("simmer", 30, { uses: ["burner"], heat: "simmer" }));

test("dishes that share an oven show one temperature everywhere, until they are done", async () => {
  const { cook, open, call, wait, status } = kitchenVisit();
  const bird = dish("bird", step("roast", 40, { ovenCelsius: 180 }));
  const potatoes = dish("potatoes", step("roast", 40, { ovenCelsius: 200, ovenToleranceCelsius: 20 }));
  const { path } = await cook({ dishes: [bird, potatoes] });
  async function shown() {
    const places = ["", "/timetable", "/timeline", "/step?step=potatoes/roast", "/calendar.ics"];
    const pages = await Promise.all(places.map((place) => open(path + place)));
    return [...new Set(pages.flatMap(({ html }) => html.match(/\d+(?=\s°C)/g) ?? []))];
  }
  assert.equal(await shown(), ["180"]);
  wait(10);
  for (const id of ["bird/roast", "potatoes/roast"]) await call("cook_start_step", { step: id });
  assert.equal(await shown(), ["180"]);
  wait(40);
  for (const id of ["bird/roast", "potatoes/roast"]) await call("cook_confirm_step", { step: id });
  assert.equal(await shown(), ["180"]);
  assert.equal((await status()).steps.map(({ recipeCelsius }) => recipeCelsius).sort(), [200, undefined]);
});

test("an undo names whose tap it takes back, and that cook is told until they tap again", async () => {
  const { cook, open, app, call } = kitchenVisit();
  const { path } = await cook({ dishes: [stew], kitchen: { cooks: 2, cookNames: ["You", "Helper"] } });
  const helpers = () => visitor(app)(`${path}?cook=Helper`);
  await call("cook_start_step", { step: "stew/simmer", cook: "Helper" });
  const undone = await (await open(`${path}?cook=You`)).tap("Undo (Helper)");
  assert.is(undone.notice, "Taken back: (Helper) Started “Do the simmer”.");
  assert.match((await helpers()).text("#work"), "Taken back at 17:00: (Helper) Started “Do the simmer”.");
  assert.match((await call("cook_status", { cook: "Helper" })).speech, "Taken back");
  await call("cook_start_step", { step: "stew/simmer", cook: "Helper" });
  assert.not.match((await helpers()).text("#work"), "Taken back");
});

test("a change of heat from before the pan began gets a question, however it is told", async () => {
  const { cook, open, call, wait, status } = kitchenVisit();
  const { path } = await cook({ dishes: [stew] });
  await call("cook_start_step", { step: "stew/simmer" });
  wait(25 / 60);
  const off = { heat: "off", minutesAgo: 30 };
  const asked = /began only 25 seconds ago.*or did it begin earlier\?/;
  const refusal = (tool, input) => call(tool, input).then(assert.unreachable, ({ message }) => message);
  assert.match(await refusal("cook_report_heat", { step: "stew/simmer", ...off }), asked);
  await call("cook_pause");
  assert.match(await refusal("cook_resume", off), asked);
  const page = await (await open(path)).tap("I’m back", { heat0: "off", minutesAgo0: "30" });
  assert.match(page.notice, asked);
  await page.tap("I’m back", { heat0: "off", minutesAgo0: "1" });
  assert.is((await status()).status, "active");
});

test("lateness is one figure, whatever the seconds, and however dinner slides", async () => {
  const { cook, open, call, wait, inMinutes } = kitchenVisit();
  const { path } = await cook({ dishes: [stew], serveAt: inMinutes(30) });
  await call("cook_pause");
  wait(2.6);
  await call("cook_resume");
  for (const late of ["2", "3", "3", "4"]) {
    const told = [
      (await open(path)).text(".chip, #news p"),
      (await open("/")).text(".chip"),
      (await call("cook_status")).speech,
    ].join();
    assert.equal([...new Set(told.match(/\d+(?=\smin\w* late\b)/g))], [late]);
    wait(0.5);
  }
});

test("each timer set on a page is its own, in a dinner too, and the tool still resets one", async () => {
  const { cook, open, call, status } = kitchenVisit();
  const home = await open("/");
  await home.tap("Start the timer", { minutes: "10" });
  await (await home.tap("Start the timer", { minutes: "10" })).tap("Start the timer", { minutes: "10" });
  await (await cook()).tap("Start the timer", { minutes: "10" });
  await call("timer_set", { label: "10 min (3)", seconds: 900 });
  const labels = (await status()).timers.map(({ label }) => label);
  assert.equal(labels.sort(), ["10 min", "10 min (2)", "10 min (3)"], "a double tap sets one");
});

test("a reading is typed in either scale, which the device remembers", async () => {
  const { cook, open, wait, status } = kitchenVisit();
  const first = await cook({ dishes: [dish("bird", step("roast", 120, { ovenCelsius: 180, targetCelsius: 74 }))] });
  let page = await first.tap("Start", {}, formsOf("bird/roast"));
  wait(45);
  page = await page.tap("Note the reading", { degrees: "55", scale: "F" });
  wait(45);
  page = await (await open(page.path)).tap("Note the reading", { degrees: "92,5" });
  assert.is((await status()).steps[0].thermometer.celsius, 33.6);
  assert.match(page.text("#news"), "It should reach 74 °C (165 °F) at about");
  assert.match((await page.tap("Note the reading", { degrees: "hot" })).notice, "must be a number");
});

test("a bird that is overdue is not called done without its check, and may get longer", async () => {
  const { cook, open, call, wait, statusOf } = kitchenVisit();
  const { path } = await cook({ dishes: [dish("bird", step("roast", 60, { ovenCelsius: 180, targetCelsius: 74 }))] });
  await call("cook_start_step", { step: "bird/roast" });
  wait(65);
  const page = await open(path);
  assert.match(page.text("#were-you-away"), "Check that it has reached 74 °C");
  await page.tap("No, it needs 5 minutes more");
  assert.is(await statusOf("bird/roast"), "running");
});

browserTest(test, "a first visit takes the phone's time zone, and coming back shows what changed", (browser) =>
  withKitchen(browser, async ({ call, device }) => {
    const page = await device({ ...PHONE, timezoneId: "America/New_York" });
    await page.goto("/");
    await page.getByText("Times are now in America/New York").waitFor();
    const abroad = await device({ ...PHONE, timezoneId: "Asia/Tokyo" });
    await abroad.goto("/plan?dish=pantry-bowl");
    await abroad.getByText("Times here are in America/New York, but this device is on Asia/Tokyo time.").waitFor();
    assert.is((await call("prefs_get")).prefs.timeZone, "America/New_York");

    await tap(page, "Try the rehearsal");
    await page.getByLabel("Off", { exact: true }).check();
    await page.mouse.wheel(0, 330);
    await tap(page, "I’m back");
    const bar = await page.locator("#stove-bar").boundingBox();
    for (const part of ["h1", "#news > p"]) {
      const { y, height } = await page.locator(part).boundingBox();
      assert.ok(y >= 0 && y + height <= bar.y, `${part} is on the screen`);
    }
    assert.match(await page.locator("#news").textContent(), "back on the heat");
  }),
);

test.run();
