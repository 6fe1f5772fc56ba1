import { z } from "zod";
import { checkMenu, checkSize } from "./check.ts";
import { MAX_STEP_SECONDS, MAX_STEPS, MAX_TIME_SECONDS } from "./limits.ts";
import type { Menu } from "./menu.ts";
import { MenuError } from "./menu-error.ts";
import { isBaked, tasksOf } from "./tasks.ts";

const MAX_UNITS = 50;
const MAX_OVENS = 8;
const MAX_OUTAGES = 2000;
const SHOWN_PROBLEMS = 3;

const name = z.string().min(1).max(200);
const duration = z.int().min(0).max(MAX_STEP_SECONDS);
const patience = z.int().min(0).max(MAX_TIME_SECONDS);
const time = z.int().min(-MAX_TIME_SECONDS).max(MAX_TIME_SECONDS);
const count = z.int().min(0).max(MAX_UNITS);
const celsius = z.number().min(0).max(600);

const ovenSchema = z.object({
  shelves: count.default(2),
  celsius: celsius.nullable().default(null),
  readyAt: time.optional(),
});

const kitchenSchema = z.object({
  cooks: count.default(1),
  equipment: z.record(name, count).default({}),
  ovens: z.array(ovenSchema).max(MAX_OVENS).default([]),
  ovenChangeSeconds: z.int().min(0).max(86_400).default(600),
});

const linkSchema = z.object({
  step: z.string().min(1).max(401),
  withinSeconds: patience.optional(),
  continues: z.boolean().optional(),
});

const stepSchema = z.object({
  id: name,
  text: z.string().max(10_000).default(""),
  seconds: duration,
  handsOnSeconds: duration.default(0),
  handsOnEndSeconds: duration.optional(),
  uses: z.array(name).max(20).default([]),
  after: z.array(linkSchema).max(MAX_STEPS).default([]),
  ovenCelsius: celsius.optional(),
  ovenToleranceCelsius: celsius.optional(),
  shelves: count.min(1).optional(),
  makeAhead: z.boolean().optional(),
  cook: count.optional(),
});

const dishSchema = z.object({
  id: name,
  title: z.string().max(1000).default(""),
  holdSeconds: patience.nullable().default(null),
  serveOffsetSeconds: z.int().min(-MAX_STEP_SECONDS).max(MAX_STEP_SECONDS).optional(),
  steps: z.array(stepSchema),
});

const progressSchema = z.object({ dish: name, step: name, start: time, oven: count.optional() });

const outageSchema = z.object({
  resource: name,
  count: count.default(1),
  unit: count.optional(),
  from: time.optional(),
  until: time.nullable(),
});

const menuSchema = z.object({
  kitchen: kitchenSchema,
  dishes: z.array(dishSchema),
  progress: z.array(progressSchema).max(MAX_STEPS).optional(),
  outages: z.array(outageSchema).max(MAX_OUTAGES).optional(),
  target: time.optional(),
  courseQuietSeconds: duration.optional(),
});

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
