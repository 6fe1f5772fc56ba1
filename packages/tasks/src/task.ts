import type { Stamp, TaskEvent } from "@potwatch/events";

export const TASK_STATUSES = ["active", "paused", "completed", "cancelled"] as const;

export interface Task {
  title: string;
  steps: string[];
  status: (typeof TASK_STATUSES)[number];
  /** How many steps are confirmed. They are confirmed in order. */
  completed: number;
  /** The note and the reminder belong to the next step. */
  note: string | null;
  deadline: string | null;
  /** Milliseconds since 1970. */
  updatedAt: number;
}

export const initialTask: Task = {
  title: "",
  steps: [],
  status: "active",
  completed: 0,
  note: null,
  deadline: null,
  updatedAt: 0,
};

export function isUnfinished({ status }: Pick<Task, "status">): boolean {
  return status === "active" || status === "paused";
}

export function evolve(task: Task, event: TaskEvent, { at }: Stamp): Task {
  const noted = "note" in event && event.note !== undefined ? { note: event.note || null } : {};
  return { ...task, ...changes(task, event), ...noted, updatedAt: at };
}

function changes(task: Task, event: TaskEvent): Partial<Task> {
  switch (event.type) {
    case "TaskCreated":
      return { title: event.title, steps: event.steps };
    case "TaskStepConfirmed": {
      const completed = event.step + 1;
      return {
        completed,
        status: completed === task.steps.length ? "completed" : "active",
        note: null,
        deadline: null,
      };
    }
    case "TaskStepReopened":
      return { completed: event.step };
    case "TaskPaused":
      return { status: "paused" };
    case "TaskResumed":
      return { status: "active" };
    case "TaskReminderSet":
      return { deadline: event.deadline };
    case "TaskReminderCancelled":
      return { deadline: null };
    case "TaskCancelled":
      return { status: "cancelled", deadline: null };
  }
}
