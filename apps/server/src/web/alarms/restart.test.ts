import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { pushSubscription, standIn, until } from "../../../../../packages/service/src/alarms/testing/stand-ins.ts";
import { remind } from "../../../../../packages/service/src/alarms/testing/watched.ts";
import { COMMAND, mcpClientOver, potwatch, startServer } from "../../testing/server.ts";

const env = { ALLOW_PRIVATE_ADDRESSES: "yes" };

const api = (server) => async (tool, input) => {
  const headers = { "content-type": "application/json" };
  return (await fetch(`${server.url}/api/${tool}`, { method: "POST", headers, body: JSON.stringify(input) })).json();
};

async function add(server, { kind, ...fields }) {
  const body = new URLSearchParams({ ...fields, back: "/alarms" });
  assert.ok((await fetch(`${server.url}/alarms/${kind}`, { method: "POST", body })).ok);
}

test("with no page open, a timer reaches push, ntfy and a webhook, also over a kill that outlasts its deadline", async () => {
  const [pushService, ntfy, hook] = await Promise.all([standIn(), standIn(), standIn()]);
  const phone = pushSubscription(pushService.url);
  const allHeard = (count) => until(() => [pushService, ntfy, hook].every(({ heard }) => heard.length >= count));
  const first = await startServer({ env });
  await add(first, phone.fields);
  await add(first, { kind: "ntfy", address: `${ntfy.url}/stove` });
  await add(first, { kind: "webhook", address: hook.url });

  await api(first)("timer_set", { label: "Eggs", seconds: 1 });
  await allHeard(1);
  assert.equal(
    [phone.decrypt(pushService.heard[0].body), ntfy.json()[0], hook.json()[0]].map(({ title }) => title),
    ["Eggs", "Eggs", "Eggs"],
  );
  assert.is((await fetch(hook.json()[0].quietUrl, { method: "POST" })).status, 204);

  const { timers } = await api(first)("timer_set", { label: "Rice", seconds: 3 });
  await first.stop("SIGKILL");
  assert.is((await potwatch(["rebuild"], { DATABASE_PATH: first.database })).status, 0);
  await until(() => Date.now() > Date.parse(timers.at(-1).deadline) + 2000);
  assert.is(hook.heard.length, 1);

  const second = await startServer({ database: first.database, env });
  await allHeard(2);
  assert.is(await second.stop(), 0);
  for (const text of [phone.decrypt(pushService.heard[1].body).text, ntfy.json()[1].message, hook.json()[1].text]) {
    assert.match(text, /Late: this was due \d+ seconds ago/);
  }
  assert.equal(
    hook.json().map(({ title }) => title),
    ["Eggs", "Rice"],
  );
});

test("two servers on one database send each alarm once, also those set over stdio by a third process", async () => {
  const hook = await standIn();
  const one = await startServer({ env });
  const other = await startServer({ database: one.database, env });
  await add(one, { kind: "webhook", address: hook.url });
  const stdio = { command: process.execPath, args: [COMMAND, "mcp"], env: { DATABASE_PATH: one.database } };
  const assistant = await mcpClientOver(new StdioClientTransport({ ...stdio, stderr: "ignore" }));
  const callers = [api(one), api(other), assistant.call];
  const titles = Array.from({ length: 60 }, (_, index) => `Pot ${index}`);
  await Promise.all(titles.map((title, index) => remind(callers[index % 3], 1, { title })));
  await until(() => hook.heard.length >= titles.length);
  await assistant.client.close();
  assert.equal(await Promise.all([one.stop(), other.stop()]), [0, 0]);
  assert.equal(
    hook
      .json()
      .map(({ title }) => title)
      .sort(),
    titles.sort(),
  );
});

test("an alarm that was on its way when its server was killed is sent again by the next", async () => {
  const hook = await standIn();
  hook.answer = () => {};
  const first = await startServer({ env });
  await add(first, { kind: "webhook", address: hook.url });
  await remind(api(first), 1);
  await until(() => hook.heard.length === 1);
  await first.stop("SIGKILL");
  hook.answer = (response) => response.end();

  // The next server's clock is past the claim of the first, which saves waiting it out.
  const ahead = "--import=data:text/javascript,const{now}=Date;Date.now=()=>now()+10000";
  const second = await startServer({ database: first.database, env: { ...env, NODE_OPTIONS: ahead } });
  await until(() => hook.heard.length === 2);
  await second.stop();
  const [lost, again] = hook.json();
  assert.equal([again.id, again.ring, again.late], [lost.id, 1, true]);
});

test.run();
