import type { TaskEvent } from "@potwatch/events";
import type { Folded, Projection, StreamKind } from "@potwatch/log";
import { evolve, initialTask, type Task } from "@potwatch/tasks";

export const taskKind: StreamKind<Task, TaskEvent> = { kind: "task", initial: initialTask, evolve };

export const taskList: Projection<Folded<Task>, Task, TaskEvent> = {
  name: "tasks",
  version: 1,
  of: taskKind,
  rows: (state, revision) => [{ key: "", value: { state, revision } }],
};

/** A row for each reminder that is set, found by its deadline. Its stream is the task's id. */
export const taskReminders: Projection<{ title: string; nextStep: string }, Task, TaskEvent> = {
  name: "task_reminders",
  version: 1,
  of: taskKind,
  rows: ({ title, steps, completed, deadline }) =>
    deadline === null
      ? []
      : [{ key: "", at: Date.parse(deadline), value: { title, nextStep: steps[completed] ?? "" } }],
};
