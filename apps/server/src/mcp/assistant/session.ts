import { isoDate, timeOfDay } from "@potwatch/cooking";
import type { SessionResult } from "@potwatch/service";
import { shortened } from "@potwatch/words";
import type { Plain } from "./fit.ts";
import { onAssistant } from "./tools.ts";

type Step = SessionResult["steps"][number];

const STEPS_AHEAD = 3;
// Enough to tell which pan the cook means, where a label may be only "While that cooks".
const RUNNING_CHARACTERS = 70;
/** Of more pans and questions than these, there is room only for the pans' ids and times. */
const MOST_RUNNING_IN_FULL = 3;

/** What is due, and the next thing to do, are never left out to save room. */
export const isVital = (list: string, entry: unknown, at: number): boolean =>
  (list === "next" && at === 0) || ((list === "running" || list === "timers") && (entry as Plain).due === true);

const dueFirst = (one: { due: boolean }, other: { due: boolean }): number => Number(other.due) - Number(one.due);

/** What changed, what needs the cook, and what is next. `named` are the steps that a change was about. `timetable` adds every step, or one dish's in full. */
export function briefSession(session: SessionResult & Plain, named: unknown[], timetable?: { dish?: unknown }): Plain {
  const { speech, sessionId, status, serveAt, lateSeconds, timeZone, steps, timers } = session;
  const now = Date.parse(session.now);
  const style = { timeZone, clock: "24" } as const;
  function clock(instant: string | null | undefined): string | undefined {
    if (!instant) return undefined;
    const [day, time] = [isoDate(Date.parse(instant), style), timeOfDay(Date.parse(instant), style)];
    return day === isoDate(now, style) ? time : `${day} ${time}`;
  }
  const who = ({ cook }: Pick<Step, "cook">): string | undefined => (session.kitchen.cooks > 1 ? cook : undefined);
  const line = (step: Step): Plain => ({
    step: step.id,
    label: step.label,
    at: clock(step.start),
    cook: who(step),
    lacks: step.lacks,
  });
  const card = (step: Step): Plain => ({
    ...line(step),
    label: undefined,
    text: step.text,
    amounts: step.amounts,
    timed: step.timed,
    check: step.check,
  });
  const isUnderWay = (step: Step): boolean => step.status === "running" || step.status === "due";
  const isToCome = (step: Step): boolean => step.status === "ready" || step.status === "waiting";
  const nextCard = (step: Step): Plain => (isUnderWay(step) ? { step: step.id, status: step.status } : card(step));
  const stepNamed = (id: string): Step => steps.find((step) => step.id === id) as Step;
  const listedAs = (step: Step): Plain => ({
    ...(timetable?.dish ? card(step) : line(step)),
    status: isToCome(step) ? undefined : step.status,
  });
  const changed = steps.filter(({ id }) => named.includes(id) || session.redone?.includes(id));
  const isOpen = status === "active" || status === "paused";
  const running = steps.filter((step) => isOpen && isUnderWay(step));
  const isCrowded = !timetable && running.length + session.questions.length > MOST_RUNNING_IN_FULL;

  return {
    speech,
    changed: changed.length > 0 ? Object.fromEntries(changed.map(({ id, status: state }) => [id, state])) : undefined,
    sessionId,
    status,
    now: session.now,
    serveAt,
    lateSeconds: lateSeconds || undefined,
    startBy: clock(session.startBy),
    holdUp: session.holdUp ?? undefined,
    rehearsal: session.rehearsal || undefined,
    next: session.next.map(({ step, cook }) => ({ ...nextCard(stepNamed(step)), cook: who({ cook }) })),
    ...unlessEmpty({
      warnings: session.warnings.filter(({ kind }) => kind !== "waiting").map(({ text }) => text),
      questions: session.questions.map(({ kind, text, steps: [step], choices }) =>
        // The answers about heat are the same for every pan, and cook_resume takes them all at once.
        kind === "heat"
          ? { text, step }
          : { text, choices: choices.map(({ label, ...call }) => ({ label, ...onAssistant(call) })) },
      ),
      running: running
        .map((step) => ({
          step: step.id,
          text: isCrowded ? undefined : shortened(step.text, RUNNING_CHARACTERS),
          until: clock(step.end),
          due: step.status === "due",
          thermometer: step.thermometer?.text,
          check: step.status === "due" ? step.check : undefined,
        }))
        .sort(dueFirst),
      timers: timers
        .filter(({ step }) => !step)
        .map(({ label, deadline, due }) => ({ label, until: clock(deadline), due })),
      offers: session.offers.map(({ text, tool, input }) => ({ text, ...onAssistant({ tool, input }) })),
      oven: session.ovenSettings.slice(0, timetable ? undefined : 1).map(({ at, text }) => `${clock(at)} ${text}`),
      ...(timetable
        ? {
            recipeQuestions: session.recipeQuestions.map(({ recipeId, id, text, answers }) => ({
              recipeId,
              id,
              text,
              answers,
            })),
            waits: session.warnings.filter(({ kind }) => kind === "waiting").map(({ text }) => text),
            dishes: session.dishes.map(({ id, servings, serveAt: at, dropped, substitutes }) => ({
              id,
              servings,
              at: clock(at),
              dropped,
              substitutes,
            })),
            steps: steps.filter(({ dish }) => !timetable.dish || dish === timetable.dish).map(listedAs),
          }
        : {
            later: steps
              .filter((step) => isOpen && isToCome(step) && !session.next.some((next) => next.step === step.id))
              .slice(0, STEPS_AHEAD)
              .map(line),
          }),
    }),
    revision: session.revision,
    requestId: session.requestId,
    replayed: session.replayed,
  };
}

const unlessEmpty = (lists: Record<string, unknown[] | undefined>): Plain =>
  Object.fromEntries(Object.entries(lists).filter(([, list]) => list?.length));
