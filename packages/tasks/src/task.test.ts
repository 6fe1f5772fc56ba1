import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  briefing,
  checkpointOf,
  decide,
  evolve,
  initialTask,
  isUnfinished,
  journalLine,
  TASK_ACTIONS,
} from "./index.ts";

const NOON = Date.parse("2027-03-05T12:00:00Z");
const MINUTE = 60_000;
const created = { type: "TaskCreated", title: "Leave the house", steps: ["Windows", "Cat", "Keys"] };

const fold = (task, events) => events.reduce((state, event) => evolve(state, event, { at: NOON }), task);
const act = (task, command) => fold(task, decide(task, command, NOON));
const given = (...commands) => commands.reduce(act, fold(initialTask, [created]));
const seen = (task, minutesLater) => checkpointOf(task, "task-1", 1, NOON + minutesLater * MINUTE);
const told = (task, minutesLater = 0) => briefing(seen(task, minutesLater), NOON + minutesLater * MINUTE).join(" ");

test("time expires a reminder and does nothing else", () => {
  const task = given(
    { action: "confirm_step" },
    { action: "start_timer", seconds: 60 },
    { action: "pause", note: "Under the bed" },
  );
  assert.equal(seen(task, 600), { ...seen(task, 0), reminder: { ...seen(task, 0).reminder, expired: true } });
  assert.is(
    told(task),
    "Leave the house is paused at step 2 of 3: Cat. Your note: Under the bed. The reminder is in a minute.",
  );
  assert.match(told(task, 1), "has run out, and the step still waits");
});

test("a task that has ended says how, and has no next step", () => {
  const confirm = { action: "confirm_step" };
  assert.is(told(given(confirm, confirm, confirm)), "Leave the house is finished: every step is done.");
  assert.is(told(given(confirm, { action: "cancel" })), "Leave the house is cancelled, with 1 of 3 steps done.");
});

test("every event has a line in the history", () => {
  const commands = ["confirm_step", "undo_step", "pause", "resume", "start_timer", "cancel_timer", "cancel"];
  let task = given();
  const lines = commands.map((action) => {
    const [event] = decide(task, { action, seconds: 600, note: action === "pause" ? "Phone" : undefined }, NOON);
    task = fold(task, [event]);
    return journalLine(event, task);
  });
  assert.equal(
    [journalLine(created, task), ...lines],
    [
      "Made, with 3 steps.",
      "Completed “Windows”.",
      "Took back “Windows”.",
      "Paused. Note: Phone",
      "Resumed.",
      "Set a reminder for 10 minutes.",
      "Cleared the reminder.",
      "Cancelled.",
    ],
  );
});

test("whatever is asked, only a confirmation advances, an ended task refuses, and asking twice for a state writes once", () => {
  const command = fc.record({
    action: fc.constantFrom(...TASK_ACTIONS),
    note: fc.constantFrom(undefined, "", "Upstairs"),
    seconds: fc.constant(60),
  });
  const holds = (commands) => {
    let task = given();
    for (const next of commands) {
      const isRefused =
        !isUnfinished(task) ||
        (next.action === "confirm_step" && task.status === "paused") ||
        (next.action === "undo_step" && task.completed === 0);
      if (isRefused) {
        assert.throws(
          () => act(task, next),
          (error) => typeof error.reason?.why === "string",
        );
        continue;
      }
      const before = task;
      task = act(task, next);
      assert.is(task.completed - before.completed, { confirm_step: 1, undo_step: -1 }[next.action] ?? 0);
      assert.is(task.status === "completed", task.completed === 3);
      if (["pause", "resume", "cancel_timer"].includes(next.action)) assert.equal(decide(task, next, NOON), []);
    }
  };
  fc.assert(fc.property(fc.array(command, { maxLength: 15 }), holds), { seed: 6, numRuns: 300 });
});

test.run();
