import { type Menu, type Placement, type Plan, type Step, slidePlan } from "@potwatch/scheduler";
import { MINUTE_SECONDS } from "../time.ts";

/** A plan, with the menu that it keeps to. */
export interface Timed {
  menu: Menu;
  plan: Plan;
}

/** A job can be left this long, to drain a pan or take out a tray. */
const MOST_PUT_DOWN_SECONDS = 2 * MINUTE_SECONDS;

const idOf = ({ dish, step }: Pick<Placement, "dish" | "step">): string => `${dish}/${step}`;

/**
 * The last plan's order, timed again. A plan fits jobs in around the moments at which pans must be drained. Once the
 * cook is behind they no longer fit, and to keep to that would leave the cook idle. So where it gains, a job runs
 * across such a moment: it is put down for the pan, and takes that much longer.
 */
export function slid(menu: Menu, previous: Placement[]): Timed {
  const strict = { menu, plan: slidePlan(menu, previous) };
  const begun = new Set(menu.progress?.map(idOf));
  const toCome = (steps: Placement[]): Placement[] => steps.filter((each) => !begun.has(idOf(each)));
  const gainOf = (steps: Placement[]): number => {
    const starts = new Map(strict.plan.steps.map((each) => [idOf(each), each.start]));
    return Math.max(...toCome(steps).map((each) => (starts.get(idOf(each)) ?? 0) - each.start));
  };
  if (begun.size === 0 || gainOf(previous) < MINUTE_SECONDS) return strict;

  const free = withSteps(menu, (step) => (isBrief(step) ? { ...step, handsOnEndSeconds: 0 } : step));
  const lost = secondsPutDown(menu, slidePlan(free, previous));
  if (lost.size === 0) return strict;
  const eased = withSteps(free, (step, id) => {
    const more = begun.has(id) ? 0 : (lost.get(id) ?? 0);
    return { ...step, seconds: step.seconds + more, handsOnSeconds: step.handsOnSeconds + more };
  });
  const plan = slidePlan(eased, previous);
  const saved = strict.plan.cost - plan.cost;
  return saved >= MINUTE_SECONDS || (saved >= 0 && gainOf(plan.steps) >= MINUTE_SECONDS)
    ? { menu: eased, plan }
    : strict;
}

const isBrief = ({ handsOnEndSeconds = 0 }: Step): boolean =>
  handsOnEndSeconds > 0 && handsOnEndSeconds <= MOST_PUT_DOWN_SECONDS;

function withSteps(menu: Menu, change: (step: Step, id: string) => Step): Menu {
  const dishes = menu.dishes.map((dish) => ({
    ...dish,
    steps: dish.steps.map((step) => change(step, `${dish.id}/${step.id}`)),
  }));
  return { ...menu, dishes };
}

/** By `dish/step`: for how long the job is put down in this plan. */
function secondsPutDown(menu: Menu, plan: Plan): Map<string, number> {
  const steps = new Map(menu.dishes.flatMap((dish) => dish.steps.map((step) => [`${dish.id}/${step.id}`, step])));
  const placed = plan.steps.map((each) => ({ ...each, id: idOf(each), step: steps.get(idOf(each)) as Step }));
  const lost = new Map<string, number>();
  for (const pan of placed.filter(({ step, start }) => isBrief(step) && start + step.seconds > 0)) {
    const [until, seconds] = [pan.start + pan.step.seconds, pan.step.handsOnEndSeconds ?? 0];
    const jobs = placed.filter(
      (job) =>
        job !== pan && job.start < until && job.start + job.step.handsOnSeconds > Math.max(job.start, until - seconds),
    );
    const [job] = jobs;
    if (job && jobs.length >= menu.kitchen.cooks) lost.set(job.id, (lost.get(job.id) ?? 0) + seconds);
  }
  return lost;
}
