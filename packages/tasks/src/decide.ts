import { Refusal, type TaskEvent } from "@potwatch/events";
import { isOpen, type Task } from "./task.ts";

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

export function decide(task: Task, { action, note, seconds }: TaskCommand, now: number): TaskEvent[] {
  if (!isOpen(task)) {
    throw new Refusal("TASK_ENDED", `This task is ${task.status}, and takes no more changes. Create a new one.`);
  }
  const sameNote = note === undefined || note === (task.note ?? "");
  switch (action) {
    case "confirm_step":
      // Resuming is when the person hears their note, which confirming would wipe unread.
      if (task.status === "paused") {
        throw new Refusal("TASK_PAUSED", "This task is paused. Resume it, then confirm the step.");
      }
      return [{ type: "TaskStepConfirmed", step: task.completed, note }];
    case "undo_step":
      if (task.completed === 0) throw new Refusal("INVALID_INPUT", "No step is confirmed, so there is none to undo.");
      return [{ type: "TaskStepReopened", step: task.completed - 1, note }];
    case "pause":
      return task.status === "paused" && sameNote ? [] : [{ type: "TaskPaused", note }];
    case "resume":
      return task.status === "active" && sameNote ? [] : [{ type: "TaskResumed", note }];
    case "start_timer":
      if (seconds === undefined) throw new Refusal("INVALID_INPUT", "Give seconds: how long until the reminder.");
      return [{ type: "TaskReminderSet", seconds, deadline: new Date(now + seconds * 1000).toISOString(), note }];
    case "cancel_timer":
      return task.deadline === null && sameNote ? [] : [{ type: "TaskReminderCancelled", note }];
    case "cancel":
      return [{ type: "TaskCancelled", note }];
  }
}
