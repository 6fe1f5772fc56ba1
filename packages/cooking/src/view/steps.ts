import type { ScaledStep } from "@potwatch/events";
import { formatIngredient, type UnitSystem } from "@potwatch/food";
import { applianceOf } from "@potwatch/recipes";
import { OVEN_TOLERANCE_CELSIUS } from "../decide/oven-evidence.ts";
import { ingredientsOf } from "../dish/amounts.ts";
import { deadlineOf } from "../forecast/deadline.ts";
import { type Forecast, ovenSettingsIn } from "../forecast/forecast.ts";
import { isHeated, isHeatUnknown, needsWatching } from "../heat.ts";
import { onceForSettings } from "../once.ts";
import { durationOf } from "../pace/durations.ts";
import type { Dish, Session } from "../session.ts";
import { hasTimer, isDone, linksOf, type MealStep, stepsOf } from "../steps.ts";
import { readingsOf, targetOf } from "../thermometer/readings.ts";
import { type Instant, iso, plus } from "../time.ts";
import { labelOf } from "../words/label.ts";
import { stepTimeSaid } from "../words/pace.ts";
import { cookName } from "../words/phrases.ts";
import { render, temperatureCheck } from "../words/text.ts";
import { readingSaid } from "../words/thermometer.ts";
import type { Scene, SessionView, StepView } from "./shapes.ts";
import { tendingOf } from "./timers.ts";

type Fixed = Omit<StepView, "status" | "start" | "end" | "after">;

/** Amounts are slow to word, and change only with the step and the dish's substitutes. */
const worded = new WeakMap<ScaledStep, { units: UnitSystem; ingredients: Dish["ingredients"]; fixed: Fixed }>();

function fixedPart(dish: Dish, step: ScaledStep, units: UnitSystem): Fixed {
  const known = worded.get(step);
  if (known?.units === units && known.ingredients === dish.ingredients) return known.fixed;
  const { text, handsOnSeconds, handsOnEndSeconds, ovenCelsius, targetCelsius } = step;
  const taken = ingredientsOf(dish, step);
  const names = { id: `${dish.id}/${step.id}`, dish: dish.id, label: labelOf(step), text };
  const fixed = {
    ...names,
    handsOnSeconds,
    handsOnEndSeconds,
    amounts: taken.map((ingredient) => formatIngredient(ingredient, units)),
    foods: taken.map(({ name }) => name),
    timed: hasTimer(step),
    heated: isHeated(step),
    heatUnknown: isHeatUnknown(step) || undefined,
    mustWatch: (isHeated(step) && needsWatching(step)) || undefined,
    tend: tendingOf(step),
    appliance: applianceOf(step)?.name,
    targetCelsius,
    check: targetCelsius === undefined ? undefined : temperatureCheck(targetCelsius, units),
    ovenCelsius,
  };
  worded.set(step, { units, ingredients: dish.ingredients, fixed });
  return fixed;
}

function statusOf(session: Session, meal: MealStep, now: Instant): StepView["status"] {
  const progress = session.progress[meal.id];
  if (!progress) return linksOf(session, meal).every((link) => isDone(session, link.step)) ? "ready" : "waiting";
  if (progress.doneAt !== undefined) return progress.skipped ? "skipped" : "done";
  return hasTimer(meal.step) && deadlineOf(session, { ...meal, progress }, now) <= now ? "due" : "running";
}

/** One forecast stands for one moment and all that bears on a step. */
const viewsOf = onceForSettings<Forecast, StepView[]>();

/** Every step that the session has had, in order of time. Those that cannot be planned come last. */
export function stepViews(scene: Scene): StepView[] {
  const { units, clock, timeZone } = scene.audience;
  return [...viewsOf(scene.outlook, `${units} ${clock} ${timeZone}`, () => stepViewsAfresh(scene))];
}

function stepViewsAfresh(scene: Scene): StepView[] {
  const { session, now, outlook, audience } = scene;
  const moves = new Map(session.plan?.steps.map(({ step, movedSeconds }) => [step, movedSeconds]));
  const named = (cook: number | undefined): string | undefined =>
    cook === undefined ? undefined : cookName(session, cook);
  const planned = stepsOf(session).map((meal): StepView => {
    const progress = session.progress[meal.id];
    const placed = outlook.placed.get(meal.id);
    const status = statusOf(session, meal, now);
    const start = progress?.startedAt ?? (placed && plus(now, placed.start));
    const running = progress && status === "running" && deadlineOf(session, { ...meal, progress }, now);
    const end = progress?.doneAt ?? (running && running > now ? running : placed && plus(now, placed.end));
    const done = progress?.doneAt !== undefined;
    const { seconds, handsOnSeconds } = done ? meal.step : durationOf(session, meal);
    const fixed = fixedPart(meal.dish, meal.step, audience.units);
    const moreSeconds = fixed.heated ? seconds - meal.step.seconds : 0;
    const probed = thermometerIn(scene, meal);
    const dial = dialFor(scene, meal);
    // Every answer does this for every step, and spreading the parts is many times slower than naming each field.
    return {
      id: fixed.id,
      dish: fixed.dish,
      label: fixed.label,
      text: fixed.text,
      handsOnSeconds,
      handsOnEndSeconds: fixed.handsOnEndSeconds,
      amounts: fixed.amounts,
      foods: fixed.foods,
      timed: fixed.timed,
      heated: fixed.heated,
      heatUnknown: fixed.heatUnknown,
      mustWatch: fixed.mustWatch,
      tend: fixed.tend,
      appliance: fixed.appliance,
      targetCelsius: (probed ?? fixed).targetCelsius,
      check: (probed ?? fixed).check,
      ovenCelsius: (dial ?? fixed).ovenCelsius,
      thermometer: probed?.thermometer,
      recipeCelsius: dial?.recipeCelsius,
      learnt: moreSeconds === 0 ? undefined : `In this kitchen it takes ${stepTimeSaid(moreSeconds)}.`,
      status,
      start: start === undefined ? null : iso(start),
      end: end === undefined ? null : iso(end),
      after: linksOf(session, meal).map((link) => link.step),
      cook: named(done ? progress.cook : placed?.cook),
      endCook: done ? undefined : named(placed?.endCook),
      oven: done ? progress.oven : placed?.oven,
      units: done ? progress.units : placed?.units,
      movedSeconds: progress ? undefined : moves.get(meal.id),
      lacks: outlook.blocked.get(meal.id),
    };
  });
  const key = ({ start }: StepView): string => start ?? "9";
  return [...planned, ...givenUp(scene)].sort((a, b) => (key(a) < key(b) ? -1 : key(a) > key(b) ? 1 : 0));
}

/** Dishes that share an oven share one setting, which may not be either recipe's. */
function dialFor({ session, outlook }: Scene, { id, step }: MealStep): Partial<StepView> | undefined {
  if (step.ovenCelsius === undefined) return undefined;
  const { oven, start = 0 } = outlook.placed.get(id) ?? {};
  const turn = ovenSettingsIn(outlook).findLast((each) => each.oven === oven && each.at <= Math.max(0, start));
  const planned = turn?.celsius ?? outlook.menu.kitchen.ovens[oven ?? -1]?.celsius;
  const dial = isDone(session, id) ? session.bakedAt[id] : planned;
  // An oven that is too far out is not what the step wants, and the cook is asked to turn it.
  const suits = dial && Math.abs(dial - step.ovenCelsius) <= (step.ovenToleranceCelsius ?? OVEN_TOLERANCE_CELSIUS);
  return suits && dial !== step.ovenCelsius ? { ovenCelsius: dial, recipeCelsius: step.ovenCelsius } : undefined;
}

/** The last reading, and the target, which the cook may have given with it. */
function thermometerIn({ session, now, audience }: Scene, meal: MealStep): Partial<StepView> | undefined {
  const last = session.readings.length > 0 && !isDone(session, meal.id) && readingsOf(session, meal.id).at(-1);
  if (!last) return undefined;
  const { celsius, at, verdict } = last;
  const targetCelsius = targetOf(session, meal);
  const thermometer = { celsius, at, verdict, text: render(readingSaid(last, session), audience, now) };
  const check = targetCelsius === undefined ? undefined : temperatureCheck(targetCelsius, audience.units);
  return { thermometer, targetCelsius, check };
}

/** The steps of dropped dishes, and those that a substitute replaced. What was done of them stays done. */
function givenUp({ session, audience }: Scene): StepView[] {
  return session.dishes.flatMap((dish) => {
    const at = dish.droppedAt;
    const dropped = at === undefined ? [] : dish.steps.map((step) => ({ step, at }));
    return [...dish.retired, ...dropped].map(({ step, at }): StepView => {
      const progress = session.progress[`${dish.id}/${step.id}`];
      const status = progress?.doneAt === undefined || progress.skipped ? "skipped" : "done";
      const times = { start: iso(progress?.startedAt ?? at), end: iso(progress?.doneAt ?? at) };
      return { ...fixedPart(dish, step, audience.units), amounts: [], foods: [], status, ...times, after: [] };
    });
  });
}

/** What each cook should turn to: a pan that is due, the work in their hands, or else their next step. */
export function nextSteps(steps: StepView[], cookNames: string[]): SessionView["next"] {
  return cookNames.flatMap((cook, at) => {
    const own = steps.filter((step) => {
      const who = step.status === "due" ? (step.endCook ?? step.cook) : step.cook;
      return step.start !== null && (who === cook || (at === 0 && !cookNames.includes(who ?? "")));
    });
    const step =
      own.find(({ status }) => status === "due") ??
      own.find(({ status, timed }) => status === "running" && !timed) ??
      own.find(({ status }) => status === "ready" || status === "waiting");
    return step ? [{ cook, step: step.id }] : [];
  });
}
