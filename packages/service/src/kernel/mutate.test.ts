import { Refusal } from "@potwatch/events";
import { pantryStream } from "@potwatch/household";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { z } from "zod";
import { taskKind, taskList } from "../tasks/stream.ts";
import { testKitchen } from "../testing/kitchen.ts";
import { mutation } from "./operation.ts";

const PACK = { title: "Pack", steps: ["Tent", "Stove", "Map"] };
const rice = (quantity) => ({ items: [{ name: "rice", quantity, unit: "g" }] });

const experiment = (parts) =>
  mutation({
    name: "experiment",
    input: {},
    output: { memo: z.unknown() },
    memo: z.unknown(),
    answer: (_read, _input, memo) => ({ memo, speech: "Done." }),
    ...parts,
  });

const outcome = (promise) => promise.catch((error) => error);

test("a retry gets the first answer, as things stood and at the time it was, and appends nothing", async () => {
  const { call, service, wait } = testKitchen();
  const { taskId } = await call("create_task", PACK);
  const timer = { taskId, expectedRevision: 1, action: "start_timer", seconds: 60, requestId: "tap" };
  const first = await call("update_task", timer);
  wait(10);
  await call("update_task", { taskId, expectedRevision: 2, action: "confirm_step" });

  const reordered = Object.fromEntries(Object.entries({ ...timer, note: null }).reverse());
  assert.equal(await call("update_task", reordered), { ...first, replayed: true });
  assert.equal([first.replayed, first.reminder.expired], [false, false]);
  assert.is(service.log.events.lastPosition(), 3);
});

test("a request ID cannot be used for other input or another tool, but another household may have it", async () => {
  const { call, refusal } = testKitchen();
  await call("pantry_upsert", { ...rice(1), requestId: "tap" });
  assert.is((await refusal("pantry_upsert", { ...rice(2), requestId: "tap" })).code, "REQUEST_ID_REUSED");
  assert.is((await refusal("create_task", { ...PACK, requestId: "tap" })).code, "REQUEST_ID_REUSED");
  assert.not((await call("pantry_upsert", { ...rice(2), requestId: "tap", householdId: "next door" })).replayed);
});

test("a request without an ID is given one, by which it can be retried", async () => {
  const { call } = testKitchen();
  const { requestId, taskId } = await call("create_task", PACK);
  assert.is((await call("create_task", { ...PACK, requestId })).taskId, taskId);
});

test("a refusal leaves no receipt, so the same ID serves for the corrected request", async () => {
  const { call, refusal } = testKitchen();
  const { taskId } = await call("create_task", PACK);
  const confirm = { taskId, action: "confirm_step", requestId: "tap" };
  const { code, details } = await refusal("update_task", { ...confirm, expectedRevision: 7 });
  assert.equal([code, details], ["STALE_REVISION", { revision: 1 }]);
  assert.is((await call("update_task", { ...confirm, expectedRevision: 1 })).completed, 1);
});

test("a command already satisfied leaves a receipt, so that its late twin undoes nothing", async () => {
  const { call, service } = testKitchen();
  await call("prefs_set", { servings: 2 });
  await call("prefs_set", { servings: 2, requestId: "again" });
  assert.is(service.log.events.lastPosition(), 1);
  await call("prefs_set", { servings: 5 });
  await call("prefs_set", { servings: 2, requestId: "again" });
  assert.is((await call("prefs_get")).prefs.servings, 5);
});

test("a double tap acts once, and both taps get the answer", async () => {
  const { call } = testKitchen();
  const { taskId } = await call("create_task", PACK);
  const tap = () => call("update_task", { taskId, expectedRevision: 1, action: "confirm_step", requestId: "tap" });
  const answers = await Promise.all([tap(), tap(), tap()]);
  assert.equal(answers.map(({ completed, replayed }) => `${completed} ${replayed}`).sort(), [
    "1 false",
    "1 true",
    "1 true",
  ]);
});

test("of two devices that confirm the same step, one is told that it is stale", async () => {
  const { call } = testKitchen();
  const { taskId } = await call("create_task", PACK);
  const tap = () => outcome(call("update_task", { taskId, expectedRevision: 1, action: "confirm_step" }));
  const [one, two] = await Promise.all([tap(), tap()]);
  assert.equal([one.completed, two.code], [1, "STALE_REVISION"]);
});

test("sixty requests for one stream at once all get through", async () => {
  const { call } = testKitchen();
  const add = () => call("pantry_change", { add: rice(10).items });
  await Promise.all(Array.from({ length: 60 }, add));
  assert.is((await call("pantry_query")).items[0].quantity, 600);
});

test("a request is decided again when what it read changes, but calls the outside only once", async () => {
  const { call, service } = testKitchen();
  let fetches = 0;
  const slow = experiment({
    fetch: async () => ++fetches,
    async decide(write) {
      const seen = [write.load(pantryStream).revision, write.rows(taskList).length];
      if (write.conflicts === 0) await call("pantry_upsert", rice(1));
      if (write.conflicts === 1) await call("create_task", PACK);
      return [...seen, write.conflicts];
    },
  });
  assert.equal((await service.run(slow, { requestId: "slow" })).memo, [1, 1, 2]);
  assert.ok((await service.run(slow, { requestId: "slow" })).replayed);
  assert.is(fetches, 1);
});

test("a request that loses every race is refused in the end, with nothing of it stored", async () => {
  const { call, service } = testKitchen();
  const unlucky = experiment({ decide: (write) => call("pantry_upsert", rice(write.load(pantryStream).revision + 1)) });
  assert.is((await outcome(service.run(unlucky, { requestId: "unlucky" }))).code, "BUSY");
  assert.is(service.log.receipt("home", "unlucky"), undefined);
});

test("a request that fails after its first event, or while it is answered, stores nothing", async () => {
  const { service } = testKitchen();
  const create = (write) => void write.append(taskKind, [{ type: "TaskCreated", ...PACK }], "task-1");
  const fail = () => {
    throw new Refusal("NO", "Not after all.");
  };
  for (const parts of [{ decide: (write) => fail(create(write)) }, { decide: create, answer: fail }]) {
    assert.is((await outcome(service.run(experiment(parts), {}))).code, "NO");
  }
  assert.equal(service.log.holdings("home"), { household: "home", events: 0, receipts: 0 });
});

test("a commit that fails is not acknowledged, names the cause, and can be sent again", async () => {
  const { call, refusal, service } = testKitchen();
  const request = { ...PACK, requestId: "tap" };
  service.log.database.pragma("query_only = ON");
  const { code, message } = await refusal("create_task", request);
  assert.is(code, "STORAGE_FAILED");
  assert.match(message, "Nothing was changed. The database is read-only");
  service.log.database.pragma("query_only = OFF");
  assert.not((await call("create_task", request)).replayed);
});

test("a caller bound to a household reaches no other, by its id or by a stream's", async () => {
  const { call, refusal, service } = testKitchen();
  const { taskId } = await call("create_task", PACK);
  await call("pantry_upsert", rice(1));
  const guest = { household: "guest" };
  assert.equal((await service.call("pantry_query", { householdId: "home" }, guest)).items, []);
  assert.is((await outcome(service.call("get_checkpoint", { taskId, householdId: "home" }, guest))).code, "NOT_FOUND");
  assert.is((await refusal("get_checkpoint", { taskId: "pantry:home" })).code, "NOT_FOUND");
  assert.is((await refusal("no_such_tool")).code, "NOT_FOUND");
});

test.run();
