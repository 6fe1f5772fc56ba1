import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { add, assertWhole, beansIn, diary, open, scratchFile, valuesOf } from "./testing/jars.ts";

test("erasing takes a household out of every table, and leaves its neighbour and the guards", async () => {
  const log = open();
  log.database.exec(`CREATE TABLE phones (id TEXT PRIMARY KEY, household TEXT);
    CREATE TABLE rings (phone TEXT REFERENCES phones ON DELETE CASCADE);
    CREATE TABLE notes (household TEXT, phone TEXT REFERENCES phones);
    INSERT INTO phones VALUES ('ours', 'home'), ('theirs', 'next door');
    INSERT INTO rings VALUES ('ours'), ('theirs'); INSERT INTO notes VALUES ('home', 'ours')`);
  await add(log, "jar-a", 1, { household: "next door" });
  await add(log, "jar-a", [2, 3], { requestId: "ours" });
  await add(log, "sack-a", 4);

  assert.equal(log.erase("home"), { household: "home", events: 3, receipts: 2 });
  assert.equal([beansIn(log, "jar-a"), beansIn(log, "sack-a"), valuesOf(log, diary)], [0, 0, []]);
  assert.is(log.receipt("home", "ours"), undefined);
  const left = log.database.prepare(
    "SELECT id FROM phones UNION ALL SELECT * FROM rings UNION ALL SELECT phone FROM notes",
  );
  assert.equal(left.pluck().all(), ["theirs", "theirs"]);
  assert.is(beansIn(log, "jar-a", "next door"), 1);
  assertWhole(log);

  await add(log, "jar-a", 1);
  assert.is(log.events.lastPosition(), 5, "positions are not used again");
  assert.throws(() => log.database.exec("DELETE FROM events WHERE household = 'home'"), /append-only/);
});

test("another process does not go on serving an erased household from memory", async () => {
  const path = scratchFile();
  const [server, command] = [open(path), open(path)];
  await add(server, "jar-a", 5);
  command.erase("home");
  await add(command, "jar-a", 1);
  assert.is(beansIn(server, "jar-a"), 1);
});

test("after scrubbing, no byte of the household is left in the file or its journal", async () => {
  const log = open(scratchFile());
  for (let round = 0; round < 60; round++) {
    await add(log, `jar-${round % 7}`, [1, 2, 3], { household: "secretive", note: "secretive ".repeat(round * 9) });
    await add(log, "jar-a", 1, { household: "next door" });
  }
  const traces = () => ["", "-wal"].some((ending) => readFileSync(log.path + ending).includes("secretive"));
  log.erase("secretive");
  assert.ok(traces());
  assert.not(log.scrub(1000), "a file over the limit is left alone");
  assert.ok(log.scrub());
  assert.not(traces());
  assertWhole(log);
});

test.run();
