export { briefing } from "./briefing.ts";
export { type Checkpoint, checkpointOf } from "./checkpoint.ts";
export { decide, isOvertaken, TASK_ACTIONS, type TaskReason } from "./decide.ts";
export { journalLine } from "./journal.ts";
export { pastedSteps } from "./pasted-steps.ts";
export { evolve, initialTask, isUnfinished, TASK_STATUSES, type Task } from "./task.ts";
