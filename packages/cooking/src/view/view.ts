import { type Forecast, forecast, ovenSettingsIn, secondsSlid } from "../forecast/forecast.ts";
import { ovensAt } from "../forecast/ovens.ts";
import { beginningOf } from "../forecast/start-by.ts";
import { allAbsences, dishesOn, isOpen, type Session } from "../session.ts";
import { stepsUnderWay } from "../steps.ts";
import { type Instant, iso, MINUTE_SECONDS, plus, secondsBetween } from "../time.ts";
import { noTimers, type Timers } from "../timers.ts";
import { backOnHeat, goesWithoutSaying, offTheHeat } from "../words/briefing.ts";
import { actionSaid, eventInWords, whoseAction } from "../words/journal.ts";
import { cookName, holdUpName, listed, ovenName, quoted } from "../words/phrases.ts";
import { render, temperature } from "../words/text.ts";
import { openOffers } from "./offers.ts";
import { questions } from "./questions.ts";
import type { Audience, DishView, Scene, SessionView } from "./shapes.ts";
import { nextSteps, stepViews } from "./steps.ts";
import { reminders, timerViews } from "./timers.ts";
import { warnings } from "./warnings.ts";

export function titleOf(session: Session): string {
  const dishes = dishesOn(session);
  const isMain = (dish: (typeof dishes)[number]): number => Number(dish.recipe.tags.includes("main"));
  return listed(dishes.toSorted((a, b) => isMain(b) - isMain(a)).map(({ recipe }) => recipe.title));
}

/** The session as it looks at `now`, on its own clock. One that has ended stays as it was at its end. */
export function view(session: Session, now: Instant, audience: Audience, loose: Timers = noTimers): SessionView {
  const open = isOpen(session);
  const seenAt = open ? now : session.changedAt;
  const outlook = open ? forecast(session, now) : atEnd(session);
  const scene = { session, now: seenAt, outlook, audience };
  const { kitchen, pause, undo } = session;
  const cookNames = Array.from({ length: kitchen.cooks }, (_, cook) => cookName(session, cook));
  const steps = stepViews(scene);
  const beginning = open && beginningOf(session, outlook);
  const isLate = open && outlook.lateSeconds >= MINUTE_SECONDS;
  return {
    revision: session.revision,
    status: session.status === "unplanned" ? "active" : session.status,
    title: titleOf(session),
    rehearsal: session.rehearsal,
    clockOffsetSeconds: session.offsetSeconds,
    timeZone: audience.timeZone,
    clock: audience.clock,
    servings: session.servings,
    now: iso(now),
    targetServeAt: iso(session.target || outlook.serveAt),
    serveAt: iso(outlook.serveAt),
    lateSeconds: outlook.lateSeconds,
    startBy: beginning && beginning.at >= plus(now, MINUTE_SECONDS) ? iso(beginning.at) : null,
    holdUp: isLate ? causeOfDelay(scene) : null,
    pause: pause && { since: iso(pause.since), note: pause.note },
    kitchen: {
      ...kitchen,
      cookNames,
      namedCooks: Math.min(kitchen.cooks, kitchen.cookNames.length),
      ovens: ovensAt(session, seenAt).map(({ shelves, celsius }) => ({ shelves, celsius })),
    },
    busy: session.taken.filter(({ until }) => until > seenAt).map((each) => ({ ...each, until: iso(each.until) })),
    away: awayViews(scene),
    dishes: dishViews(scene),
    steps,
    next: open ? nextSteps(steps, cookNames) : [],
    timers: timerViews(session, loose, now),
    reminders: open ? reminders(session, now) : [],
    ovenSettings: open ? ovenViews(scene) : [],
    questions: open ? questions(session, now) : [],
    warnings: open ? warnings(scene) : [],
    offers: open ? openOffers(scene) : [],
    undo: undo && render(actionSaid(session, undo.action), audience, now),
    undoCook: undo ? whoseAction(session, undo.action) : undefined,
    lastChange: lastChange(scene),
  };
}

/** What the last plan found, unless most of the delay has come since. */
function causeOfDelay({ session, now, outlook }: Scene): string {
  const { plan } = session;
  if (plan?.holdUp && secondsSlid(session, outlook) * 2 <= outlook.lateSeconds) return holdUpName(session, plan.holdUp);
  if (session.pause) return "the interruption";
  const [overdue] = stepsUnderWay(session)
    .filter(({ progress }) => secondsBetween(progress.deadline, now) >= MINUTE_SECONDS)
    .sort((a, b) => a.progress.deadline - b.progress.deadline);
  if (overdue) return quoted(overdue.step);
  return Object.keys(session.progress).length === 0 ? "a late start" : "steps running behind";
}

/** Dinner was served when the cook said so, whatever was still unconfirmed. */
function atEnd(session: Session): Forecast {
  const last = forecast(session, session.changedAt);
  if (session.status !== "served") return last;
  const lastCourse = Math.max(0, ...dishesOn(session).map((dish) => dish.serveOffsetSeconds));
  const serveAt = lastCourse > 0 ? Math.min(last.serveAt, session.changedAt) : session.changedAt;
  return { ...last, serveAt, lateSeconds: Math.max(0, secondsBetween(session.target, serveAt)) };
}

function dishViews({ session, outlook }: Scene): DishView[] {
  return session.dishes.map(
    ({ id, recipe, recipeId, servings, weightGrams, serveOffsetSeconds, droppedAt, swaps, ...dish }) => ({
      id,
      title: recipe.title,
      recipeId,
      servings,
      weightGrams,
      serveOffsetSeconds,
      serveAt: iso(plus(outlook.serveAt, serveOffsetSeconds)),
      dropped: droppedAt === undefined ? undefined : true,
      dayBefore: dish.dayBefore || undefined,
      leftOut: dish.leftOut?.flatMap((index) => dish.ingredients[index]?.name ?? []),
      substitutes: swaps.map((swap) => ({ ingredient: swap.ingredient, with: swap.with, note: swap.note })),
    }),
  );
}

function awayViews({ session, now }: Scene): SessionView["away"] {
  return allAbsences(session)
    .filter(({ until }) => until > now)
    .sort((a, b) => a.from - b.from)
    .map((away) => ({
      from: iso(away.from),
      until: iso(away.until),
      cooks: away.cooks?.filter((cook) => cook < session.kitchen.cooks).map((cook) => cookName(session, cook)),
      night: session.nights.includes(away) || undefined,
    }))
    .filter(({ cooks }) => cooks?.length !== 0);
}

function ovenViews({ session, now, outlook, audience }: Scene): SessionView["ovenSettings"] {
  return ovenSettingsIn(outlook).map(({ oven, at, celsius }) => {
    const name = ovenName(session, oven);
    const text = celsius === null ? `Switch ${name} off` : `Set ${name} to ${temperature(celsius, audience.units)}`;
    return { oven, at: iso(plus(now, at)), celsius, text };
  });
}

function lastChange({ session, now, outlook, audience }: Scene): SessionView["lastChange"] {
  const change = session.lastChange;
  if (!change || change.events[0]?.type === "SessionPlanned") return null;
  const then = { ...session, clock: change.at, request: { id: "", events: change.events } };
  const sentences = change.events.filter((event) => !goesWithoutSaying(event, change.events));
  // It stands beside the forecast, and so gives that time, however far dinner has slid since.
  const told = sentences
    .map((event) => (event.type === "Replanned" ? { ...event, serveAt: iso(outlook.serveAt) } : event))
    .map((event) => render(eventInWords(event, then).text, audience, now));
  const toDo = [...offTheHeat(session, change.events), ...backOnHeat(session, change.events, change.at)];
  return { at: iso(change.at), text: [...told, ...toDo].join(" "), why: told.join(" "), toDo };
}
