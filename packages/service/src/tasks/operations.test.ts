import { test } from "uvu";
import * as assert from "uvu/assert";
import { openTasks, taskAt, taskReminders } from "../index.ts";
import { testKitchen } from "../testing/kitchen.ts";

async function packing() {
  const kitchen = testKitchen();
  const { taskId } = await kitchen.call("create_task", { title: "Pack the bag", steps: ["Towel", "Goggles"] });
  const read = () => kitchen.call("get_checkpoint", { taskId });
  const next = async (action, more) => ({ taskId, expectedRevision: (await read()).revision, action, ...more });
  return {
    ...kitchen,
    taskId,
    read,
    act: async (action, more) => kitchen.call("update_task", await next(action, more)),
    refused: async (action, more) => (await kitchen.refusal("update_task", await next(action, more))).code,
    reminders: () => kitchen.service.log.rowsBetween(taskReminders, 0, Number.MAX_SAFE_INTEGER, 10),
  };
}

test("a reminder that runs out during a pause advances nothing", async () => {
  const { act, wait, inMinutes, reminders } = await packing();
  await act("confirm_step");
  const deadline = inMinutes(5);
  assert.match((await act("start_timer", { seconds: 300 })).speech, "in 5 minutes");
  assert.is(reminders()[0].at, Date.parse(deadline));
  await act("pause", { note: "They are in the car" });
  wait(60);
  const { status, completed, nextStep, note, reminder, speech } = await act("resume");
  assert.equal(
    { status, completed, nextStep, note, reminder },
    {
      status: "active",
      completed: 1,
      nextStep: "Goggles",
      note: "They are in the car",
      reminder: { deadline, expired: true },
    },
  );
  assert.match(speech, /Goggles.*in the car.*run out/);
});

test("a step's note and reminder end with it, and the last step completes the task", async () => {
  const { act, refused, reminders } = await packing();
  await act("start_timer", { seconds: 30, note: "In the dryer" });
  const second = await act("confirm_step");
  assert.equal([second.note, second.reminder, reminders()], [null, null, []]);
  const done = await act("confirm_step");
  assert.equal([done.status, done.completed, done.nextStep], ["completed", 2, null]);
  for (const action of ["confirm_step", "resume", "cancel"]) assert.is(await refused(action), "TASK_ENDED");
});

test("a double tap confirms one step", async () => {
  const { call, refusal, taskId, read } = await packing();
  const tap = { taskId, expectedRevision: 1, action: "confirm_step", requestId: "tap" };
  const first = await call("update_task", tap);
  assert.equal(await call("update_task", tap), { ...first, replayed: true });
  assert.is((await refusal("update_task", { ...tap, requestId: "other" })).code, "STALE_REVISION");
  assert.is((await read()).completed, 1);
});

test("what is already so writes nothing, and what makes no sense is refused", async () => {
  const { act, refused, refusal } = await packing();
  assert.is((await act("resume")).revision, 1);
  assert.is((await act("cancel_timer")).revision, 1);
  assert.is(await refused("undo_step"), "INVALID_INPUT");
  assert.is(await refused("start_timer"), "INVALID_INPUT");
  await act("pause", { note: "Doorbell" });
  assert.is((await act("pause")).revision, 2);
  assert.is((await act("pause", { note: "" })).note, null);
  assert.is(await refused("confirm_step"), "TASK_PAUSED");
  assert.is((await refusal("create_task", { title: "Nothing", steps: [" "] })).code, "INVALID_INPUT");
});

test("a confirmation and a reminder can each be taken back", async () => {
  const { act, reminders } = await packing();
  await act("confirm_step");
  assert.is((await act("undo_step")).nextStep, "Towel");
  assert.match((await act("start_timer", { seconds: 86_400 })).speech, "24 hours");
  assert.equal([(await act("cancel_timer")).reminder, reminders()], [null, []]);
});

test("a cancelled task rings no more, is listed last, and can be replayed", async () => {
  const { act, call, refusal, reminders, service, taskId, wait } = await packing();
  await call("create_task", { title: "Lock up", steps: ["Windows"] });
  await act("start_timer", { seconds: 60 });
  wait(2);
  await act("cancel");
  assert.equal(reminders(), []);
  assert.equal(
    (await call("list_tasks")).tasks.map(({ status }) => status),
    ["active", "cancelled"],
  );
  assert.is(openTasks(service.read("home")).length, 1);
  const then = taskAt(service.log, { household: "home", stream: taskId }, 2);
  assert.equal([then.status, then.reminder.expired], ["active", false]);
  assert.is((await refusal("get_checkpoint", { taskId, householdId: "next-door" })).code, "NOT_FOUND");
});

test("the longest step leaves room to say the note", async () => {
  const { call } = testKitchen();
  const { taskId } = await call("create_task", { title: "Long", steps: ["word ".repeat(150)] });
  const { speech } = await call("update_task", { taskId, expectedRevision: 1, action: "pause", note: "Keys!" });
  assert.match(speech, /… Your note: Keys!$/);
});

test.run();
