import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { Sqlite } from "./sqlite.ts";
import { add, beansIn, failure, open, scratchFile, tamper } from "./testing/jars.ts";

test("the file is made on first use, for its owner alone, and every opening flushes each commit", async () => {
  const path = join(scratchFile("new"), "deeper", "log.db");
  const first = open(path);
  await add(first, "jar-a", 4);
  first.close();
  const log = open(path);
  assert.is(beansIn(log, "jar-a"), 4);
  if (process.platform !== "win32") for (const file of [path, `${path}-wal`]) assert.is(statSync(file).mode & 0o77, 0);
  assert.is(log.database.pragma("journal_mode", { simple: true }), "wal");
  assert.is(log.database.pragma("synchronous", { simple: true }), 2);
});

test("no statement changes or removes an event or a receipt", async () => {
  const log = open();
  await add(log, "jar-a", 1);
  const attempts = [
    "UPDATE events SET data = '{}'",
    "DELETE FROM events",
    "INSERT OR REPLACE INTO events SELECT * FROM events",
    "REPLACE INTO events SELECT NULL, household, stream, revision, type, 1, 0, '', 0, '{}' FROM events",
    "UPDATE receipts SET at = 0",
    "DELETE FROM receipts",
    "INSERT OR REPLACE INTO receipts SELECT * FROM receipts",
  ];
  for (const sql of attempts) assert.throws(() => log.database.exec(sql), /append-only/, sql);
});

async function refusedUntouched(path, options) {
  const before = readFileSync(path);
  const error = await failure(() => open(path, options));
  assert.ok(readFileSync(path).equals(before), "the file is as it was");
  assert.not(existsSync(`${path}-wal`));
  assert.match(error.message, path);
  return error;
}

test("a database from a newer version is refused untouched", async () => {
  const path = scratchFile();
  open(path).close();
  tamper(path, "PRAGMA user_version = 2");
  const error = await refusedUntouched(path);
  assert.is(error.problem, "newer");
  assert.match(error.message, "Upgrade");
});

test("a file that is no database is refused untouched", async () => {
  const path = scratchFile();
  writeFileSync(path, "Buy onions.\n".repeat(100));
  assert.match((await refusedUntouched(path)).message, "is not an SQLite database");
});

test("another program's database is refused untouched", async () => {
  const path = scratchFile();
  new Sqlite(path).exec("CREATE TABLE events (name)").close();
  assert.match((await refusedUntouched(path)).message, "another program's");
});

test("a file cut short is called damaged", async () => {
  const path = scratchFile();
  const log = open(path);
  await add(log, "jar-a", Array(500).fill(1));
  log.close();
  writeFileSync(path, readFileSync(path).subarray(0, 20_000));
  assert.is((await refusedUntouched(path)).problem, "damaged");
});

test("a command that only looks makes no database of a missing or empty file", async () => {
  const path = scratchFile();
  assert.match((await failure(() => open(path, { mustExist: true }))).message, "There is no database");
  assert.not(existsSync(path));
  writeFileSync(path, "");
  assert.match((await refusedUntouched(path, { mustExist: true })).message, "is empty");
});

test("a folder, or a path through a file, is named as the trouble", async () => {
  const path = scratchFile();
  assert.match((await failure(() => open(dirname(path)))).message, "cannot be opened");
  writeFileSync(path, "");
  assert.match((await failure(() => open(join(path, "log.db")))).message, "cannot be made");
});

test.run();
