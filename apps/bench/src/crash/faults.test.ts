import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openService } from "@potwatch/service";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { potwatch, scratchFolder, serve } from "./built.ts";
import { callTool, send } from "./http.ts";

const newDatabase = () => join(scratchFolder(), "potwatch.db");
const addRice = (server, requestId) =>
  callTool(server.url, "pantry_change", { add: [{ name: "rice", quantity: 1, unit: "g" }], requestId });
const riceIn = async (server) => (await callTool(server.url, "pantry_query")).items[0].quantity;

async function healthOf(server) {
  const { status, text } = await send(`${server.url}/health`);
  const { status: word, problem } = JSON.parse(text);
  return [status, word, problem].join(" ").trim();
}

async function assertVerifies(database) {
  const verify = potwatch(["verify"], database);
  assert.is(await verify.ended, 0, verify.output());
}

const whereFilesCanBeCapped = spawnSync("prlimit", ["--version"]).error ? test.skip : test;

whereFilesCanBeCapped("a server whose files cannot grow refuses, says so, and carries on when they can", async () => {
  const database = newDatabase();
  const server = await serve(database);
  const cap = (bytes) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  cap(statSync(`${database}-wal`).size + 200_000);
  let acknowledged = 0;
  let answer = {};
  for (; acknowledged < 1000; acknowledged++) {
    answer = await addRice(server, `tap-${acknowledged}`);
    if (answer.error) break;
  }
  assert.is(answer.error?.code, "STORAGE_FAILED");
  assert.match(answer.error.message, "space");
  assert.is(await riceIn(server), acknowledged);
  assert.match(await healthOf(server), /^503 failing (disk|full)$/);

  cap("unlimited");
  assert.is(await healthOf(server), "200 ok");
  assert.is((await addRice(server, `tap-${acknowledged}`)).replayed, false);
  assert.is(await riceIn(server), acknowledged + 1);
  await server.stop("SIGKILL");
  await assertVerifies(database);
});

test("while another program holds the lock, reads are answered, and a write fails with the cause", async () => {
  const database = newDatabase();
  const server = await serve(database);
  await addRice(server);
  const other = openService({ databasePath: database });
  other.log.database.exec("BEGIN IMMEDIATE");
  const order = [];
  const write = addRice(server, "tap").finally(() => order.push("write"));
  assert.is(await healthOf(server), "503 failing locked");
  assert.is(await riceIn(server), 1);
  order.push("read");
  assert.match((await write).error.message, "locked by another program");
  assert.equal(order, ["read", "write"]);

  await other.close();
  await addRice(server, "tap");
  assert.equal([await riceIn(server), await healthOf(server)], [2, "200 ok"]);
  await server.stop();
});

test("two servers that start at once on one new file share every write, and act once on a request sent to both", async () => {
  const database = newDatabase();
  const servers = await Promise.all([serve(database), serve(database)]);
  const taps = Array.from({ length: 40 }, (_, tap) => Promise.all(servers.map((each) => addRice(each, `tap-${tap}`))));
  for (const pair of await Promise.all(taps)) assert.equal(pair.map((answer) => answer.replayed).sort(), [false, true]);
  for (const server of servers) assert.equal([await riceIn(server), await healthOf(server)], [40, "200 ok"]);
  await Promise.all(servers.map((server) => server.stop("SIGKILL")));
  await assertVerifies(database);
});

test("a damaged page fails the health check, verify and backup, each with the cause", async () => {
  const database = newDatabase();
  const kitchen = openService({ databasePath: database });
  const { taskId } = await kitchen.call("create_task", { title: "First", steps: ["Go"] });
  for (let task = 0; task < 40; task++)
    await kitchen.call("create_task", { title: "Pack", steps: ["Tent ".repeat(50)] });
  const leaf = "SELECT pageno FROM dbstat WHERE name = 'events' AND pagetype = 'leaf' ORDER BY path";
  const page = kitchen.log.database.prepare(leaf).pluck().get();
  await kitchen.close();
  writeFileSync(database, readFileSync(database).fill(0xab, (page - 1) * 4096, page * 4096));

  const server = await serve(database);
  assert.is(await healthOf(server), "503 failing damaged");
  assert.match((await callTool(server.url, "get_checkpoint", { taskId })).error.message, "damaged. Restore a backup");
  await server.stop();
  for (const args of [["verify"], ["backup", `${database}.copy`]]) {
    const command = potwatch(args, database);
    assert.is(await command.ended, 1);
    assert.match(command.output(), "damaged");
    assert.not.match(command.output(), "    at ");
  }
});

test("a server does not start on a newer database, or on a file that is none, and leaves both as they were", async () => {
  const [newer, list] = [newDatabase(), newDatabase()];
  const kitchen = openService({ databasePath: newer });
  kitchen.log.database.pragma("user_version = 2");
  await kitchen.close();
  writeFileSync(list, "Buy onions.\n".repeat(100));
  for (const [database, words] of [
    [newer, "written by a newer version"],
    [list, "is not an SQLite database"],
  ]) {
    const before = readFileSync(database);
    const server = potwatch(["serve"], database);
    assert.is(await server.ended, 1);
    assert.match(server.output(), words);
    assert.ok(readFileSync(database).equals(before));
  }
});

test.run();
