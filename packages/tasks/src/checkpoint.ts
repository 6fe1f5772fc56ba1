import type { Task } from "./task.ts";

/** Where a person left off. */
export interface Checkpoint extends Pick<Task, "title" | "steps" | "status" | "completed" | "note"> {
  taskId: string;
  revision: number;
  nextStep: string | null;
  reminder: { deadline: string; expired: boolean } | null;
  updatedAt: string;
}

export function checkpointOf(task: Task, taskId: string, revision: number, now: number): Checkpoint {
  const { title, steps, status, completed, note, deadline } = task;
  return {
    taskId,
    revision,
    title,
    status,
    completed,
    steps,
    nextStep: status === "cancelled" ? null : (steps[completed] ?? null),
    note,
    reminder: deadline === null ? null : { deadline, expired: Date.parse(deadline) <= now },
    updatedAt: new Date(task.updatedAt).toISOString(),
  };
}
