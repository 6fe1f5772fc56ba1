import { test } from "uvu";
import * as assert from "uvu/assert";
import { add, beansIn, failure, open, scratchFile, tamper } from "./testing/jars.ts";

async function after(sql) {
  const path = scratchFile();
  const log = open(path);
  for (const requestId of ["one", "two", "three"]) await add(log, "jar-a", 1, { requestId });
  log.close();
  tamper(path, sql);
  return open(path);
}

test("a whole log is counted, whatever text its names hold", async () => {
  const log = await after("");
  const odd = 'a"b\\c\n\0é🍲%[';
  await add(log, `jar-${odd}`, 1, { household: odd, requestId: odd, note: odd });
  assert.equal(log.verify(), { events: 4, streams: 2, damage: [], differences: [] });
});

const DAMAGE = [
  ["an event that was altered", `UPDATE events SET data = '{"beans":9}' WHERE position = 2`, "position 2 is damaged"],
  ["an event moved in time", "UPDATE events SET at = 5 WHERE position = 1", "position 1 is damaged"],
  ["an event lost from the middle", "DELETE FROM events WHERE position = 2", "before position 3 is missing"],
  ["an event lost from the end", "DELETE FROM events WHERE position = 3", "jar-a revision 3, which is missing"],
  ["a lost receipt", "DELETE FROM receipts WHERE request_id = 'two'", "position 2 has no receipt"],
  ["an altered receipt", "UPDATE receipts SET input_hash = 'x' WHERE request_id = 'two'", "request two is damaged"],
];
for (const [what, sql, words] of DAMAGE) {
  test(`verify finds ${what}`, async () => assert.match((await after(sql)).verify().damage.join("\n"), words));
}

test("verify finds a guard that was removed", async () => {
  const log = await after("");
  log.database.exec("DROP TRIGGER events_refuse_delete");
  assert.equal(log.verify().damage, ["The trigger events_refuse_delete was removed."]);
});

test("a projection that differs is told apart from damage, and is left as it is", async () => {
  const log = await after("UPDATE levels SET value = '9'; INSERT INTO diary VALUES ('home', 'jar-z', '', NULL, '1')");
  const differences = ["levels differs for jar-a.", "diary has 1 rows that no stream accounts for."];
  assert.equal(log.verify(), { events: 3, streams: 1, damage: [], differences });
  assert.equal(log.verify().differences, differences);
});

test("a damaged event or receipt is never served as if it were whole", async () => {
  const log = await after(`UPDATE events SET data = '{"beans":9}' WHERE position = 2; UPDATE receipts SET at = 0`);
  assert.is((await failure(() => beansIn(log, "jar-a"))).problem, "damaged");
  assert.is((await failure(() => log.receipt("home", "one"))).problem, "damaged");
  assert.is((await failure(() => [...log.export("home")])).problem, "damaged");
});

test.run();
