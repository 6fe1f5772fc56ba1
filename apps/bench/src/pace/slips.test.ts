import { openService } from "@potwatch/service";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { follow } from "./follow.ts";

const MINUTE_MS = 60_000;
const serveAt = "2027-03-05T19:00:00Z";
const toTheSecond = ({ handsOnSeconds }) => handsOnSeconds * 1000;

async function cooked(dishes, habits) {
  const time = { now: Date.parse("2027-03-05T14:00:00Z") };
  const service = openService({ databasePath: ":memory:", clock: () => time.now, settings: { timeZone: "UTC" } });
  const planned = await service.call("cook_plan", { dishes, serveAt });
  const evening = await follow({ service, time }, planned, { handsMs: toTheSecond, ...habits });
  await service.close();
  return { ...evening, planned, lateMinutes: Math.max(0, time.now - Date.parse(serveAt)) / MINUTE_MS };
}

test("a bake that is started on time after a long gap costs the next tray nothing", async () => {
  const { lateMinutes, planned, began } = await cooked(["saag-paneer", "potato-wedges", "sage-onion-stuffing"]);
  assert.is(lateMinutes, 0);
  const wedges = planned.steps.find(({ id }) => id === "potato-wedges/roast");
  assert.ok(began.get(wedges.id) <= Date.parse(wedges.start));
});

test("one tap out of turn, wherever it comes, leaves dinner on time and the cook at work", async () => {
  const dishes = ["spanish-tortilla", "mashed-potatoes", "sage-onion-stuffing"];
  let strays = 0;
  for (let turn = 4; turn < 12; turn++) {
    let strayed = false;
    const instead = (at, [, second]) => {
      strayed ||= at === turn && second !== undefined;
      return at === turn ? second : undefined;
    };
    const { lateMinutes, idleMs } = await cooked(dishes, { instead });
    if (strayed) strays++;
    assert.ok(lateMinutes <= 3, `at turn ${turn}, ${lateMinutes} minutes late`);
    assert.ok(idleMs <= 3 * MINUTE_MS, `at turn ${turn}, idle for ${idleMs / MINUTE_MS} minutes`);
  }
  assert.ok(strays >= 4, `the cook strayed only ${strays} times`);
});

test.run();
