import * as assert from "uvu/assert";
import { testKitchen } from "../../testing/kitchen.ts";
import { openAlarms } from "../index.ts";
import { LEASE_MS } from "../send/courier.ts";
import { standIn, until } from "./stand-ins.ts";

/** A checklist whose reminder is set. `update` acts on it. */
export async function remind(call, seconds, { title = "Bread", steps = ["Knock back", "Shape"], householdId } = {}) {
  const { taskId } = await call("create_task", { title, steps, householdId });
  async function update(action, more) {
    const { revision } = await call("get_checkpoint", { taskId, householdId });
    return call("update_task", { taskId, expectedRevision: revision, action, householdId, ...more });
  }
  return { ...(await update("start_timer", { seconds })), update };
}

/** A story in a kitchen that is watched for alarms, and sends them to a webhook. */
export function watched(story, options = {}) {
  return async () => {
    const kitchen = testKitchen({ ...options, settings: { allowPrivateAddresses: true, ...options.settings } });
    const { log } = kitchen.service;
    const [errors, sites, revoked] = [[], [], new Set()];
    const alarms = openAlarms(kitchen.service, (credential) => !revoked.has(credential));
    const start = () => alarms.watch((error) => errors.push(error));
    let watch = start();

    let looks = 0;
    const { rowsBetween } = log;
    log.rowsBetween = (...range) => {
      looks++;
      return rowsBetween(...range);
    };
    const underWay = log.database.prepare("SELECT 1 FROM alarm_deliveries WHERE next_try_at IN (?, ?)");

    /** Moves the clock, and waits until the watch has looked and, unless told not to, has had every answer. */
    async function pass(seconds, { answered = true } = {}) {
      kitchen.wait(seconds / 60);
      const before = looks;
      await until(() => looks > before && !(answered && underWay.get(kitchen.now(), kitchen.now() + LEASE_MS)));
    }
    async function site() {
      sites.push(await standIn());
      return sites.at(-1);
    }
    async function whileStopped(work) {
      await watch.stop();
      await work();
      watch = start();
      await pass(0);
    }

    const home = alarms.of("home");
    const hook = await site();
    await home.add({ kind: "webhook", address: `${hook.url}/hook` });
    try {
      const set = (seconds, more) => remind(kitchen.call, seconds, more);
      await story({ ...kitchen, alarms, home, hook, site, pass, whileStopped, revoked, errors, remind: set });
      assert.equal(errors, []);
    } finally {
      for (const each of sites) each.close();
      await watch.stop();
      await kitchen.service.close();
    }
  };
}
