import { test } from "uvu";
import * as assert from "uvu/assert";
import { browserTest } from "../../testing/browser.ts";
import { potwatch } from "../../testing/server.ts";
import { COUSCOUS } from "../testing/cook.ts";
import { tap, unfold, withKitchen } from "../testing/device.ts";

const MINUTE_MS = 60_000;

async function change(page, topic) {
  await page.getByRole("link", { name: "Something changed" }).click();
  await unfold(page, topic);
  return page.locator("details[open]");
}

async function openStep(page, { sessionId }, step) {
  await page.goto(`/cook/${sessionId}/step?step=${step}`);
}

browserTest(test, "a pause, a lost burner and a killed server end in couscous, and in dinner", (browser) =>
  withKitchen(browser, async ({ call, device, killAndRestart, database }) => {
    await call("pantry_upsert", COUSCOUS);
    const page = await device();
    await page.goto("/plan");
    await page.getByLabel("Pantry bowl").check();
    await page.getByRole("button", { name: "Choose a time" }).click();
    const target = new Date(Date.now() + 46 * MINUTE_MS).toISOString();
    await page.getByLabel("Time", { exact: true }).fill(target.slice(11, 16));
    await tap(page, "Rehearse it first");

    await unfold(page, "Slice the onion");
    await tap(page, /Done.*Slice the onion/);
    await unfold(page, "Fry the vegetables");
    await tap(page, /Start.*Fry the vegetables/);
    await tap(page, "Pause");
    await tap(page, "25 min on");
    await change(page, "A burner, oven or appliance");
    await tap(page, "We lost a burner");

    await killAndRestart(() => page.getByText("Offline.").waitFor());
    await page.getByText("Offline.").waitFor({ state: "detached" });
    await page.getByRole("button", { name: "I’m back" }).click();
    assert.is(await page.locator("#paused form:invalid").count(), 1, "the heat is asked for first");
    assert.is((await call("cook_status")).status, "paused");

    await page.getByLabel("Off", { exact: true }).check();
    const sent = page.waitForRequest((request) => request.url().endsWith("/resume"));
    await tap(page, "I’m back");
    const resumed = await call("cook_status");
    assert.match(await page.locator("#work").textContent(), "couscous");
    assert.equal([resumed.status, resumed.kitchen.equipment.burner], ["active", 3]);

    const request = await sent;
    await fetch(request.url(), { method: "POST", body: new URLSearchParams(request.postData()) });
    assert.is((await call("cook_status")).revision, resumed.revision, "a retry changes nothing");

    await page.getByRole("link", { name: "Journal" }).click();
    const journal = await page.locator("#content").textContent();
    assert.match(journal, /Swapped white rice for couscous: it saves \d+ minutes/);
    assert.match(journal, /Dinner is now at \d\d:\d\d, (on time|\d+ minutes? late)/);

    const replay = () =>
      page.goto(`/cook/${resumed.sessionId}/replay`).then(() => page.locator("#content").innerText());
    const before = await replay();
    assert.is((await potwatch(["rebuild"], { DATABASE_PATH: database })).status, 0);
    assert.is(await replay(), before);

    await page.getByRole("link", { name: "Back to the dinner" }).click();
    await unfold(page, "Finish");
    await tap(page, "It is served");
    assert.match(await page.locator(".forecast").textContent(), "Served");
  }),
);

/** Nothing done is lost, no step comes before one that it needs, and no burner holds two pans. */
function assertSound(session, before) {
  const byId = new Map(session.steps.map((step) => [step.id, step]));
  for (const step of before.steps.filter(({ status, dish }) => status === "done" && dish !== "gravy")) {
    assert.equal([byId.get(step.id).status, byId.get(step.id).end], ["done", step.end], step.id);
  }
  const ahead = session.steps.filter(({ status }) => status !== "done" && status !== "skipped");
  const isAfter = (later, earlier) => Date.parse(later.start) >= Date.parse(earlier.end) - 1000;
  for (const step of ahead) {
    for (const id of step.after) assert.ok(isAfter(step, byId.get(id)), `${step.id} follows ${id}`);
    const sharers = ahead.filter((other) => other !== step && other.units?.burner === (step.units?.burner ?? -1));
    for (const other of sharers) assert.ok(isAfter(step, other) || isAfter(other, step), `${step.id}, ${other.id}`);
  }
}

browserTest(test, "a holiday dinner for twelve is rehearsed through four mishaps, and fits on two pages", (browser) =>
  withKitchen(browser, async ({ call, device }) => {
    // The household lives where it is now between nine and ten in the morning, whenever this runs.
    const hoursAhead = ((9 - new Date().getUTCHours() + 36) % 24) - 12;
    await call("prefs_set", { timeZone: `Etc/GMT${hoursAhead > 0 ? "-" : "+"}${Math.abs(hoursAhead)}` });
    const local = (at) => new Date(at + hoursAhead * 60 * MINUTE_MS).toISOString();
    const page = await device();
    await page.goto("/");
    await page.getByRole("link", { name: /Plan.*Roast turkey dinner/ }).click();
    await page.getByLabel("Time", { exact: true }).fill("14:00");
    await page
      .getByLabel("Day")
      .first()
      .fill(local(Date.now() + 1440 * MINUTE_MS).slice(0, 10));
    await unfold(page, "Helpers");
    await page.getByLabel("Helper 1").fill("Sam");
    await page.getByLabel("Arrives").first().fill("12:00");
    await tap(page, "Rehearse it first");
    let session = await call("cook_status");
    assert.equal([session.dishes.length, session.servings, session.lateSeconds], [8, 12, 0]);

    await page.getByRole("link", { name: "Print" }).click();
    await page.locator(".sheet").waitFor();
    for (const format of ["A4", "Letter"]) {
      const pages = (await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g);
      assert.is(pages.length, 2, format);
    }

    async function mishap(news, act) {
      const before = await call("cook_status");
      await act();
      assert.match(await page.locator("#news").textContent(), news);
      session = await call("cook_status");
      assertSound(session, before);
    }

    await openStep(page, session, "roast-turkey/roast");
    await tap(page, "Play the rehearsal up to here");
    await mishap(/30 (more )?minutes.*Dinner is/, async () => {
      await openStep(page, session, "roast-turkey/roast");
      await page.getByLabel("Minutes more").fill("30");
      await tap(page, /^Needs longer/);
    });
    await mishap(/Sam.*12:45.*Dinner is/, async () => {
      const topic = await change(page, "A helper comes");
      await topic.getByLabel("Arrives at").fill("12:45");
      await tap(page, "Replan", topic);
    });
    const sams = session.steps.filter(({ cook }) => cook === "Sam");
    assert.ok(sams.length > 0 && sams.every(({ start }) => local(Date.parse(start)).slice(11, 16) >= "12:45"));

    await openStep(page, session, "gravy/finish");
    await tap(page, "Play the rehearsal up to here");
    await mishap(/ruined.*Dinner is/, async () => {
      const topic = await change(page, "Something burnt");
      await tap(page, "Ruined", topic.locator("li", { hasText: "Roast gravy" }));
    });
    await mishap(/14.*Dinner is/, async () => {
      const topic = await change(page, "More or fewer people");
      await topic.getByLabel("People").fill("14");
      await tap(page, "Replan", topic);
    });
    assert.match(await page.locator("#ahead").textContent(), "falls short of 14 servings");
    assert.equal(page.errors, []);
  }),
);

test.run();
