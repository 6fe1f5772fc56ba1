import type {
  DishLink,
  Pace,
  ScaledDish,
  SessionEvent,
  SessionEventOf,
  StoredKitchen,
  UsedAmount,
} from "@potwatch/events";
import { supposing } from "../apply.ts";
import { type DishOrder, dishFor } from "../dish/order.ts";
import { RECIPE_PACE } from "../pace/durations.ts";
import { initialSession } from "../session.ts";
import { type Instant, iso, secondsBetween } from "../time.ts";
import { type AwayRequest, addAbsences, giveAbsences, keepNightsFree } from "./away.ts";
import { checkDayBefore } from "./day-before.ts";
import { checkLinksOf, checkMeal } from "./dishes.ts";
import { findStep } from "./find.ts";
import { type KitchenRequest, kitchenWith, statedHeats } from "./kitchen.ts";
import { checkTarget } from "./target.ts";

export interface PlanRequest {
  dishes: DishOrder[];
  links?: DishLink[];
  serveAt?: Instant;
  servings: number;
  /** The kitchen that `changes` starts from. */
  kitchen: StoredKitchen;
  changes?: KitchenRequest;
  away?: AwayRequest[];
  addAway?: AwayRequest[];
  rehearsal?: boolean;
  pretendStock?: UsedAmount[];
  pace?: Pace;
  timeZone: string;
}

export function planSession(request: PlanRequest, now: Instant): SessionEvent[] {
  const { serveAt, servings, changes = {}, away, addAway = [], rehearsal = false, pretendStock } = request;
  if (serveAt !== undefined) checkTarget(serveAt, now);
  const dishes: ScaledDish[] = [];
  for (const order of request.dishes) dishes.push(dishFor(order, dishes, secondsBetween(now, serveAt ?? now)));
  const unlinked: SessionEventOf<"SessionPlanned"> = {
    type: "SessionPlanned",
    rehearsal,
    serveAt: serveAt === undefined ? null : iso(serveAt),
    servings,
    kitchen: kitchenWith(request.kitchen, changes),
    ovens: statedHeats(changes, now),
    dishes,
    links: [],
    pretendStock,
    pace: request.pace ?? RECIPE_PACE,
  };
  const draft = supposing(initialSession, [unlinked], now);
  for (const dish of dishes) checkLinksOf(draft, dish);
  const links = (request.links ?? []).map(({ step, after }) => ({
    step: findStep(draft, step).id,
    after: findStep(draft, after).id,
  }));
  const planned = { ...unlinked, links };
  const session = supposing(initialSession, [planned], now);
  checkDayBefore(session);
  checkMeal(session, now);
  const given = away ? giveAbsences(session, away, now) : [];
  const absent = supposing(session, given, now);
  return [planned, ...given, ...keepNightsFree(absent, request.timeZone, now), ...addAbsences(absent, addAway, now)];
}
