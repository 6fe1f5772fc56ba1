import { mealEvents } from "./household/meals.ts";
import { pantryEvents } from "./household/pantry.ts";
import { prefsEvents } from "./household/prefs.ts";
import { cartEvents, catalogueEvents } from "./household/shop.ts";
import { shoppingEvents } from "./household/shopping.ts";
import { markEvents } from "./marks.ts";
import { menuEvents } from "./menu.ts";
import { paceEvents } from "./pace.ts";
import { photoEvents } from "./photo.ts";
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
  pace: paceEvents,
  recipe: recipeEvents,
  photo: photoEvents,
  marks: markEvents,
  pantry: pantryEvents,
  prefs: prefsEvents,
  meals: mealEvents,
  shopping: shoppingEvents,
  catalogue: catalogueEvents,
  cart: cartEvents,
  task: taskEvents,
};
