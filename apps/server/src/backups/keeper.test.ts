import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { openService } from "@potwatch/service";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratchDatabase } from "../testing/server.ts";
import { copyName, markOf } from "./copies.ts";
import { backupKeeper } from "./keeper.ts";

const HOUR_MS = 3600_000;
const services = [];
test.after.each(() => Promise.all(services.splice(0).map((service) => service.close())));

/** A server whose clock the test moves, and whose way of copying it can spoil. */
function server({ databasePath = scratchDatabase(), folder = join(dirname(databasePath), "backups"), ...rest } = {}) {
  const world = { now: new Date(2027, 2, 5, 18).getTime(), tries: 0, before: async () => {} };
  const service = openService({ databasePath });
  services.push(service);
  const keeper = backupKeeper(
    { log: service.log, clock: () => world.now },
    { folder, keep: 3, daily: true, ...rest },
    async (file, signal) => {
      world.tries++;
      mkdirSync(folder, { recursive: true });
      await world.before(file, signal);
      writeFileSync(file, "a copy");
    },
  );
  return Object.assign(world, {
    keeper,
    folder,
    databasePath,
    log: service.log,
    after(hours) {
      world.now += hours * HOUR_MS;
      return keeper.backUpIfDue();
    },
    kept: async () => (await keeper.status()).copies.map(({ kind, at }) => `${kind} ${new Date(at).getDate()}`),
  });
}

test("each day that it runs gets one copy, at whatever hour, and the last few are kept", async () => {
  const home = server();
  for (const hours of [0, 1, 22, 1, 72, 20]) await home.after(hours);
  assert.equal(await home.kept(), ["daily 10", "daily 9", "daily 6"]);
  assert.is(home.tries, 4);
});

test("the button pushes out no day, and its copies go when the days have passed them", async () => {
  const home = server({ keep: 2 });
  await home.after(0);
  for (let press = 0; press < 4; press++) await home.after(0.1).then(home.keeper.backUpNow);
  assert.equal(await home.kept(), ["manual 5", "manual 5", "daily 5"]);
  for (const hours of [24, 24]) await home.after(hours);
  assert.equal(await home.kept(), ["daily 7", "daily 6"]);
});

test("turned off, it copies only when asked", async () => {
  const home = server({ daily: false });
  await home.after(48);
  assert.not.ok(existsSync(home.folder));
  assert.is(await home.keeper.backUpNow(), "made");
});

test("a failure deletes no copy, leaves no part of one, is told, and is tried again in an hour", async () => {
  const home = server({ keep: 1 });
  await home.after(0);
  const good = readdirSync(home.folder);
  home.before = async (file) => {
    writeFileSync(`${file}.partial-12.tmp`, "half");
    throw new Error("The disk is full.");
  };
  for (const hours of [24, 0.5]) await home.after(hours);
  assert.equal([readdirSync(home.folder), home.tries], [good, 2]);
  assert.is((await home.keeper.status()).failure.message, "The disk is full.");
  home.before = async () => {};
  await home.after(0.5);
  assert.equal([await home.kept(), (await home.keeper.status()).failure], [["daily 6"], undefined]);
});

test("a file that has taken the database's place is not copied over its backups", async () => {
  const home = server({ keep: 1 });
  await home.keeper.backUpNow();
  const good = readdirSync(home.folder);
  renameSync(home.databasePath, `${home.databasePath}.moved`);
  writeFileSync(home.databasePath, "");
  home.now += HOUR_MS;
  assert.equal([await home.keeper.backUpNow(), readdirSync(home.folder)], ["failed", good]);
  assert.match((await home.keeper.status()).failure.message, "moved, replaced or deleted");
});

test("nothing that is not its own is deleted: nor another database's copies, nor a lost one's", async () => {
  const home = server({ keep: 1 });
  const other = server({ keep: 1, folder: home.folder });
  await other.after(0);
  const alike = copyName(markOf(home.log, true), "daily", 0);
  for (const name of ["friday.db", `${alike}.saved`, `old ${alike}`, "friday.db.partial-1.tmp"]) {
    writeFileSync(join(home.folder, name), "mine");
  }
  mkdirSync(join(home.folder, alike));
  await home.after(0);
  home.log.database.exec("DROP TABLE backup_series");
  const strangers = readdirSync(home.folder);
  for (const hours of [24, 24]) await home.after(hours);
  const left = readdirSync(home.folder);
  assert.equal([strangers.every((name) => left.includes(name)), left.length], [true, strangers.length + 1]);
});

test("a clock that is years behind costs no copy", async () => {
  const home = server({ keep: 1 });
  await home.after(0);
  await home.after(-10_000);
  assert.is((await home.kept()).length, 2);
});

test("two servers on one database make one copy a day, and one at a time", async () => {
  const one = server();
  const other = server({ databasePath: one.databasePath });
  let meanwhile = [];
  one.before = async () => {
    meanwhile = [await other.keeper.backUpNow(), await one.keeper.backUpNow()];
  };
  await one.after(0);
  await other.after(1);
  assert.equal([meanwhile, other.tries, await other.kept()], [["busy", "busy"], 0, ["daily 5"]]);
});

test("stopping ends a backup that is under way", async () => {
  const home = server();
  let stopped = null;
  home.before = async (_file, signal) => {
    stopped = home.keeper.stop();
    signal.throwIfAborted();
  };
  await home.after(0);
  await stopped;
  assert.equal([await home.kept(), await home.keeper.backUpNow()], [[], "busy"]);
});

test.run();
