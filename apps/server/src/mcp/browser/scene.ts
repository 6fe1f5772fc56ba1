import type { Call, SessionResult, StepView } from "@potwatch/service";

export type Session = SessionResult & { speech: string };

/** What every part of the card is drawn from. */
export interface Scene {
  session: Session;
  /** On the session's clock, which in a rehearsal is ahead of ours. */
  now: number;
  time(instant: string | number): string;
  /** Absent while a call is under way, and under a host that lets a card make none. */
  act?: (call: Call) => void;
}

const NOW_MS = 60_000;

export const isLater = ({ start }: StepView, now: number): boolean => Date.parse(start ?? "") > now + NOW_MS;

/** Of the cooks' next steps, those to do now, or else the soonest. A question or a pause comes before them. */
export function stepsInHand({ session, now }: Scene): StepView[] {
  if (session.pause || session.questions.length > 0) return [];
  const next = session.steps.filter(({ id }) => session.next.some(({ step }) => step === id));
  return next.filter((step, index) => index === 0 || !isLater(step, now));
}
