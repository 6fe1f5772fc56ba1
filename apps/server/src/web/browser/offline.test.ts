import { test } from "uvu";
import * as assert from "uvu/assert";
import { browserTest } from "../../testing/browser.ts";
import { unfold, withKitchen } from "../testing/device.ts";

const step = (id, minutes, after, rest) => ({
  id,
  text: `Do the ${id}`,
  seconds: minutes * 60,
  handsOnSeconds: minutes * 60,
  after: after ? [{ step: after }] : [],
  uses: [],
  ...rest,
});
const onHob = { handsOnSeconds: 30, uses: ["burner"], heat: "simmer" };
const STEW = {
  id: "stew",
  title: "Stew",
  steps: [step("chop", 10), step("simmer", 30, "chop", onHob), step("season", 10, "simmer")],
};

const press = (page, name) => page.getByRole("button", { name }).first().click();
const settled = (page) => page.waitForFunction(() => !document.querySelector("[data-undrawn], #connection .warn"));
const journalOf = async (call) =>
  (await call("cook_journal")).entries.filter(({ kind }) => kind !== "replan" && kind !== "plan");

async function stewOn(call, page) {
  const { sessionId } = await call("cook_plan", { dishes: [STEW] });
  await page.goto(`/cook/${sessionId}`);
  return sessionId;
}

browserTest(test, "a dinner is cooked on offline, through a reload, and two tabs send each tap once", (browser) =>
  withKitchen(browser, async ({ call, device }) => {
    const phone = await device();
    await phone.addInitScript(() => {
      window.notes = 0;
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.notes++;
      HTMLMediaElement.prototype.play = async () => void window.notes++;
    });
    await stewOn(call, phone);
    await phone.waitForFunction(() => navigator.serviceWorker.controller);
    await phone.reload();
    const tab = await phone.context().newPage();
    await tab.goto(phone.url());
    await phone.context().setOffline(true);
    await phone.getByText("As last heard").waitFor();

    await press(phone, /^Done.*chop/);
    await press(phone, /^Start 30 min/);
    await phone.locator(".now").getByText("Once “Do the simmer” is done").waitFor();
    await press(phone, "+5 min");
    await press(phone, "+2 min");
    assert.equal(
      await phone.locator("#connection li:has(button) .grow").allTextContents(),
      ["Done: Do the chop", "2 min more: Do the simmer"],
      "a tap cannot be taken from under the deadline of a later one",
    );
    await press(phone, "Undo");
    await press(phone, "Pause");
    await phone.getByLabel("Off").check();
    await press(phone, "Note the heat");
    await phone.reload();
    await phone.getByText("Off the heat").waitFor();
    assert.equal(
      await phone.locator("#connection li:has(button) .grow").allTextContents(),
      ["Done: Do the chop", "The heat, and being back"],
      "nor a pause from under the word on its heat",
    );
    await press(phone, "I’m back");
    await unfold(phone, "Set a timer");
    await phone.getByLabel("Minutes", { exact: true }).fill("0.03");
    await phone.getByLabel("What for").fill("<Eggs>");
    await press(phone, "Start the timer");
    await phone.evaluate(() => (window.notes = 0));
    await phone.waitForFunction(() => window.notes > 0);
    await press(phone, "Cancel the timer <Eggs>");
    await tab.getByText("8 taps are waiting").waitFor();
    const shown = await phone.locator("#timers .countdown").getAttribute("data-deadline");

    await call("timer_set", { label: "<Eggs>", seconds: 3600 });
    const sent = [];
    phone.context().on("request", (request) => request.method() === "POST" && sent.push(request.postData()));
    await phone.context().setOffline(false);
    await settled(phone);
    const { timers, status } = await call("cook_status");
    assert.equal([status, timers.map(({ label }) => label)], ["active", ["Do the simmer", "<Eggs>"]]);
    assert.is(Date.parse(timers[0].deadline), Number(shown), "the page counted down to the true deadline");
    assert.is((await journalOf(call)).length, 9);
    assert.is(new Set(sent).size, 8);
    assert.is(await phone.locator("#connection").textContent(), "");
  }),
);

const ROAST = {
  id: "roast",
  title: "Roast",
  steps: [
    step("brown", 10, undefined, { ...onHob, heat: "fry" }),
    step("joint", 60, "brown", {
      text: "Roast and baste",
      handsOnSeconds: 30,
      ovenCelsius: 180,
      targetCelsius: 74,
      tendEverySeconds: 1200,
    }),
    step("carve", 30, "joint"),
  ],
};

browserTest(test, "offline, the stove warns, reminds and prompts as the server would", (browser) =>
  withKitchen(browser, async ({ call, device }) => {
    const phone = await device({ serviceWorkers: "block" });
    await phone.addInitScript(() => {
      window.rings = 0;
      navigator.vibrate = () => window.rings++;
    });
    await phone.clock.install();
    const { sessionId } = await call("cook_plan", { dishes: [ROAST] });
    await phone.goto(`/cook/${sessionId}`);
    await phone.context().setOffline(true);
    await phone.getByText("As last heard").waitFor();
    const sees = (words, state = "visible") => phone.locator("#content").getByText(words).first().waitFor({ state });

    await press(phone, /^Start.*brown/);
    await press(phone, "Pause");
    await sees("Do not leave “Do the brown” alone");
    await phone.getByLabel("Unchanged").check();
    await press(phone, "I’m back");
    await sees("Do not leave", "detached");

    await press(phone, /^Done.*brown/);
    await press(phone, /^Start.*baste/);
    await sees(/Baste in 1?\d+:\d\d/);
    await phone.getByRole("link", { name: "Something changed" }).click();
    await phone.getByText("the timers ring only on this page").click({ position: { x: 5, y: 5 } });
    await phone.clock.fastForward("20:05");
    await sees("Baste now");
    await phone.waitForFunction(() => window.rings > 0);

    await unfold(phone, "Give a temperature");
    await phone.getByLabel("It reads").fill("55");
    await press(phone, "Note the reading");
    await sees("short of its target");

    await press(phone, "Pause");
    await phone.getByLabel("Off").check();
    await press(phone, "Note the heat");
    await sees(/Baste (in|now)/, "detached");
    await phone.clock.fastForward("02:20:00");
    await press(phone, "I’m back");
    await press(phone, /^Done.*baste/);
    await sees("Throw perishable food away");
    await sees("short of its target", "detached");
  }),
);

browserTest(test, "offline, the oven is asked to be off once it is empty, and a lost link leads back", (browser) =>
  withKitchen(browser, async ({ call, device }) => {
    const phone = await device();
    const { sessionId } = await call("cook_plan", { dishes: [ROAST] });
    await call("cook_start_step", { step: "roast/joint", earlier: "done" });
    await phone.goto(`/cook/${sessionId}`);
    await phone.waitForFunction(() => navigator.serviceWorker.controller);
    await phone.reload();
    await phone.context().setOffline(true);
    await phone.getByText("As last heard").waitFor();
    await Promise.all([phone.waitForEvent("load"), phone.evaluate(() => location.assign("/talk"))]);
    await phone.getByRole("link", { name: "Something changed" }).click();
    await phone.getByRole("link", { name: "Leave anyway" }).click();
    await phone.getByText("Timers ring only under Cook").waitFor();
    await phone.getByRole("link", { name: "Cook" }).click();
    await press(phone, /^Done.*baste/);
    await phone.getByRole("button", { name: "It is off" }).waitFor();
  }),
);

browserTest(test, "a lost answer, an expired sign-in and an older page's queue lose and double nothing", (browser) =>
  withKitchen(browser, async ({ call, device }) => {
    const phone = await device({ serviceWorkers: "block" });
    const sessionId = await stewOn(call, phone);
    await phone.evaluate((action) => {
      const tap = { requestId: "old", formId: "f", label: "Started", body: "requestId=old&step=stew/simmer" };
      localStorage.setItem("potwatch-taps:home", JSON.stringify([{ ...tap, action, at: Date.now() }]));
    }, `/cook/${sessionId}/start`);
    await phone.reload();
    const timer = phone.locator("#timers .countdown");
    const deadline = Number(await timer.getAttribute("data-deadline"));

    const tries = [];
    let answer = async (route) => route.fetch().then(() => route.abort());
    await phone.route("**/longer", (route) => {
      tries.push(route.request().postData());
      return answer(route);
    });
    await press(phone, "+5 min");
    await phone.getByText("1 tap is waiting").waitFor();
    assert.is(Number(await timer.getAttribute("data-deadline")), deadline + 300_000);
    answer = (route) => route.fulfill({ status: 401 });
    await phone.getByText("Signed out.").waitFor();
    await press(phone, "Undo");
    await press(phone, "+2 min");
    answer = (route) => route.continue();
    await settled(phone);
    assert.is(new Set(tries).size, 2, "a tap is the same at every try");
    assert.is(Date.parse((await call("cook_status")).timers[0].deadline), deadline + 120_000);
  }),
);

browserTest(test, "a timer outside any dinner shows while its request hangs, and counts from its tap", (browser) =>
  withKitchen(browser, async ({ call, device }) => {
    const phone = await device({ serviceWorkers: "block" });
    await phone.goto("/");
    const hanging = new Promise((hang) => phone.route("**/timers", hang));
    await unfold(phone, "Set a timer");
    await phone.getByLabel("Minutes").fill("7,5");
    await press(phone, "Start the timer");
    const shown = await phone.locator("#timers .countdown").getAttribute("data-deadline");
    await phone.getByText("1 tap is waiting").waitFor();
    await (await hanging).continue();
    await settled(phone);
    const { timers } = await call("timer_list");
    assert.equal(
      timers.map(({ label, deadline }) => [label, Date.parse(deadline)]),
      [["7.5 min", Number(shown)]],
    );
    assert.is(await phone.locator("#timers li").count(), 1);
  }),
);

browserTest(test, "an alarm that is quieted offline is quieted for everyone once the tap gets through", (browser) =>
  withKitchen(browser, async ({ call, device, url }) => {
    const phone = await device({ serviceWorkers: "block" });
    await call("timer_set", { label: "Tea", seconds: 1 });
    await phone.goto("/");
    await phone.locator("#ringing").getByText("Tea").waitFor();
    await phone.context().setOffline(true);
    await press(phone, "Quiet");
    await phone.getByText("1 tap is waiting").waitFor();
    assert.is(await phone.locator("#ringing").textContent(), "");
    await phone.context().setOffline(false);
    await settled(phone);
    assert.not.match(await (await fetch(`${url}/alarms/ringing`)).text(), "Tea");
  }),
);

test.run();
