import { overlap } from "../kitchen.ts";
import { type Draft, handsOn, type Schedule } from "../schedule.ts";
import type { Model } from "../search/model.ts";
import { type Pool, quietPool } from "../search/pools.ts";
import { type Attempt, Sequencer } from "../search/sequencer.ts";
import { needsHands, type Task } from "../tasks.ts";

/** A step of a later course, and the offset of a course that it could disturb. */
export interface Intrusion {
  task: Task;
  offsetSeconds: number;
}

/** Every way in which the plan could call a cook from the table. */
export function possibleIntrusions({ menu, tasks }: Model): Intrusion[] {
  if (!menu.courseQuietSeconds) return [];
  return [...new Set(tasks.map((task) => task.offsetSeconds))].flatMap((offsetSeconds) =>
    tasks
      .filter((task) => !task.past && needsHands(task) && task.offsetSeconds > offsetSeconds)
      .map((task) => ({ task, offsetSeconds })),
  );
}

export function intrudes({ menu }: Model, draft: Draft, { task, offsetSeconds }: Intrusion): boolean {
  const from = draft.serveAt + offsetSeconds;
  const quiet = { from, until: from + (menu.courseQuietSeconds ?? 0) };
  return handsOn(draft, task).some((span) => overlap(quiet, span));
}

/** The nearest plan to `schedule` that costs no more and has none of these intrusions, if one is found. */
export function without(
  intrusions: Intrusion[],
  { model, pools }: Sequencer,
  schedule: Schedule,
  attempt: Pick<Attempt, "free" | "work" | "wish">,
): Schedule | null {
  const quiet = [...new Set(intrusions.map((each) => each.offsetSeconds))].map((offset): Pool => {
    const tasks = intrusions.flatMap(({ task, offsetSeconds }) => (offsetSeconds === offset ? task : []));
    return quietPool(model, offset, model.menu.courseQuietSeconds ?? 0, tasks);
  });
  return new Sequencer(model, [...pools, ...quiet]).solve({ ...attempt, guide: schedule, limit: schedule.cost });
}

/** Clears the start of each course of all the hands-on work that can go elsewhere for nothing, the longest first. */
export function quietened(
  sequencer: Sequencer,
  first: Schedule,
  attempt: Pick<Attempt, "free" | "work" | "wish">,
  attempts: number,
): Schedule {
  const { model } = sequencer;
  const possible = possibleIntrusions(model);
  const present = possible.filter((each) => intrudes(model, first, each));
  if (present.length === 0) return first;
  const whole = without(possible, sequencer, first, attempt);
  if (whole) return whole;
  let schedule = first;
  let left = attempts;
  for (const next of present.sort((a, b) => b.task.handsSeconds - a.task.handsSeconds)) {
    if (!intrudes(model, schedule, next) || left-- <= 0) continue;
    const avoided = possible.filter((each) => each === next || !intrudes(model, schedule, each));
    schedule = without(avoided, sequencer, schedule, attempt) ?? schedule;
  }
  return schedule;
}
