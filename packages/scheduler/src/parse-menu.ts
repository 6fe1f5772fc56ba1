import { z } from "zod";
import { checkMenu, checkSize } from "./check.ts";
import { type Menu, menuSchema } from "./menu.ts";
import { MenuError } from "./menu-error.ts";
import { isBaked, tasksOf } from "./tasks.ts";

const SHOWN_PROBLEMS = 3;

/** Only the outline, so that a huge menu is refused before its steps are read. */
const outlineSchema = z.object({
  dishes: z.array(z.object({ steps: z.custom<unknown[]>(Array.isArray) })),
});

/** Reads and checks a menu from outside. Throws a MenuError that says what is wrong, and where. */
export function parseMenu(json: unknown): Menu {
  const outline = outlineSchema.safeParse(json);
  if (outline.success) checkSize(outline.data.dishes);
  const parsed = menuSchema.safeParse(json);
  if (!parsed.success) {
    const { issues } = parsed.error;
    const shown = issues
      .slice(0, SHOWN_PROBLEMS)
      .map((issue) => `${z.core.toDotPath(issue.path) || "menu"}: ${issue.message}`);
    if (issues.length > SHOWN_PROBLEMS) shown.push(`and ${issues.length - SHOWN_PROBLEMS} more`);
    throw new MenuError(`This is not a valid menu. ${shown.join("; ")}.`);
  }
  checkMenu(parsed.data);
  checkOvensInUse(parsed.data);
  return parsed.data;
}

/** Food that is in an oven now must say which, or its shelf would be given to something else. */
function checkOvensInUse(menu: Menu): void {
  for (const task of tasksOf(menu)) {
    const { past, key, seconds } = task;
    if (!past || !isBaked(task) || past.start + seconds <= 0 || menu.kitchen.ovens[past.oven ?? -1]) continue;
    throw new MenuError(`Step ${key} is baking, so its progress needs "oven": one of the kitchen's, counted from 0.`);
  }
}
