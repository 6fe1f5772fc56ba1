import { isUnderWay } from "@potwatch/cooking";
import type { SessionResult, TimerView } from "@potwatch/service";
import { millis } from "../../kit/index.ts";
import * as fact from "./facts.ts";

/** `aheadMs` is how far a rehearsal's clock is ahead of the server's. */
export const ownTimerOf = ({ label, deadline }: TimerView, aheadMs = 0): fact.OwnTimer => ({
  label,
  deadline: millis(deadline) - aheadMs,
});

export function factsOfTimers(timers: TimerView[], aheadMs = 0): fact.Facts {
  const own = timers.filter(({ step }) => step === undefined).map((timer) => ownTimerOf(timer, aheadMs));
  return Object.fromEntries(own.map((timer) => [fact.ownTimer(timer), timer]));
}

/** What a page starts from, when it must go on by itself. */
export function factsOfDinner({ steps, timers, pause, questions, clockOffsetSeconds }: SessionResult): fact.Facts {
  const real = (at: string): number => millis(at) - clockOffsetSeconds * 1000;
  const facts = factsOfTimers(timers, clockOffsetSeconds * 1000);
  const unreported = questions.flatMap((question) => (question.kind === "heat" ? question.steps : []));
  if (pause) facts[fact.PAUSED] = real(pause.since);
  for (const step of steps) {
    if (step.status === "done") facts[fact.done(step.id)] = true;
    if (!isUnderWay(step)) continue;
    facts[fact.begun(step.id)] = true;
    if (pause && step.heated && !unreported.includes(step.id)) facts[fact.reported(step.id)] = true;
    const { deadline, heldBy, offSince } = timers.find((timer) => timer.step === step.id) ?? {};
    if (!deadline) continue;
    const report = heldBy ?? (offSince ? { heat: "off" as const, since: offSince } : undefined);
    facts[fact.timer(step.id)] = {
      startedAt: real(step.start ?? deadline),
      deadline: real(heldBy?.firstDeadline ?? deadline),
      inOven: step.ovenCelsius !== undefined,
      tendEverySeconds: step.tend?.everySeconds,
      report: report && { heat: report.heat, since: real(report.since) },
    };
  }
  return facts;
}
