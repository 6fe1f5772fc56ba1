import { test } from "uvu";
import * as assert from "uvu/assert";
import { pushSubscription, standIn, until } from "../../../../../packages/service/src/alarms/testing/stand-ins.ts";
import { browserTest, PHONE } from "../../testing/browser.ts";
import { startServer } from "../../testing/server.ts";

const env = { ALLOW_PRIVATE_ADDRESSES: "yes" };
const stateOf = (page) => page.locator("[data-state]:not([hidden])").first().getAttribute("data-state");

/** Stands in for the browser's link to its maker's push service, which no test may reach. */
const subscribeAt = ({ address, publicKey, secret }) => `{
  const subscription = {
    endpoint: "${address}",
    toJSON: () => ({ keys: { p256dh: "${publicKey}", auth: "${secret}" } }),
  };
  PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? subscription : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.subscribed = applicationServerKey;
    return subscription;
  };
}`;

browserTest(
  test,
  "a phone turns alarms on, is notified, and quiets the tablet from the notification",
  async (browser) => {
    const [server, pushService] = await Promise.all([startServer({ env }), standIn()]);
    const subscription = pushSubscription(pushService.url);
    const phone = await browser.newContext({ ...PHONE, permissions: ["notifications"] });
    await phone.addInitScript(subscribeAt(subscription.fields));
    const settings = await phone.newPage();
    await settings.goto(`${server.url}/alarms`);
    assert.is(await stateOf(settings), "off");
    await settings.getByRole("button", { name: "Turn alarms on" }).click();
    await settings.locator("[data-state=on]").waitFor();
    await settings.locator(".receivers").getByText("This device").waitFor();

    const tablet = await browser.newPage();
    await tablet.request.post(`${server.url}/api/timer_set`, { data: { label: "Eggs", seconds: 2 } });
    await tablet.goto(`${server.url}/more`);
    await tablet.locator("#ringing").getByText("Eggs").waitFor();

    await until(() => pushService.heard.length > 0);
    const devTools = await phone.newCDPSession(settings);
    const registered = new Promise((found) =>
      devTools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [own] }) => own && found(own)),
    );
    await devTools.send("ServiceWorker.enable");
    const { registrationId } = await registered;
    const data = JSON.stringify(subscription.decrypt(pushService.heard[0].body));
    const [worker] = phone.serviceWorkers();
    // Asking the browser for a notification that it is still drawing makes it forget that one.
    await worker.evaluate(() => {
      const show = registration.showNotification.bind(registration);
      self.shown = new Promise((done) => (registration.showNotification = (...given) => show(...given).then(done)));
    });
    await devTools.send("ServiceWorker.deliverPushMessage", { origin: server.url, registrationId, data });
    const title = await worker.evaluate(async () => {
      await self.shown;
      const [notification] = await registration.getNotifications();
      const tap = new NotificationEvent("notificationclick", { notification, action: "quiet" });
      dispatchEvent(Object.assign(tap, { waitUntil: Promise.resolve.bind(Promise) }));
      return notification.title;
    });
    assert.is(title, "Eggs");
    await tablet.locator("#ringing form").waitFor({ state: "detached" });

    await tablet.request.post(`${server.url}/api/timer_set`, { data: { label: "Toast", seconds: 1 } });
    await tablet.reload();
    await tablet.getByRole("button", { name: "Quiet" }).click();
    await tablet.locator("#ringing form").waitFor({ state: "detached" });

    pushService.answer = (response) => response.writeHead(410).end();
    await settings.getByRole("button", { name: "Send a test" }).click();
    await settings.getByRole("button", { name: "Turn alarms on" }).waitFor();
    await server.stop();
  },
);

browserTest(test, "a device that cannot ring is told why", async (browser) => {
  const server = await startServer();
  for (const [state, pretend] of Object.entries({
    insecure: `Object.defineProperty(window, "isSecureContext", { value: false })`,
    unsupported: "delete window.PushManager",
    uninstalled: "delete window.PushManager; navigator.standalone = false",
    blocked: `Object.defineProperty(Notification, "permission", { value: "denied" })`,
  })) {
    const page = await browser.newPage();
    await page.addInitScript(pretend);
    await page.goto(`${server.url}/alarms`);
    assert.is(await stateOf(page), state);
    assert.not.ok(await page.locator("#turn-on").isVisible());
    await page.close();
  }
  await server.stop();
});

test.run();
