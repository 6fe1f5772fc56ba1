import { test } from "uvu";
import * as assert from "uvu/assert";
import { guardedApp, ORIGIN } from "../testing/guarded.ts";
import { limit, limitsFor } from "./limits.ts";
import { invite } from "./pairing.ts";

async function statusesOf(times, request) {
  const statuses = [];
  for (let count = 0; count < times; count++) statuses.push((await request()).status);
  return statuses;
}

test("a bucket empties, says how long to wait, and fills again", () => {
  let now = 0;
  const calls = limit(2, 60, "Too many.", () => now);
  calls.spend("phone", 2);
  assert.throws(() => calls.spend("phone"), /Try again in 30 seconds/);
  calls.spend("tablet");
  now += 30_000;
  calls.spend("phone");
  assert.throws(() => calls.spend("phone"), /Too many/);
});

test("the default leaves room for a script that imports five thousand recipes at once", () => {
  const { calls } = limitsFor(true);
  assert.not.throws(() => calls.spend("script", 5000));
  assert.throws(() => calls.spend("script", 5000));
});

test("JSON calls, MCP calls and batches count against one credential's limit, and not another's", async () => {
  const { script } = guardedApp({ rateLimit: 4 });
  const [busy, calm] = [script(), script()];
  const pings = [1, 2].map((id) => ({ jsonrpc: "2.0", id, method: "ping" }));
  assert.is((await busy.json("/mcp", pings)).status, 200);
  assert.equal(await statusesOf(3, () => busy.json("/api/prefs_get", {})), [200, 200, 429]);
  const refused = await busy.rpc("tools/call", { name: "prefs_get" });
  assert.is((await refused.json()).error.code, "RATE_LIMITED");
  assert.ok(Number(refused.headers.get("retry-after")) > 0);
  assert.is((await calm.json("/api/prefs_get", {})).status, 200);
});

test("after ten wrong codes even the right one must wait, but only at that address", async () => {
  const { sending, store } = guardedApp();
  const [clumsy, other] = ["192.0.2.1", "192.0.2.2"].map((address) => sending({ "x-forwarded-for": address }));
  const join = (who) => who.form("/sign-in", { code: invite(store, ORIGIN, "home").code });
  const statuses = await statusesOf(11, () => clumsy.form("/sign-in", { code: "AAAA-AAAA-AAAA-AAAA" }));
  assert.equal(statuses, [...Array(10).fill(401), 429]);
  assert.is((await join(clumsy)).status, 429);
  assert.is((await join(other)).status, 303);
});

test("a script with an old token is slowed down, and keeps nobody else out", async () => {
  const { bearer, script, device } = guardedApp();
  const statuses = await statusesOf(25, () => bearer("pw_old").rpc("ping"));
  assert.equal([statuses[0], statuses.at(-1)], [401, 429]);
  assert.is((await script().rpc("ping")).status, 200);
  assert.is((await (await device()).page("/access")).status, 200);
});

test("registering clients is limited too", async () => {
  const { stranger } = guardedApp();
  const register = () => stranger.json("/oauth/register", { redirect_uris: ["https://assistant.example/back"] });
  const statuses = await statusesOf(31, register);
  assert.equal([statuses[29], statuses[30]], [201, 429]);
});

test.run();
