import type { SafetyAdvice, SessionEvent } from "@potwatch/events";
import { cooks, putsAway } from "../cooked-food.ts";
import { ovenOf, ovensAt, stepInOven } from "../forecast/ovens.ts";
import { isHeated } from "../heat.ts";
import { adviceFor, isSpoilt, WORTH_A_CHECK_SECONDS } from "../safety.ts";
import type { Session } from "../session.ts";
import { hasTimer, isDone, type MealStep, reached, stepsOf } from "../steps.ts";
import { type Instant, iso, plus, secondsBetween } from "../time.ts";
import { freeUnits } from "./free-units.ts";

/** "It wasn't done": the step runs again for so long, and what follows waits. Nothing is wasted. */
export function reopen(session: Session, meal: MealStep, seconds: number, now: Instant): SessionEvent[] {
  const progress = session.progress[meal.id];
  if (!progress) return [];
  const isBegun = ({ id }: MealStep): boolean => session.progress[id] !== undefined;
  const [, ...later] = reached([meal], (step) => followersOf(session, step).filter(isBegun));
  const again = later.filter((step) => beginsAgain(session, meal, step));
  const ahead = later.filter((step) => !again.includes(step));
  const holdsUp = ahead.flatMap((step) => followersOf(session, step)).filter((step) => !ahead.includes(step));

  const standing = Object.entries(session.progress).filter(([id]) => !idsOf(again).includes(id));
  const cleared = { ...session, progress: Object.fromEntries(standing) };
  const oven = ovenOf(session, { ...meal, progress });
  // An oven with other food in it stays at that food's heat.
  const isShared = oven !== undefined && stepInOven(cleared, oven) !== undefined;
  const celsius = (isShared && ovensAt(cleared, now)[oven]?.celsius) || meal.step.ovenCelsius;
  return [
    {
      type: "StepReopened",
      step: meal.id,
      seconds,
      deadline: iso(plus(now, seconds)),
      oven,
      cook: progress.cook,
      units: freeUnits(cleared, meal, progress.units),
      ovens: oven === undefined || isShared ? undefined : [{ oven, celsius: celsius ?? null, readyAt: iso(now) }],
      celsius: oven === undefined ? undefined : celsius,
      again: idsOf(again),
      ahead: idsOf(ahead),
      holdsUp: idsOf(holdsUp),
      advice: adviceOnReturn(session, meal, later, secondsBetween(progress.doneAt ?? now, now)),
    },
  ];
}

const idsOf = (steps: MealStep[]): string[] => [...new Set(steps.map(({ id }) => id))];

function followersOf(session: Session, { id }: MealStep): MealStep[] {
  return stepsOf(session).filter(({ after }) => after.some((link) => link.step === id));
}

/**
 * Food that goes back on the heat is not resting or being carved. But what was carved stays carved, and a pan that is
 * on a heat of its own keeps its timer.
 */
function beginsAgain(session: Session, reopened: MealStep, later: MealStep): boolean {
  const { id, dish, step, after } = later;
  if (dish !== reopened.dish) return false;
  const inSamePan = after.some((link) => link.continues && link.step === reopened.id);
  const isWait = hasTimer(step) && !cooks(step) && !isHeated(step) && !session.progress[id]?.skipped;
  const stands = isDone(session, id) ? !isWait : isHeated(step) && !inSamePan;
  const begun = followersOf(session, later).filter((next) => next.dish === dish && session.progress[next.id]);
  return !stands && begun.every((next) => beginsAgain(session, reopened, next));
}

/** Meat that was not done always gets its check. The time since counts against it unless it was chilled or heated. */
function adviceOnReturn(session: Session, meal: MealStep, later: MealStep[], outSeconds: number): SafetyAdvice[] {
  const earlier = session.progress[meal.id]?.advice ?? [];
  if (isSpoilt(earlier)) return earlier;
  if (!cooks(meal.step)) return [];
  const wasSeenTo = later.some(({ dish, step }) => dish === meal.dish && (putsAway(step) || cooks(step)));
  return adviceFor(session, meal, "off", Math.max(WORTH_A_CHECK_SECONDS, wasSeenTo ? 0 : outSeconds));
}
