import { Refused, type TaskEvent } from "@potwatch/events";
import { isUnfinished, type Task } from "./task.ts";

export type TaskReason =
  { why: "taskEnded"; status: Task["status"] } | { why: "taskPaused" | "noStepToReopen" | "reminderWithoutTime" };

const refused = (reason: TaskReason): Error => new Refused(reason);

export const TASK_ACTIONS = [
  "confirm_step",
  "pause",
  "resume",
  "start_timer",
  "cancel",
  "undo_step",
  "cancel_timer",
] as const;

export interface TaskCommand {
  action: (typeof TASK_ACTIONS)[number];
  note?: string;
  seconds?: number;
}

/** Whether a command that was given for the task as it was `seen` would now do something that was not meant. */
export function isOvertaken(seen: Task, task: Task, { action, note }: TaskCommand): boolean {
  const replacesNote = note !== undefined && seen.note !== task.note && note !== (task.note ?? "");
  const clearsReminder = action === "cancel_timer" && seen.deadline !== task.deadline;
  return seen.completed !== task.completed || replacesNote || clearsReminder;
}

export function decide(task: Task, { action, note, seconds }: TaskCommand, now: number): TaskEvent[] {
  if (!isUnfinished(task)) throw refused({ why: "taskEnded", status: task.status });
  const sameNote = note === undefined || note === (task.note ?? "");
  switch (action) {
    case "confirm_step":
      // Resuming is when the person hears their note, which confirming would wipe unread.
      if (task.status === "paused") throw refused({ why: "taskPaused" });
      return [{ type: "TaskStepConfirmed", step: task.completed, note }];
    case "undo_step":
      if (task.completed === 0) throw refused({ why: "noStepToReopen" });
      return [{ type: "TaskStepReopened", step: task.completed - 1, note }];
    case "pause":
      return task.status === "paused" && sameNote ? [] : [{ type: "TaskPaused", note }];
    case "resume":
      return task.status === "active" && sameNote ? [] : [{ type: "TaskResumed", note }];
    case "start_timer":
      if (seconds === undefined) throw refused({ why: "reminderWithoutTime" });
      return [{ type: "TaskReminderSet", seconds, deadline: new Date(now + seconds * 1000).toISOString(), note }];
    case "cancel_timer":
      return task.deadline === null && sameNote ? [] : [{ type: "TaskReminderCancelled", note }];
    case "cancel":
      return [{ type: "TaskCancelled", note }];
  }
}
