import { checkedTasks } from "./check.ts";
import type { Menu } from "./menu.ts";
import { MenuError } from "./menu-error.ts";
import type { Placement, Plan } from "./plan.ts";
import { describeShortage, shortagesAmong } from "./shortages.ts";
import { slidePlan } from "./slide.ts";

export interface PlanOptions {
  previous?: Placement[];
  effort?: number;
}

export function planMenu(menu: Menu, options: PlanOptions = {}): Plan {
  const lacking = shortagesAmong(menu, checkedTasks(menu));
  if (lacking.length > 0) throw new MenuError(`This cannot be cooked: ${lacking.map(describeShortage).join("; ")}.`);
  return slidePlan(menu, options.previous ?? []);
}
