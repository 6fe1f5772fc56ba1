import { chmodSync, rmSync } from "node:fs";
import { EVENTS } from "@potwatch/events";
import {
  cookSessions,
  cookStatus,
  kindOf,
  listTasks,
  mealPlanGet,
  openService,
  pantryQuery,
  prefsGet,
  recipeGet,
  type Service,
  sessionRecall,
  shopListGet,
  timerList,
} from "@potwatch/service";
import { tellStory } from "./story.ts";

const START = "2027-03-05T16:00:00Z";

/** What goes with a stored log: when it ends, what it holds, what was asked of it, and the kitchen that it shows. */
export interface Notes {
  now: string;
  eventTypes: string[];
  requests: [tool: string, input: object][];
  kitchen: unknown;
}

export const openAt = (databasePath: string, clock: () => number): Service =>
  openService({ databasePath, clock, settings: { timeZone: "UTC" } });

export function eventTypesIn({ log }: Service): string[] {
  return [...new Set(Array.from(log.events.scan(), ({ stream, type }) => `${kindOf(stream)} ${type}`))].sort();
}

/** Only recorded facts: a later version may word things better, and forecast differently. */
export async function kitchenIn({ run }: Service): Promise<unknown> {
  const sessions = [];
  for (const { sessionId } of (await run(cookSessions, {})).sessions) {
    const { status, revision, targetServeAt, servings, steps, timers, dishes } = await run(cookStatus, { sessionId });
    sessions.push({
      session: `${sessionId} @${revision} ${status}, for ${servings} at ${targetServeAt}`,
      dishes: dishes.map(({ id, dropped }) => (dropped ? `${id} dropped` : id)),
      steps: steps.map((step) => `${step.id} ${step.status}`).sort(),
      timers: timers.map((timer) => `${timer.step ?? timer.label} ${timer.deadline}`),
    });
  }
  const { allergies, timeZone } = (await run(prefsGet, {})).prefs;
  const { cart } = await run(sessionRecall, {});
  const amount = (item: { name: string; quantity: number | null; unit: string | null }): string =>
    `${item.quantity} ${item.unit} ${item.name}`;
  return {
    sessions: sessions.sort((a, b) => a.session.localeCompare(b.session)),
    prefs: { allergies, timeZone },
    pantry: (await run(pantryQuery, {})).items.map(amount).sort(),
    shopping: (await run(shopListGet, {})).items.map(amount).sort(),
    meals: (await run(mealPlanGet, {})).meals.map(({ date, recipeId, cooked }) => `${date} ${recipeId} ${cooked}`),
    cart: `${cart?.status} ${cart?.totalCents}`,
    recipe: (await run(recipeGet, { recipeId: "flatbread" })).recipe.steps.map(({ id, seconds }) => `${id} ${seconds}`),
    timers: (await run(timerList, {})).timers.map(({ label, deadline }) => `${label} ${deadline}`),
    tasks: (await run(listTasks, {})).tasks
      .map(({ taskId, status, completed }) => `${taskId} ${status} ${completed}`)
      .sort(),
  };
}

export async function writeStoredLog(file: string): Promise<Notes> {
  let now = Date.parse(START);
  const service = openAt(":memory:", () => now);
  const requests: Notes["requests"] = [];
  await tellStory({
    call(tool, given) {
      const input = { ...given, requestId: `request-${requests.length + 1}` };
      requests.push([tool, input]);
      now += 5000;
      return service.call(tool, input) as never;
    },
    wait(minutes) {
      now += minutes * 60_000;
    },
    inMinutes: (minutes) => new Date(now + minutes * 60_000).toISOString(),
  });
  const eventTypes = eventTypesIn(service);
  const all = Object.entries(EVENTS).flatMap(([kind, types]) => Object.keys(types).map((type) => `${kind} ${type}`));
  const missing = all.filter((type) => !eventTypes.includes(type));
  if (missing.length > 0) throw new Error(`Add to freeze/story.ts what makes these happen: ${missing.join(", ")}.`);
  const notes = { now: new Date(now).toISOString(), eventTypes, requests, kitchen: await kitchenIn(service) };
  rmSync(file, { force: true });
  service.log.backUp(file);
  chmodSync(file, 0o644);
  await service.close();
  return notes;
}
