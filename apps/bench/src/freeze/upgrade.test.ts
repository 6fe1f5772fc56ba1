import { copyFileSync, existsSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { codecFor, EVENTS, revised } from "@potwatch/events";
import { openLog, Sqlite } from "@potwatch/log";
import { AREAS } from "@potwatch/service";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { MIGRATIONS } from "../../../../packages/log/src/formats.ts";
import { scratchFolder } from "../crash/built.ts";
import { assertWhole } from "../crash/commands.ts";
import { released } from "./files.ts";
import { openAt } from "./stored-log.ts";

function releasedLog() {
  const path = join(scratchFolder(), "potwatch.db");
  copyFileSync(released("format-1.sqlite"), path);
  return path;
}

// A later Potwatch, whose timers changed twice: they got a name in place of a label, and then a list of names.
const { label, deadline: instant } = EVENTS.timers.TimerSet.data.shape;
const named = revised(EVENTS.timers.TimerSet, { name: label, deadline: instant }, ({ label: name, deadline }) => ({
  name,
  deadline,
}));
const TimerSet = revised(named, { names: label.array(), deadline: instant }, ({ name, deadline }) => ({
  names: [name],
  deadline,
}));
const timers = { kind: "timers", snapshotVersion: 2, initial: [], evolve: (all, { names = [] }) => [...all, ...names] };
const openLater = (path, options) =>
  openLog({
    path,
    codec: codecFor({ ...EVENTS, timers: { ...EVENTS.timers, TimerSet } }),
    fitsMemo: () => true,
    kinds: [...AREAS.flatMap(({ kinds }) => kinds.filter(({ kind }) => kind !== "timers")), timers],
    projections: [],
    ...options,
  });
const timersIn = (log) => Array.from(log.events.scan()).filter(({ stream }) => stream.startsWith("timers"));
const setIn = (log) => timersIn(log).filter(({ type }) => type === "TimerSet");

test("a released event reads as its latest version, beside new ones, and stays as it was written", async () => {
  const log = openLater(releasedLog());
  const old = setIn(log);
  const [{ household, stream }] = old;
  const draft = log.draft({ household, requestId: "later", at: 0 });
  draft.append(timers, stream, [{ type: "TimerSet", names: ["tea", "Tee"], deadline: "2027-03-06T08:00:00Z" }]);
  await draft.commit({ operation: "timer_set", inputHash: "hash", memo: undefined });

  const names = [...old.map(({ data }) => JSON.parse(data).label), "tea", "Tee"];
  const elsewhere = openLater(":memory:");
  elsewhere.loadExport(log.export(household));
  for (const each of [openLater(log.path), elsewhere]) {
    assert.equal(each.load(timers, { household, stream }).state, names);
    assertWhole({ log: each });
  }
  assert.equal(setIn(log).slice(0, -1), old);
  assert.is(setIn(log).at(-1).version, 3);

  const present = openAt(":memory:", Date.now);
  assert.throws(() => present.log.loadExport(log.export(household)), /does not know TimerSet version 3/);
  await present.close();
});

const SHELVES = "CREATE TABLE shelves (name TEXT)";
const formatOf = (path) => new Sqlite(path).pragma("user_version", { simple: true });

test("a migration first makes a backup that the version before can open, and runs once", async () => {
  const path = releasedLog();
  const before = openAt(path, Date.now);
  await before.call("timer_set", { label: "only in the journal so far", seconds: 60 });
  const events = Array.from(before.log.events.scan());

  const migrations = [...MIGRATIONS, SHELVES, "INSERT INTO shelves VALUES ('top')"];
  openLater(path, { migrations }).close();
  const log = openLater(path, { migrations });
  assert.equal(log.database.prepare("SELECT name FROM shelves").all(), [{ name: "top" }]);
  assert.equal([formatOf(path), Array.from(log.events.scan())], [migrations.length, events]);

  const file = `${path}.format-${MIGRATIONS.length}.backup`;
  assert.is(statSync(file).mode & 0o077, 0);
  const backup = openAt(file, Date.now);
  assert.equal(Array.from(backup.log.events.scan()), events);
  assertWhole(backup);
  await Promise.all([before.close(), backup.close()]);
});

test("a migration that fails part-way, or whose backup fails, changes nothing", () => {
  const [broken, blocked] = [releasedLog(), releasedLog()];
  assert.throws(() => openLater(broken, { migrations: [...MIGRATIONS, SHELVES, SHELVES] }), /already exists/);
  mkdirSync(`${blocked}.format-1.backup`);
  assert.throws(() => openLater(blocked, { migrations: [...MIGRATIONS, SHELVES] }), /not upgraded, as its backup/);
  for (const path of [broken, blocked]) {
    assert.is(formatOf(path), 1);
    assert.throws(() => new Sqlite(path).prepare("SELECT * FROM shelves"), /no such table/);
  }
});

test("a new file has nothing to back up", () => {
  const path = join(scratchFolder(), "potwatch.db");
  openLater(path, { migrations: [...MIGRATIONS, SHELVES] }).close();
  assert.equal([formatOf(path), existsSync(`${path}.format-0.backup`)], [MIGRATIONS.length + 1, false]);
});

test("an export is refused if a memo does not fit its operation, or an undo names no request", async () => {
  const [service, elsewhere] = [openAt(releasedLog(), Date.now), openAt(":memory:", Date.now)];
  const loading = (from, to) => () =>
    elsewhere.log.loadExport(Array.from(service.log.export("home"), (line) => line.replace(from, to)));
  assert.throws(loading('"changed":true', '"changed":"yes"'), /Line \d+: "memo" does not fit cook_/);
  assert.throws(loading('"data":{"request":"', "$&no-"), /takes back the request no-request-\d+, which does not stand/);
  assert.is(elsewhere.log.holdings("home").events, 0);
  await Promise.all([service.close(), elsewhere.close()]);
});

test("a stored memo that does not fit fails verify, and its retry, with the cause", async () => {
  const service = openAt(":memory:", Date.now);
  const draft = service.log.draft({ household: "home", requestId: "odd", at: 0 });
  await draft.commit({ operation: "create_task", inputHash: "hash", memo: { id: 7 } });
  assert.equal(service.log.verify().damage, ["The receipt of request odd is damaged."]);
  const refusal = await service
    .call("create_task", { title: "Pack", steps: ["Rug"], requestId: "odd" })
    .catch((e) => e);
  assert.equal([refusal.code, /receipt is damaged/.test(refusal.message)], ["STORAGE_FAILED", true]);
  await service.close();
});

test.run();
