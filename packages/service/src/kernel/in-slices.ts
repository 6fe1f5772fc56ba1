import { setImmediate } from "node:timers/promises";
import type { Work } from "@potwatch/household";

const SLICE_MS = 4;
/** A request that keeps losing the race to quicker ones stops making way for them. */
const MOST_CONFLICTS = 3;

/** Lets the requests that are waiting go first. */
export async function makeWay(conflicts: number): Promise<void> {
  if (conflicts < MOST_CONFLICTS) await setImmediate();
}

/** Does long work on this thread, and lets other requests in as it goes. */
export async function inSlices<Result>(work: Work<Result>, conflicts = 0): Promise<Result> {
  for (let until = performance.now() + SLICE_MS; ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < until) continue;
    await makeWay(conflicts);
    until = performance.now() + SLICE_MS;
  }
}
