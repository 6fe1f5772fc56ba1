import type { DishLink, SessionEvent } from "@potwatch/events";
import { inTurn, supposing } from "../apply.ts";
import type { DishOrder } from "../dish/order.ts";
import type { Session } from "../session.ts";
import type { Instant } from "../time.ts";
import { type AwayRequest, addAbsences, giveAbsences, keepNightsFree } from "./away.ts";
import {
  addDish,
  changeDish,
  changeServings,
  checkLinksOf,
  checkMeal,
  type DishChange,
  dropDish,
  linkSteps,
  reconsiderChilling,
} from "./dishes.ts";
import { mustBeOpen } from "./find.ts";
import { reportMissing } from "./ingredients.ts";
import { type BusyRequest, changeKitchen, type KitchenRequest, setOven, takeEquipment } from "./kitchen.ts";
import { handOver } from "./steps.ts";
import { changeTarget } from "./target.ts";

export interface Change extends KitchenRequest {
  serveAt?: Instant;
  servings?: number;
  setOven?: { oven?: number; celsius: number | null };
  busy?: BusyRequest;
  away?: AwayRequest[];
  addAway?: AwayRequest[];
  missingIngredient?: string;
  addDish?: DishOrder;
  dropDish?: string;
  dish?: DishChange;
  link?: DishLink;
  handOver?: { step: string; to: string };
}

type Part = (session: Session) => SessionEvent[];

/** Several changes are one action: all of them are made, or none. */
export function change(session: Session, wish: Change, timeZone: string, now: Instant): SessionEvent[] {
  mustBeOpen(session);
  const given = <Value>(
    value: Value | undefined,
    decide: (session: Session, value: Value) => SessionEvent[],
  ): Part[] => (value === undefined ? [] : [(current) => decide(current, value)]);
  const parts = [
    ...given(wish.serveAt, (current, serveAt) => changeTarget(current, serveAt, now)),
    ...given(wish, (current, request) => changeKitchen(current, request, now)),
    ...given(wish.setOven, (current, { oven = 0, celsius }) => setOven(current, oven, celsius, now)),
    ...given(wish.busy, (current, busy) => takeEquipment(current, busy, now)),
    ...given(wish.away, (current, away) => giveAbsences(current, away, now)),
    ...given(wish.addAway, (current, away) => addAbsences(current, away, now)),
    ...given(wish.servings, changeServings),
    ...given(wish.addDish, (current, order) => addDish(current, order, now)),
    ...given(wish.dropDish, dropDish),
    ...given(wish.dish, changeDish),
    ...given(wish.serveAt ?? wish.dish?.serveOffsetSeconds, (current) => reconsiderChilling(current, now)),
    ...given(wish.link, linkSteps),
    ...given(wish.missingIngredient, reportMissing),
    ...given(wish.handOver, (current, { step, to }) => handOver(current, step, to)),
  ];
  const events = inTurn(session, now, parts, (current, part) => part(current));
  const changed = supposing(session, events, now);
  for (const event of events) if (event.type === "DishAdded") checkLinksOf(changed, event.dish);
  checkMeal(changed, now);
  const movesNights = events.some(({ type }) => type === "TargetChanged" || type === "AbsencesGiven");
  return movesNights ? [...events, ...keepNightsFree(changed, timeZone, now)] : events;
}
