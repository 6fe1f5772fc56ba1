import type { TaskEvent } from "@potwatch/events";
import { counted } from "@potwatch/words";
import { spokenLength } from "./briefing.ts";
import type { Task } from "./task.ts";

function happening(event: TaskEvent, { steps }: Task): string {
  switch (event.type) {
    case "TaskCreated":
      return `Made, with ${counted(steps.length, "step")}.`;
    case "TaskStepConfirmed":
      return `Completed “${steps[event.step]}”.`;
    case "TaskStepReopened":
      return `Took back “${steps[event.step]}”.`;
    case "TaskPaused":
      return "Paused.";
    case "TaskResumed":
      return "Resumed.";
    case "TaskReminderSet":
      return `Set a reminder for ${spokenLength(event.seconds)}.`;
    case "TaskReminderCancelled":
      return "Cleared the reminder.";
    case "TaskCancelled":
      return "Cancelled.";
  }
}

/** One event as a line of the task's history. */
export function journalLine(event: TaskEvent, task: Task): string {
  const note = "note" in event && event.note ? ` Note: ${event.note}` : "";
  return happening(event, task) + note;
}
