import { z } from "zod";
import { type EventOf, event, instant } from "./stream-events.ts";

const note = z.string().optional().describe("What the person wants to be told on coming back. Empty clears it.");

/** An everyday checklist. */
export const taskEvents = {
  TaskCreated: event(1, "A checklist was made.", { title: z.string(), steps: z.array(z.string()) }),
  TaskStepConfirmed: event(
    1,
    "The person said that a step was done. Its note and reminder end with it, and the last step completes the task.",
    {
      step: z.int().describe("Counted from 0."),
      note,
    },
  ),
  TaskStepReopened: event(1, "The last confirmation was taken back.", { step: z.int(), note }),
  TaskPaused: event(1, "The task was put aside, or its note was changed while it was.", { note }),
  TaskResumed: event(1, "The person came back to the task.", { note }),
  TaskReminderSet: event(1, "A reminder was set, in place of any earlier one.", {
    seconds: z.int(),
    deadline: instant,
    note,
  }),
  TaskReminderCancelled: event(1, "The reminder was cancelled or dismissed.", { note }),
  TaskCancelled: event(1, "The task was given up.", { note }),
};

export type TaskEvent = EventOf<typeof taskEvents>;
