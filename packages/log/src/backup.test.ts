import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  add,
  added,
  assertWhole,
  beansIn,
  begin,
  failure,
  jar,
  levels,
  open,
  RECEIPT,
  scratchFile,
  tamper,
  valuesOf,
} from "./testing/jars.ts";

test("a backup is one private file that holds what was committed, even while another process writes", async () => {
  const log = open(scratchFile());
  await add(log, "jar-a", 3, { requestId: "first" });
  log.database.exec("CREATE TABLE keys (household TEXT); INSERT INTO keys VALUES ('home')");
  const other = open(log.path);
  other.database.exec("BEGIN IMMEDIATE; DELETE FROM levels");
  const file = scratchFile("copy.db");
  assert.is(log.backUp(file).events, 1);

  assert.equal(readdirSync(dirname(file)), ["copy.db"]);
  assert.is(statSync(file).mode & 0o077, 0);
  const copy = open(file);
  assert.equal([beansIn(copy, "jar-a"), copy.receipt("home", "first").operation], [3, "add"]);
  assert.is(copy.database.prepare("SELECT count(*) FROM keys").pluck().get(), 1);
  assertWhole(copy);
});

test("a backup goes on from the same position, even if the last events were erased", async () => {
  const log = open(scratchFile());
  await add(log, "jar-a", [1, 1], { household: "gone" });
  log.erase("gone");
  const file = scratchFile();
  log.backUp(file);
  const copy = open(file);
  const draft = begin(copy);
  draft.append(jar, "jar-a", [added(1)]);
  await draft.commit(RECEIPT);
  assert.is(copy.events.lastPosition(), 3);
});

test("a damaged log never replaces a good backup", async () => {
  const log = open(scratchFile());
  await add(log, "jar-a", 3);
  const file = scratchFile("copy.db");
  log.backUp(file);
  const good = readFileSync(file);
  tamper(log.path, "UPDATE events SET at = 1");
  assert.match((await failure(() => log.backUp(file))).message, "No backup was made");
  assert.ok(readFileSync(file).equals(good));
  assert.equal(readdirSync(dirname(file)), ["copy.db"]);
});

test("a wrong projection is mended in the copy, and reported", async () => {
  const log = open(scratchFile());
  await add(log, "jar-a", 3);
  log.database.exec("UPDATE levels SET value = '9'");
  const file = scratchFile();
  assert.equal(log.backUp(file).differences, ["levels differs for jar-a."]);
  assert.equal(valuesOf(open(file), levels), [3]);
});

test("what a killed backup left is cleared away by the next", async () => {
  const file = scratchFile("copy.db");
  writeFileSync(`${file}.partial-1.tmp`, "half");
  open(scratchFile()).backUp(file);
  assert.equal(readdirSync(dirname(file)), ["copy.db"]);
});

test("a backup does not replace a database that is in use", async () => {
  const [log, busy] = [open(scratchFile()), open(scratchFile())];
  await add(busy, "jar-a", 1);
  assert.match((await failure(() => log.backUp(busy.path))).message, "in use");
});

test("a projection that gives one key twice keeps the last row, and hinders no backup", async () => {
  const twice = { ...levels, rows: (beans) => [1, 2].map((times) => ({ key: "", value: times * beans })) };
  const log = open(scratchFile(), { projections: [twice] });
  await add(log, "jar-a", 4);
  assert.equal(
    log.rows(twice, "home").map(({ value }) => value),
    [8],
  );
  assert.equal([log.verify().differences, log.backUp(scratchFile()).differences], [[], []]);
});

test.run();
