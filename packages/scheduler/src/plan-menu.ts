import { checkedTasks } from "./check.ts";
import { WORTHWHILE_SECONDS } from "./limits.ts";
import type { Menu } from "./menu.ts";
import { MenuError } from "./menu-error.ts";
import type { Placement, Plan } from "./plan.ts";
import { placementsOf } from "./schedule.ts";
import { soonestServe } from "./search/bound.ts";
import { improve } from "./search/improve.ts";
import { modelOf } from "./search/model.ts";
import { poolsOf } from "./search/pools.ts";
import { Random } from "./search/random.ts";
import { Sequencer } from "./search/sequencer.ts";
import { describeShortage, shortagesAmong } from "./shortages.ts";
import { fit, pinsOf, planOf, slide, slidePlan } from "./slide.ts";

export interface PlanOptions {
  previous?: Placement[];
  effort?: number;
}

export function planMenu(menu: Menu, { previous = [], effort = 1 }: PlanOptions = {}): Plan {
  const tasks = checkedTasks(menu);
  const lacking = shortagesAmong(menu, tasks);
  if (lacking.length > 0) throw new MenuError(`This cannot be cooked: ${lacking.map(describeShortage).join("; ")}.`);
  const model = modelOf(menu, tasks, () => true);
  const placements = placementsOf(tasks, previous);
  const first = slide(model, placements);
  if (!first || tasks.every((task) => task.past)) return slidePlan(menu, previous);
  const sequencer = new Sequencer(model, poolsOf(model, pinsOf(model)));
  const floor = soonestServe(model, sequencer.pools);
  const best = improve(sequencer, first.schedule, floor, effort * 100_000 * tasks.length, new Random(1));
  if (previous.length > 0 && first.schedule.cost - best.cost < WORTHWHILE_SECONDS) return planOf(tasks, first);
  return planOf(tasks, fit(model, best, [], () => false) ?? first);
}
