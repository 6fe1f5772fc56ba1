import type { Checkpoint } from "@potwatch/service";
import type { FC } from "hono/jsx";
import { Check } from "lucide";
import { Icon } from "../kit/index.ts";

const STATUSES = {
  active: ["info", "In progress"],
  paused: ["warn", "Paused"],
  completed: ["good", "Finished"],
  cancelled: ["", "Cancelled"],
} as const;

export const taskAddress = (taskId: string): string => `/tasks/${encodeURIComponent(taskId)}`;

export const progressOf = ({ completed, steps }: Checkpoint): string => `${completed} of ${steps.length} done`;

export const Status: FC<{ of: Checkpoint }> = ({ of }) => (
  <span class={`chip ${STATUSES[of.status][0]}`}>{STATUSES[of.status][1]}</span>
);

export const Steps: FC<{ of: Checkpoint }> = ({ of: { steps, completed, nextStep } }) => (
  <ol class="list card task-steps" aria-label="Steps">
    {steps.map((text, at) => (
      <li class={at < completed ? "done" : undefined} aria-current={at === completed && nextStep ? "step" : undefined}>
        <span class="task-mark">{at < completed ? <Icon of={Check} /> : at + 1}</span>
        <span class="grow">
          {text}
          {at < completed && <span class="unseen"> (done)</span>}
        </span>
      </li>
    ))}
  </ol>
);
