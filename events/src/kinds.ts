import { householdStreams } from "./household/index.ts";
import { menuEvents } from "./menu.ts";
import { recipeEvents } from "./recipe.ts";
import { sessionEvents } from "./session/index.ts";
import type { StreamEvents } from "./stream-events.ts";
import { taskEvents } from "./task.ts";
import { timerEvents } from "./timers.ts";

/** Every event that can be stored, by the kind of stream that holds it. */
export const EVENTS: Record<string, StreamEvents> = {
  session: sessionEvents,
  timers: timerEvents,
  menu: menuEvents,
  recipe: recipeEvents,
  ...householdStreams,
  task: taskEvents,
};
