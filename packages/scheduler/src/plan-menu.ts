import { budgetOf, mostComfortWork } from "./budget.ts";
import { cheapest } from "./cheapest.ts";
import { checkedTasks } from "./check.ts";
import { rearranged, retimed } from "./comfort/comfort.ts";
import { isPlanned } from "./drafts.ts";
import { faults } from "./faults.ts";
import { NEVER, WORTHWHILE_SECONDS } from "./limits.ts";
import type { Menu } from "./menu.ts";
import { MenuError } from "./menu-error.ts";
import type { Placement, Plan, SearchedPlan } from "./plan.ts";
import { placementsOf } from "./schedule.ts";
import { soonestServe } from "./search/bound.ts";
import { type Model, modelOf } from "./search/model.ts";
import { poolsOf } from "./search/pools.ts";
import { Sequencer } from "./search/sequencer.ts";
import { describeShortage, shortagesAmong } from "./shortages.ts";
import { type Fitted, PAN_RULES, pinsOf, planOf, slide, slidePlan, staffed, withNothingLostForGood } from "./slide.ts";

export interface PlanOptions {
  /** The last plan. Its order is kept unless another gains a minute or more. */
  previous?: Placement[];
  /** The share of a full search to spend. A what-if that starts from a good plan needs about a tenth. */
  effort?: number;
}

/** The share of the budget that is kept for making the plan easy to follow. */
const COMFORT_SHARE = 0.08;
/** If the last plan would be ready this long before the target, it is timed again. */
const EARLY_SECONDS = 300;

/** The cheapest plan found. One menu gives one plan, on every machine. Throws a MenuError if there can be none. */
export function planMenu(menu: Menu, { previous = [], effort = 1 }: PlanOptions = {}): SearchedPlan {
  const tasks = checkedTasks(menu);
  const lacking = shortagesAmong(menu, tasks);
  if (lacking.length > 0) throw new MenuError(`This cannot be cooked: ${lacking.map(describeShortage).join("; ")}.`);
  if (tasks.every((task) => task.past)) {
    const plan = slidePlan(menu, previous);
    return bounded(plan, plan.cost);
  }
  const work = effort * budgetOf(tasks);
  const keepsPans = tasks.some((task) => task.before.some((tie) => tie.continues));
  for (const [tries, keeps] of PAN_RULES.slice(0, keepsPans ? undefined : 1).entries()) {
    const { fitted, bound } = search(modelOf(menu, tasks, keeps), previous, work / (1 + 3 * tries));
    if (!fitted) continue;
    const plan = planOf(tasks, fitted);
    // Timing the order again adds its time in hand, now that each step has its cook.
    const roomy = menu.slips && slidePlan(menu, plan.steps);
    return bounded(roomy && roomy.cost <= plan.cost ? roomy : plan, tries === 0 ? bound : null);
  }
  const plan = slidePlan(withNothingLostForGood(menu), previous);
  const [fault] = faults(menu, plan);
  if (fault) throw new MenuError(`No way to cook this was found: ${fault}.`);
  return bounded(plan, null);
}

function bounded(plan: Plan, lowerBound: number | null): SearchedPlan {
  return { ...plan, lowerBound, optimal: lowerBound !== null && plan.cost <= lowerBound };
}

function search(model: Model, previous: Placement[], work: number): { fitted: Fitted | null; bound: number } {
  const placements = placementsOf(model.tasks, previous);
  const sequencer = new Sequencer(model, poolsOf(model, pinsOf(model)));
  const floor = soonestServe(model, sequencer.pools);
  if (floor >= NEVER) return { fitted: null, bound: floor };
  const kept = isPlanned(model.tasks, placements) ? slide(model, placements) : null;
  const limit = kept ? kept.schedule.cost - WORTHWHILE_SECONDS : Number.POSITIVE_INFINITY;
  const goal = { floor, kept: kept ? { schedule: kept.schedule, limit } : undefined };
  const searchWork = (1 - COMFORT_SHARE) * work;
  const found = floor <= limit ? cheapest(sequencer, goal, searchWork) : null;
  const bound = found?.bound ?? floor;
  if (found?.best && found.best.cost <= limit) {
    const comfortWork = Math.min(COMFORT_SHARE * work + found.workLeft / 4, mostComfortWork(model.menu, model.tasks));
    const fresh = staffed(model, rearranged(sequencer, found.best, placements, comfortWork), placements);
    if (fresh.schedule.cost <= limit) return { fitted: fresh, bound };
  }
  if (!kept || !hasRoom(model, previous, placements)) return { fitted: kept, bound };
  const inOrder = new Sequencer(model, poolsOf(model, kept.assignments));
  return { fitted: { ...kept, schedule: retimed(inOrder, kept.schedule, placements) }, bound };
}

/** Steps have come or gone, or the target has moved on, so that the last plan's times no longer suit. */
function hasRoom({ menu, tasks }: Model, previous: Placement[], placements: (Placement | undefined)[]): boolean {
  if (previous.length !== tasks.length || placements.includes(undefined)) return true;
  const ends = tasks.map((task) => (placements[task.index]?.start ?? 0) + task.seconds - task.offsetSeconds);
  return Math.max(...ends) < (menu.target ?? 0) - EARLY_SECONDS;
}
