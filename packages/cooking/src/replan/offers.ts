import type { Offer, SessionEventOf } from "@potwatch/events";
import type { HoldUp } from "@potwatch/scheduler";
import type { Dish, Session } from "../session.ts";
import { stepsBefore } from "../steps.ts";
import { MINUTE_SECONDS } from "../time.ts";
import { hasBeenHeated, spareDishes } from "./spare-dishes.ts";
import type { Substitution } from "./substitutes.ts";
import { eventsTaking, type Proposal } from "./taking.ts";
import { placementsOf, secondsSaved, type Trial, tried } from "./trial.ts";

const MOST_OFFERS = 3;
const MOST_DISHES_TRIED = 3;
const MOST_COOKS = 20;
const LATER_BY_SECONDS = 5 * MINUTE_SECONDS;
/** A side that comes later than this has missed its meal. A dessert can wait longer. */
const LATEST_SECONDS = { side: 30 * MINUTE_SECONDS, laterCourse: 120 * MINUTE_SECONDS };

/** Up to three things that would make a late dinner less late, each found by planning it. The gentlest come first. */
export function offersFor(base: Trial, holdUp: HoldUp | null, swaps: Substitution[]): Offer[] {
  if (base.outlook.lateSeconds < MINUTE_SECONDS) return [];
  const priced: Pricing = (proposal) => {
    const trial = tried(base, eventsTaking(base.session, proposal, base.outlook.now));
    return { ...proposal, savesSeconds: secondsSaved(base, trial), steps: placementsOf(trial) };
  };
  const offers = [
    ...keepOffer(base, priced),
    ...substituteOffer(swaps, priced),
    ...helperOffer(base, priced),
    ...dishOffers(base, holdUp, priced),
  ];
  const worthwhile = offers.filter(({ savesSeconds }) => savesSeconds >= MINUTE_SECONDS);
  const best = worthwhile.toSorted((a, b) => b.savesSeconds - a.savesSeconds).slice(0, MOST_OFFERS);
  return worthwhile.filter((offer) => best.includes(offer));
}

type Pricing = (proposal: Proposal) => Offer;

function redoIn({ request }: Session): SessionEventOf<"StepsRedone"> | undefined {
  return request.events.find((event) => event.type === "StepsRedone");
}

const isRuined = (session: Session, { id }: Dish): boolean => redoIn(session)?.step.startsWith(`${id}/`) ?? false;

/** Burnt gravy need not cost yesterday's stock again, if some is left. */
function keepOffer({ session }: Trial, priced: Pricing): Offer[] {
  const redo = redoIn(session);
  const wentIn = redo ? stepsBefore(session, redo.step).filter(({ id }) => redo.steps.includes(id)) : [];
  const madeAhead = wentIn.findLast(({ step }) => step.makeAhead);
  return madeAhead ? [priced({ kind: "keep", step: madeAhead.id })] : [];
}

function substituteOffer(swaps: Substitution[], priced: Pricing): Offer[] {
  return swaps
    .map(({ dish, swap }) => priced({ kind: "substitute", dish, ingredient: swap.ingredient, with: swap.with }))
    .sort((a, b) => b.savesSeconds - a.savesSeconds)
    .slice(0, 1);
}

function helperOffer({ session: { kitchen } }: Trial, priced: Pricing): Offer[] {
  return kitchen.cooks < MOST_COOKS ? [priced({ kind: "helper", cooks: kitchen.cooks + 1 })] : [];
}

/** Serving a side later, and going without a dish. */
function dishOffers(base: Trial, holdUp: HoldUp | null, priced: Pricing): Offer[] {
  const [best] = dishesToTry(base, holdUp)
    .map((dish) => ({ dish, drop: priced({ kind: "drop", dish: dish.id }) }))
    .sort((a, b) => b.drop.savesSeconds - a.drop.savesSeconds);
  if (!best || best.drop.savesSeconds < MINUTE_SECONDS) return [];
  const { dish, drop } = best;
  const latest =
    dish.serveOffsetSeconds > 0 || dish.recipe.tags.includes("dessert")
      ? LATEST_SECONDS.laterCourse
      : LATEST_SECONDS.side;
  const laterSeconds = Math.min(latest, Math.ceil(drop.savesSeconds / LATER_BY_SECONDS) * LATER_BY_SECONDS);
  const moved = { dish: dish.id, serveOffsetSeconds: dish.serveOffsetSeconds + laterSeconds };
  const drops = hasBeenHeated(base.session, dish) ? [] : [drop];
  // A starter cannot come after the main course.
  if (dish.serveOffsetSeconds < 0 && moved.serveOffsetSeconds > 0) return drops;
  return [priced({ kind: "later", ...moved }), ...drops];
}

/** The dishes that a meal can spare, the one to blame first and then those with most still to do. */
function dishesToTry({ session, outlook }: Trial, holdUp: HoldUp | null): Dish[] {
  const weight = (dish: Dish): number => {
    const own = dish.steps.flatMap(({ id }) => outlook.placed.get(`${dish.id}/${id}`) ?? []);
    const left = own.reduce((sum, { start, end }) => sum + Math.max(0, end - Math.max(0, start)), 0);
    return isRuined(session, dish) || (holdUp?.kind === "dish" && holdUp.dish === dish.id)
      ? Number.MAX_SAFE_INTEGER
      : left;
  };
  return spareDishes(session)
    .filter((dish) => weight(dish) > 0)
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, MOST_DISHES_TRIED);
}
