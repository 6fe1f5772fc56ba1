import type { Menu } from "../menu.ts";
import { type Draft, startOf } from "../schedule.ts";
import type { Task } from "../tasks.ts";

/** A bad slip, in standard deviations. */
const BAD_SLIP = 3;
/** Food is none the worse for waiting this much too long. */
const HARMLESS_SECONDS = 120;

/** What a bad slip would cost this plan. `handled` are the steps that need hands, in the draft's order. */
export function secondsAtRisk({ slips, kitchen: { cooks } }: Menu, handled: Task[], draft: Draft): number {
  if (!slips || cooks === 0) return 0;
  const slipOf = (squares: number): number => (BAD_SLIP * slips.step * Math.sqrt(squares)) / cooks;
  return late(handled, draft, cooks, slipOf) + waiting(handled, draft, cooks, slipOf);
}

/** From the sum of the squares of some handwork's seconds. */
type SlipOf = (squares: number) => number;

/** Handwork after which there is no lull to catch up in. So what keeps goes early, and what cannot wait goes last. */
function late(handled: Task[], draft: Draft, cooks: number, slipOf: SlipOf): number {
  let [hands, squares, worst] = [0, 0, 0];
  for (let place = handled.length - 1; place >= 0; place--) {
    const task = handled[place] as Task;
    hands += task.handsSeconds + task.handsEndSeconds;
    if (!task.step.maySlip) continue;
    squares += task.handsSeconds ** 2;
    const lull = Math.max(0, draft.serveAt + task.offsetSeconds - startOf(draft, task) - hands / cooks);
    worst = Math.max(worst, slipOf(squares) - lull);
  }
  return worst;
}

/** Handwork that is squeezed in between a step and one that must soon follow it. */
function waiting(handled: Task[], draft: Draft, cooks: number, slipOf: SlipOf): number {
  let seconds = 0;
  handled.forEach((task, place) => {
    for (const { earlier, limitSeconds } of task.after) {
      if (limitSeconds === null) continue;
      let [hands, squares] = [0, 0];
      for (let at = place - 1; at >= 0 && startOf(draft, handled[at] as Task) > startOf(draft, earlier); at--) {
        const { handsSeconds, step } = handled[at] as Task;
        hands += handsSeconds;
        if (step.maySlip) squares += handsSeconds ** 2;
      }
      const room = Math.max(0, earlier.seconds - earlier.handsSeconds + limitSeconds - hands / cooks);
      seconds += Math.max(0, slipOf(squares) - room - HARMLESS_SECONDS);
    }
  });
  return seconds;
}
