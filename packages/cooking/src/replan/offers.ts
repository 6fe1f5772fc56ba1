import type { Offer, SessionEvent, SessionEventOf } from "@potwatch/events";
import type { HoldUp } from "@potwatch/scheduler";
import { kitchenWith } from "../decide/kitchen.ts";
import { confirmStep } from "../decide/steps.ts";
import { type Dish, dishesOn, type Session } from "../session.ts";
import { stepsBefore } from "../steps.ts";
import { MINUTE_SECONDS } from "../time.ts";
import type { Substitution } from "./substitutes.ts";
import { secondsSaved, type Trial, tried } from "./trial.ts";

const MOST_OFFERS = 3;
const MOST_DISHES_TRIED = 3;
const MOST_COOKS = 20;
const LATER_BY_SECONDS = 5 * MINUTE_SECONDS;
/** A side that comes later than this has missed its meal. A dessert can wait longer. */
const LATEST_SECONDS = { side: 30 * MINUTE_SECONDS, laterCourse: 120 * MINUTE_SECONDS };

/** Up to three things that would make a late dinner less late, each found by planning it. The gentlest come first. */
export function offersFor(base: Trial, holdUp: HoldUp | null, swaps: Substitution[]): Offer[] {
  if (base.outlook.lateSeconds < MINUTE_SECONDS) return [];
  const saving = (events: SessionEvent[]): number => secondsSaved(base, tried(base, events));
  const offers = [
    ...keepOffer(base, saving),
    ...substituteOffer(swaps, saving),
    ...helperOffer(base, saving),
    ...dishOffers(base, holdUp, saving),
  ];
  const worthwhile = offers.filter(({ savesSeconds }) => savesSeconds >= MINUTE_SECONDS);
  const best = worthwhile.toSorted((a, b) => b.savesSeconds - a.savesSeconds).slice(0, MOST_OFFERS);
  return worthwhile.filter((offer) => best.includes(offer));
}

type Saving = (events: SessionEvent[]) => number;

function redoIn({ request }: Session): SessionEventOf<"StepsRedone"> | undefined {
  return request.events.find((event) => event.type === "StepsRedone");
}

/** Burnt gravy need not cost yesterday's stock again, if some is left. */
function keepOffer({ session, outlook }: Trial, saving: Saving): Offer[] {
  const redo = redoIn(session);
  const wentIn = redo ? stepsBefore(session, redo.step).filter(({ id }) => redo.steps.includes(id)) : [];
  const madeAhead = wentIn.findLast(({ step }) => step.makeAhead);
  if (!madeAhead) return [];
  const kept = confirmStep(session, { step: madeAhead.id, earlier: "done" }, outlook.now);
  return [{ kind: "keep", step: madeAhead.id, savesSeconds: saving(kept) }];
}

function substituteOffer(swaps: Substitution[], saving: Saving): Offer[] {
  const offers = swaps.map((event): Offer => {
    const { ingredient, with: other } = event.swap;
    return { kind: "substitute", dish: event.dish, ingredient, with: other, savesSeconds: saving([event]) };
  });
  return offers.sort((a, b) => b.savesSeconds - a.savesSeconds).slice(0, 1);
}

function helperOffer({ session: { kitchen: was } }: Trial, saving: Saving): Offer[] {
  const cooks = was.cooks + 1;
  if (cooks > MOST_COOKS) return [];
  const joined: SessionEvent = { type: "KitchenChanged", was, kitchen: kitchenWith(was, { cooks }) };
  return [{ kind: "helper", cooks, savesSeconds: saving([joined]) }];
}

/** Serving a side later, and going without a dish. */
function dishOffers(base: Trial, holdUp: HoldUp | null, saving: Saving): Offer[] {
  const [best] = dishesToTry(base, holdUp)
    .map((dish) => ({ dish, savesSeconds: saving([{ type: "DishDropped", dish: dish.id, leftOnHeat: [] }]) }))
    .sort((a, b) => b.savesSeconds - a.savesSeconds);
  if (!best || best.savesSeconds < MINUTE_SECONDS) return [];
  const { dish, savesSeconds } = best;
  const drop: Offer = { kind: "drop", dish: dish.id, savesSeconds };
  const latest =
    dish.serveOffsetSeconds > 0 || dish.recipe.tags.includes("dessert")
      ? LATEST_SECONDS.laterCourse
      : LATEST_SECONDS.side;
  const laterSeconds = Math.min(latest, Math.ceil(savesSeconds / LATER_BY_SECONDS) * LATER_BY_SECONDS);
  const moved = { dish: dish.id, serveOffsetSeconds: dish.serveOffsetSeconds + laterSeconds };
  // A starter cannot come after the main course.
  if (dish.serveOffsetSeconds < 0 && moved.serveOffsetSeconds > 0) return [drop];
  return [{ kind: "later", ...moved, savesSeconds: saving([{ type: "DishMoved", ...moved }]) }, drop];
}

/** The dishes that a meal can spare, the one to blame first and then those with most still to do. */
function dishesToTry({ session, outlook }: Trial, holdUp: HoldUp | null): Dish[] {
  const dishes = dishesOn(session);
  const mains = dishes.filter(({ recipe }) => recipe.tags.includes("main"));
  const spare = dishes.length > 1 ? dishes.filter((dish) => mains.length !== 1 || dish !== mains[0]) : [];
  const weight = (dish: Dish): number => {
    const own = dish.steps.flatMap(({ id }) => outlook.placed.get(`${dish.id}/${id}`) ?? []);
    const left = own.reduce((sum, { start, end }) => sum + Math.max(0, end - Math.max(0, start)), 0);
    const ruined = redoIn(session)?.step.startsWith(`${dish.id}/`);
    return ruined || (holdUp?.kind === "dish" && holdUp.dish === dish.id) ? Number.MAX_SAFE_INTEGER : left;
  };
  return spare
    .filter((dish) => weight(dish) > 0)
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, MOST_DISHES_TRIED);
}
