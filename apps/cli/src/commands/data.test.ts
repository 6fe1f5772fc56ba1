import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { openAccessStore } from "@potwatch/server/auth";
import { openService } from "@potwatch/service";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratchFile, tamper } from "../../../../packages/log/src/testing/jars.ts";
import { COMMAND } from "../../../server/src/testing/server.ts";
import { linesOf } from "../file-lines.ts";

function potwatch(database, args, input) {
  const env = { ...process.env, DATABASE_PATH: database };
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], { env, input, encoding: "utf8" });
  return { status, stdout, said: stdout + stderr };
}

function expect({ status, said }, wanted, words) {
  assert.match(said, words);
  assert.is(status, wanted);
}

async function within(databasePath, work) {
  const service = openService({ databasePath, clock: () => Date.parse("2027-03-05T17:00:00Z") });
  try {
    return await work(service);
  } finally {
    await service.close();
  }
}

const PACK = { title: "Pack for the Küste", steps: ["Tent", "Stove"], requestId: "pack" };

async function stockedDatabase() {
  const database = scratchFile();
  await within(database, async ({ call }) => {
    await call("pantry_upsert", { items: [{ name: "saffron", quantity: 2, unit: "g" }] });
    await call("create_task", PACK);
    await call("prefs_set", { allergies: ["sesame"], householdId: "next door" });
  });
  return database;
}

const kitchenIn = (database) =>
  within(database, async ({ call }) => [
    await call("pantry_query"),
    await call("list_tasks"),
    await call("create_task", PACK),
  ]);

test("the manual's lines restore a backup, twice, and move nothing until they are told what", async () => {
  const [db, backup] = [await stockedDatabase(), scratchFile()];
  potwatch(db, ["backup", backup]);
  const manual = readFileSync(new URL("../../../../docs/data.md", import.meta.url), "utf8");
  const lines = /To restore.*?```sh\n(.*?)```/s.exec(manual)[1];
  const script = `potwatch() { "${process.execPath}" "${COMMAND}" "$@"; }\n${lines}`;
  const restore = (env) =>
    spawnSync("sh", ["-c", script], { cwd: dirname(db), env: { ...process.env, ...env } }).status;
  assert.not.equal(restore({ backup }), 0);
  assert.equal(readdirSync(dirname(db)), [basename(db)]);
  for (const name of ["leeks", "figs"]) {
    await within(db, ({ call }) => call("pantry_upsert", { items: [{ name, quantity: 2 }] }));
    assert.is(restore({ db, backup }), 0);
    assert.equal(await kitchenIn(db), await kitchenIn(backup));
  }
  assert.is(readdirSync(dirname(db)).filter((name) => name.includes("set-aside")).length, 2);
});

test("a backup and a loaded export both verify, show the same kitchen, and still know a retry", async () => {
  const database = await stockedDatabase();
  const [copy, exported, loaded] = [scratchFile(), scratchFile("home.jsonl"), scratchFile()];
  expect(potwatch(database, ["backup", copy]), 0, "3 events in 3 streams");
  expect(potwatch(database, ["export", exported]), 0, 'Exported "home"');
  expect(potwatch(loaded, ["load", exported]), 0, 'Loaded 2 events of "home"');
  for (const other of [copy, loaded]) {
    expect(potwatch(other, ["verify"]), 0, "The log is whole");
    assert.equal(await kitchenIn(other), await kitchenIn(database));
  }
  expect(potwatch(loaded, ["load", exported]), 1, "Nothing was loaded. Line 1: The database already holds");
  const piped = potwatch(database, ["export", "--household", "next door"]).stdout;
  expect(potwatch(loaded, ["load", "-"], piped), 0, 'of "next door"');
});

test("no file is overwritten unasked, and the database never", async () => {
  const database = await stockedDatabase();
  const file = scratchFile();
  writeFileSync(file, "precious");
  expect(potwatch(database, ["backup", file]), 1, "add --force");
  expect(potwatch(database, ["export", database, "--force"]), 1, "is the database itself");
  expect(potwatch(database, ["export", file, "--force", "--household", "hmoe"]), 1, 'holds nothing of "hmoe"');
  assert.is(readFileSync(file, "utf8"), "precious");
  expect(potwatch(database, ["backup", file, "--force"]), 0, "Wrote and verified");
});

test("erasing waits for the household's id, and takes its credentials and every trace with it", async () => {
  const database = await stockedDatabase();
  const credentials = (service) => openAccessStore(service.log.database).credentials;
  await within(database, (service) => {
    for (const household of ["home", "next door"])
      credentials(service).add({ household, kind: "token", name: "Script" });
  });
  expect(potwatch(database, ["erase", "--household", "home"], "yes\n"), 1, "Nothing was erased");
  assert.ok(readFileSync(database).includes("saffron"));
  expect(potwatch(database, ["erase", "--household", "home"], "home\n"), 0, 'Erased "home": 2 events');
  assert.not(readFileSync(database).includes("saffron"));
  const left = await within(database, (service) => credentials(service).list());
  assert.equal(
    left.map(({ household }) => household),
    ["next door"],
  );
  expect(potwatch(database, ["verify"]), 0, "1 events in 1 streams");
});

test("verify tells a projection that a rebuild mends from damage that only a backup does", async () => {
  const database = await stockedDatabase();
  tamper(database, "DELETE FROM pantry_snapshots");
  expect(potwatch(database, ["verify"]), 1, 'Run "potwatch rebuild"');
  expect(potwatch(database, ["rebuild"]), 0, "from 3 events");
  expect(potwatch(database, ["verify"]), 0, "The log is whole");
  tamper(database, "DELETE FROM events WHERE position = 3");
  expect(potwatch(database, ["verify"]), 1, "Restore a backup");
});

test("a rebuild on several threads mends the same, and names damage that one of them meets", async () => {
  const database = await stockedDatabase();
  tamper(database, "DELETE FROM pantry_snapshots");
  expect(potwatch(database, ["rebuild", "--threads", "2"]), 0, "from 3 events");
  assert.equal(await within(database, ({ log }) => log.verify().differences), []);
  tamper(database, "UPDATE events SET at = 5 WHERE position = 1");
  expect(potwatch(database, ["rebuild", "--threads", "2"]), 1, /^potwatch: The event at position 1 is damaged/);
});

test("the log is printed whole or by stream, and looking at it makes no database", async () => {
  const database = await stockedDatabase();
  expect(potwatch(database, ["log"]), 0, /^1 .*pantry:home @1 +StockCounted .*\n2 .*TaskCreated .*\n3 .*\n$/);
  const {
    data,
    requestId: _made,
    ...envelope
  } = JSON.parse(potwatch(database, ["log", "prefs:next door", "--json"]).stdout);
  assert.equal(data, { allergies: ["sesame"] });
  assert.equal(envelope, {
    position: 3,
    household: "next door",
    stream: "prefs:next door",
    revision: 1,
    type: "PreferencesChanged",
    version: 1,
    at: "2027-03-05T17:00:00.000Z",
  });
  expect(potwatch(database, ["log", "session-1"]), 1, "There is no stream named");
  const missing = scratchFile();
  expect(potwatch(missing, ["log"]), 1, "There is no database");
  assert.not(existsSync(missing));
});

test("an export reads the same however Windows or an editor saved it, and another kind of file is named", () => {
  const lines = [`{"a":"${"é🍲".repeat(60_000)}"}`, '{"b":2}'];
  const read = (bytes) => {
    const file = scratchFile();
    writeFileSync(file, bytes);
    return [...linesOf(file)].map((line) => line.trim()).filter(Boolean);
  };
  const wide = () => Buffer.from(`\ufeff${lines.join("\r\n")}\r\n`, "utf16le");
  for (const saved of [
    lines.join("\n"),
    `\ufeff${lines.join("\r\n")}`,
    `${lines.join("\r")}\r`,
    wide(),
    wide().swap16(),
  ]) {
    assert.equal(read(saved), lines);
  }
  assert.throws(() => read(Buffer.from('{"a":"é"}', "latin1")), /not whole UTF-8/);
  assert.throws(() => read(gzipSync(lines[1])), /is compressed/);
  assert.throws(() => read("SQLite format 3\0"), /is a database, not an export/);
  assert.throws(() => linesOf(scratchFile()), /There is no file/);
});

test.run();
