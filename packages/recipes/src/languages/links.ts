import type { Link } from "@potwatch/scheduler";
import { idOf } from "../graph/step.ts";
import type { Sentence } from "./sentences.ts";
import { jobsIn, type Stage, says } from "./stages.ts";
import { heatedIn } from "./step.ts";
import { isInOven } from "./stove.ts";

const AT_ONCE_SECONDS = 60;
const HOT_FOOD_SECONDS = 600;
const RISEN_DOUGH_SECONDS = 1800;

export interface Order {
  after: Link[];
  /** It is done during the wait before it. */
  overlaps: boolean;
}

function cooksOn(earlier: Stage, later: Stage): boolean {
  const [before, now] = [heatedIn(earlier), heatedIn(later)];
  if (!before?.place || !now) return false;
  const start = [...later.lead, ...later.waits];
  if ([...earlier.tail, ...start].some((job) => says([job], "takeOff") || says([job], "drain"))) return false;
  if (isInOven(before.place)) return isInOven(now.place) && !says(start, "ovenware");
  if (before.place !== now.place) return false;
  const takesPan =
    start.some(({ verb }) => verb === "warm") ||
    says(start, "meanwhile") ||
    (says(start, "pan") && !says(start, "add"));
  return !takesPan && !(before.verb === "boil" && now.heat === "fry");
}

/** How soon the later stage must follow. */
function waitBetween(earlier: Stage, later: Stage): Omit<Link, "step"> {
  if (earlier.waits[0]?.verb === "rise") return { withinSeconds: RISEN_DOUGH_SECONDS };
  const place = heatedIn(earlier)?.place;
  if (!place) return {};
  const isDrained = !says(earlier.tail, "drain") && says(later.lead.slice(0, 2), "drain");
  return { withinSeconds: isDrained ? AT_ONCE_SECONDS : HOT_FOOD_SECONDS };
}

/** Handwork between boiling and draining must be done while the pot boils. */
function goesBeside(wait: Stage | undefined, stage: Stage, next: Stage | undefined): boolean {
  if (!wait?.waits.length || says(stage.lead, "drain")) return false;
  const isBeforeDraining =
    heatedIn(wait)?.verb === "boil" && !says(wait.tail, "drain") && says(next?.lead.slice(0, 1) ?? [], "drain");
  return (
    says(jobsIn(stage).slice(0, 1), "meanwhile") || (isBeforeDraining && stage.waits.length === 0 && !heatedIn(stage))
  );
}

/** Each stage follows the last. A sentence with "meanwhile" goes beside the wait before it, and the next follows both. */
export function orderOf(stages: readonly Stage[]): Order[] {
  const orders: Order[] = [];
  let beside: { wait: number; sentence?: Sentence } | undefined;
  stages.forEach((stage, at) => {
    const link = (index: number, mayHold: boolean): Link[] => {
      const earlier = stages[index];
      if (!earlier) return [];
      return [
        {
          step: idOf(index),
          ...(mayHold && cooksOn(earlier, stage) ? { continues: true } : waitBetween(earlier, stage)),
        },
      ];
    };
    const [first] = jobsIn(stage);
    const sentence = first?.clause.sentence;
    if (beside && beside.sentence === sentence) {
      orders.push({ after: link(at - 1, true), overlaps: true });
    } else if (beside) {
      orders.push({ after: [...link(beside.wait, false), ...link(at - 1, false)], overlaps: false });
      beside = undefined;
    } else if (goesBeside(stages[at - 1], stage, stages[at + 1])) {
      beside = { wait: at - 1, sentence: jobsIn(stage).at(-1)?.clause.sentence };
      orders.push({ after: (orders[at - 1]?.after ?? []).map(({ step }) => ({ step })), overlaps: true });
    } else orders.push({ after: link(at - 1, true), overlaps: false });
  });
  return orders;
}
