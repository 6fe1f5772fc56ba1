import { setTimeout } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratchFile } from "../../../log/src/testing/jars.ts";
import { testKitchen } from "../testing/kitchen.ts";

async function heard(list, count) {
  for (let waits = 0; list.length < count && waits < 1000; waits++) await setTimeout(10);
  return list;
}

const named = (list) => (changed) => list.push(...changed.map(({ stream }) => stream));

test("a follower hears of what this process and another write from now on, until it stops", async () => {
  const databasePath = scratchFile();
  const [here, there] = [testKitchen({ databasePath }), testKitchen({ databasePath })];
  await there.call("prefs_set", { servings: 1, householdId: "earlier" });
  const [brief, steady] = [[], []];
  const stop = here.service.follow(named(brief));
  here.service.follow(named(steady));
  await here.call("prefs_set", { servings: 2 });
  await heard(brief, 1);
  stop();
  await there.call("prefs_set", { servings: 3, householdId: "next door" });
  assert.equal(await heard(steady, 2), ["prefs:home", "prefs:next door"]);
  assert.equal(brief, ["prefs:home"]);
  await Promise.all([here.service.close(), there.service.close()]);
});

test("one follower's failure is reported, and the others still hear", async () => {
  const [errors, streams] = [[], []];
  const { service, call } = testKitchen({ onError: (error) => errors.push(error.message) });
  service.follow(() => assert.unreachable("a page went away"));
  service.follow(named(streams));
  await call("prefs_set", { servings: 2 });
  assert.equal([await heard(streams, 1), errors], [["prefs:home"], ["a page went away"]]);
  await service.close();
});

test.run();
