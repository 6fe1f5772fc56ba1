import { openAlarms } from "@potwatch/service";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { pushSubscription, standIn, until } from "../../../../../packages/service/src/alarms/testing/stand-ins.ts";
import { remind } from "../../../../../packages/service/src/alarms/testing/watched.ts";
import { guardedApp } from "../../testing/guarded.ts";
import { testApp } from "../../testing/server.ts";
import { visitor } from "../testing/visitor.ts";

async function letRing(kitchen, ...titles) {
  const alarms = openAlarms(kitchen.service, () => true);
  for (const title of titles) await remind(kitchen.call, 60, { title });
  kitchen.wait(1);
  const watch = alarms.watch(console.error);
  await until(() =>
    alarms
      .of("home")
      .ringing()
      .some(({ title }) => title === titles[0]),
  );
  await watch.stop();
}

test("a cook adds a webhook, tests it, learns why it fails, and removes it", async () => {
  const hook = await standIn();
  const { app, service } = testApp();
  const address = `${hook.url}/secret-path`;
  let page = await visitor(app)("/alarms");
  assert.match(page.text(), "Nowhere yet");
  page = await page.tap("Add", { address }, "#add-webhook");
  assert.match(page.notice, "ALLOW_PRIVATE_ADDRESSES");

  service.settings.allowPrivateAddresses = true;
  page = await page.tap("Add", { secret: "secret-token" }, "#add-webhook");
  assert.match(page.text(".receivers"), "Nothing sent yet");
  assert.not.match(page.html, /secret-(path|token)/);
  page = await page.tap("Send a test");
  assert.equal([hook.json()[0].kind, hook.heard[0].headers.authorization], ["test", "Bearer secret-token"]);
  assert.match(page.text(".receivers"), "Last sent: ");

  hook.answer = (response) => response.writeHead(401).end();
  page = await page.tap("Send a test");
  assert.match(page.notice, /not sent.*401: check the token/);
  assert.match(page.text(".receivers"), "check the token");
  assert.match((await page.tap("Remove")).text(), "Nowhere yet");
  hook.close();
});

test("any page shows what rings, and quiets only what it showed", async () => {
  const kitchen = testApp();
  await letRing(kitchen, "<b>Eggs</b>");
  const page = await visitor(kitchen.app)("/more");
  assert.is(page.text("#ringing strong"), "<b>Eggs</b>");
  await letRing(kitchen, "Rice", "Tea", "Toast");
  const after = await page.tap("Quiet", {}, "#ringing");
  assert.is(after.path, "/more");
  assert.match(after.text("#ringing"), "and 1 more");
  assert.not.match(after.text("#ringing"), "Eggs");
  assert.is((await after.tap("Quiet all", {}, "#ringing")).text("#ringing"), "");
});

test("neither a stranger nor another household sees or quiets an alarm", async () => {
  const kitchen = guardedApp();
  await letRing(kitchen, "Eggs");
  const [own, other] = [await kitchen.device(), await kitchen.device("next door")];
  const banner = async (who, path = "/alarms/ringing?householdId=home") => (await who.page(path)).text();
  const [id] = /alarm-\w+/.exec(await banner(own));
  for (const path of ["/.well-known/none", "/assets/none", "/sign-in", undefined]) {
    assert.not.match(await banner(kitchen.stranger, path), "Eggs");
  }
  assert.not.match(await banner(other), "Eggs");
  assert.is((await kitchen.stranger.form(`/alarms/${id}/quiet`, {})).status, 401);
  await other.form(`/alarms/${id}/quiet?householdId=home`, {});
  assert.match(await banner(own), "Eggs");
  await kitchen.script().form(`/alarms/${id}/quiet`, {});
  assert.not.match(await banner(own), "Eggs");
});

test("revoking a device takes away its subscription and the topics that it added", async () => {
  const site = await standIn();
  const kitchen = guardedApp();
  kitchen.service.settings.allowPrivateAddresses = true;
  const [lost, kept] = [await kitchen.device(), await kitchen.device()];
  await lost.form("/alarms/push", pushSubscription(site.url).fields);
  await lost.form("/alarms/ntfy", { address: `${site.url}/stove` });
  assert.match(await (await kept.page("/alarms")).text(), /Phone of home.*\/stove/);
  await kept.form("/access/revoke", { credential: lost.id });
  assert.match(await (await kept.page("/alarms")).text(), "Nowhere yet");
  site.close();
});

test.run();
