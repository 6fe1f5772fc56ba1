import type { ScaledStep } from "@potwatch/events";
import { hasLabel } from "../decide/timers.ts";
import { deadlineOf, isHeld, reportSince } from "../forecast/deadline.ts";
import { nextTending } from "../forecast/tending.ts";
import { isOpen, type Session } from "../session.ts";
import { type BegunStep, hasTimer, stepsUnderWay } from "../steps.ts";
import { type Instant, iso } from "../time.ts";
import type { Timers } from "../timers.ts";
import { labelOf } from "../words/label.ts";
import { quoted } from "../words/phrases.ts";
import type { SessionView, StepView, TimerView } from "./shapes.ts";

const soonestFirst = (a: TimerView, b: TimerView): number => Date.parse(a.deadline) - Date.parse(b.deadline);

export function labelledTimers({ running }: Timers, now: Instant): TimerView[] {
  return running
    .map(({ label, deadline }) => ({ label, deadline: iso(deadline), due: deadline <= now }))
    .sort(soonestFirst);
}

/** The timers of a session's steps, its own, and the household's `loose` ones. */
export function timerViews(session: Session, loose: Timers, now: Instant): TimerView[] {
  if (!isOpen(session)) return labelledTimers(loose, now);
  const ofSteps = stepsUnderWay(session)
    .filter(({ step }) => hasTimer(step))
    .map((step): TimerView => {
      const deadline = deadlineOf(session, step, now);
      return {
        step: step.id,
        label: labelOf(step.step),
        deadline: iso(deadline),
        due: deadline <= now,
        held: isHeld(session, step) || undefined,
        heldBy: heldBy(session, step),
        offSince: offSince(session, step),
      };
    });
  const others = labelledTimers(loose, now).filter(({ label }) => !hasLabel(session.timers, label));
  return [...ofSteps, ...labelledTimers(session.timers, now), ...others].sort(soonestFirst);
}

function heldBy(session: Session, step: BegunStep): TimerView["heldBy"] {
  const { report } = step.progress;
  if (!session.pause || !report || !isHeld(session, step)) return undefined;
  const since = iso(report.since ?? session.pause.since);
  return { heat: report.heat, since, firstDeadline: iso(report.firstDeadline) };
}

function offSince({ pause }: Session, step: BegunStep): string | undefined {
  const report = pause && reportSince(step, pause.since);
  return pause && report?.heat === "off" ? iso(report.since ?? pause.since) : undefined;
}

const TENDING: [words: RegExp, verb: string][] = [
  [/\bstir/i, "Stir"],
  [/\bbast(?:e|ing)/i, "Baste"],
  [/\bturn(?:s|ing)?\b(?! (?:the )?(?:oven|heat|down|up|off)\b)/i, "Turn"],
  [/\bshak(?:e|ing)/i, "Shake"],
  [/\bskim/i, "Skim"],
  [/\bwhisk/i, "Whisk"],
];

const tendingVerb = (step: ScaledStep): string | undefined =>
  TENDING.find(([words]) => words.test(step.text))?.[1] ?? (step.ovenCelsius === undefined ? "Stir" : undefined);

export const tendingText = (pan: BegunStep): string => `${tendingVerb(pan.step) ?? "Look in on"}: ${quoted(pan.step)}`;

export function tendingOf(step: ScaledStep): StepView["tend"] {
  return step.tendEverySeconds
    ? { verb: tendingVerb(step) ?? "Look in", everySeconds: step.tendEverySeconds }
    : undefined;
}

/** Each pan's next reminder. */
export function reminders(session: Session, now: Instant): SessionView["reminders"] {
  return stepsUnderWay(session).flatMap((pan) => {
    const tend = tendingOf(pan.step);
    const at = tend && !isHeld(session, pan) && nextTending(pan.progress, tend.everySeconds, now);
    return at ? [{ step: pan.id, verb: tend.verb, text: tendingText(pan), at: iso(at) }] : [];
  });
}
