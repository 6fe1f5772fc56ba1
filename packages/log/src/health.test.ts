import { chmodSync, copyFileSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { faultOf } from "./index.ts";
import { add, assertWhole, beansIn, failure, open, scratchFile, tamper } from "./testing/jars.ts";

const problemOf = async (work) => faultOf(await failure(work))?.problem;

test("a sound database is well, and asking writes nothing", async () => {
  const log = open(scratchFile());
  await add(log, "jar-a", 1);
  const journal = readFileSync(`${log.path}-wal`);
  assert.is(await log.fault(), undefined);
  assert.ok(readFileSync(`${log.path}-wal`).equals(journal));
});

test("a full disk loses nothing, shows until there is room, and then clears by itself", async () => {
  const log = open(scratchFile());
  await add(log, "jar-a", 1);
  log.database.pragma(`max_page_count = ${log.database.pragma("page_count", { simple: true }) + 2}`);
  assert.is(await problemOf(() => add(log, "jar-a", Array(500).fill(1))), "full");
  assert.is(beansIn(log, "jar-a"), 1);
  assert.is((await log.fault()).problem, "full");
  log.database.pragma("max_page_count = 100000");
  assert.is(await log.fault(), undefined);
  await add(log, "jar-a", 1);
  assertWhole(log);
});

test("a file that another program keeps locked shows as locked, and can still be read", async () => {
  const path = scratchFile();
  const [log, other] = [open(path), open(path)];
  await add(log, "jar-a", 1);
  other.database.exec("BEGIN IMMEDIATE");
  assert.is((await log.fault()).problem, "locked");
  assert.is(beansIn(open(path), "jar-a"), 1);
  other.database.exec("ROLLBACK");
  assert.is(await log.fault(), undefined);
});

test("a read-only file can be read, refuses writes, and shows before any is tried", async () => {
  const path = scratchFile();
  const first = open(path);
  await add(first, "jar-a", 1);
  first.close();
  chmodSync(dirname(path), 0o777);
  chmodSync(path, 0o444);
  // Permissions do not bind root.
  const isRoot = process.geteuid?.() === 0;
  if (isRoot) process.seteuid(65534);
  try {
    const log = open(path);
    assert.is(beansIn(log, "jar-a"), 1);
    assert.is((await log.fault()).problem, "read-only");
    assert.is(await problemOf(() => add(log, "jar-a", 1)), "read-only");
  } finally {
    if (isRoot) process.seteuid(0);
  }
});

test("nothing is acknowledged into a file that was replaced while it was open", async () => {
  const log = open(scratchFile());
  copyFileSync(log.path, `${log.path}.copy`);
  renameSync(`${log.path}.copy`, log.path);
  assert.is(await problemOf(() => add(log, "jar-a", 1)), "moved");
  assert.is((await log.fault()).problem, "moved");
});

async function closedLog() {
  const log = open(scratchFile());
  await add(log, "jar-a", Array(300).fill(1), { note: "marked" });
  log.close();
  return log.path;
}

test("a damaged page shows before any request meets it", async () => {
  const path = await closedLog();
  const bytes = readFileSync(path);
  const page = bytes.lastIndexOf("marked") & ~4095;
  writeFileSync(path, bytes.fill(0xab, page, page + 4096));
  const log = open(path);
  assert.is((await log.fault()).problem, "damaged");
  assert.is(await problemOf(() => beansIn(log, "jar-a")), "damaged");
});

test("one flipped letter shows too", async () => {
  const path = await closedLog();
  const bytes = readFileSync(path);
  bytes[bytes.lastIndexOf("marked")] ^= 1;
  writeFileSync(path, bytes);
  assert.is((await open(path).fault()).problem, "damaged");
});

test("damage that a request met later is remembered, though other writes go through", async () => {
  const path = await closedLog();
  const log = open(path);
  assert.is(await log.fault(), undefined);
  tamper(path, "DELETE FROM events WHERE position = 7");
  assert.is(await problemOf(() => beansIn(log, "jar-a")), "damaged");
  await add(log, "jar-b", 1);
  assert.is((await log.fault()).problem, "damaged");
});

test.run();
