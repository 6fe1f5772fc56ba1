import type { Service, SessionResult, StepView } from "@potwatch/service";

/** A service whose clock the cook moves. */
export interface Stove {
  service: Service;
  time: { now: number };
}

export interface Evening {
  /** By step. */
  began: Map<string, number>;
  ended: Map<string, number>;
  /** The longest that the cook stood about while dinner was late and a step was ready. */
  idleMs: number;
}

export interface Habits {
  /** How long the hands-on start of a step really takes. */
  handsMs(step: StepView): number;
  /** Another step than the plan's next, for the cook's `turn`-th start. */
  instead?(turn: number, ready: StepView[]): StepView | undefined;
}

const ms = (instant: string | null): number => Date.parse(instant ?? "");

/** One cook, who starts each step when the plan says and puts a job down when a timer rings. */
export async function follow({ service, time }: Stove, planned: SessionResult, habits: Habits): Promise<Evening> {
  const evening: Evening = { began: new Map(), ended: new Map(), idleMs: 0 };
  let session = planned;
  let job: { step: StepView; until: number } | undefined;
  const tap = async (tool: string, step: StepView, at: number, times: Map<string, number>): Promise<void> => {
    time.now = Math.max(time.now, at);
    times.set(step.id, time.now);
    session = (await service.call(tool, { sessionId: planned.sessionId, step: step.id })) as never;
  };

  while (evening.ended.size < session.steps.length) {
    const [timer] = session.timers
      .flatMap(({ step: id, deadline }) => {
        const step = session.steps.find((each) => each.id === id && id !== job?.step.id);
        return step ? [{ step, at: ms(deadline) - (step.handsOnEndSeconds ?? 0) * 1000 }] : [];
      })
      .sort((a, b) => a.at - b.at);
    const ready = session.steps.filter(({ status }) => status === "ready");
    const stray = job ? undefined : habits.instead?.(evening.began.size, ready);
    const nextAt = job?.until ?? (ready[0] ? Math.max(time.now, ms(ready[0].start)) : Number.POSITIVE_INFINITY);
    if (!job && ready[0] && session.lateSeconds > 0) {
      evening.idleMs = Math.max(evening.idleMs, Math.min(nextAt, timer?.at ?? nextAt) - time.now);
    }
    const next = stray ?? ready[0];
    if (timer && timer.at <= nextAt) {
      const drainMs = (timer.step.handsOnEndSeconds ?? 0) * 1000;
      if (job) job.until += drainMs;
      await tap("cook_confirm_step", timer.step, Math.max(time.now, timer.at) + drainMs, evening.ended);
    } else if (job) {
      time.now = Math.max(time.now, job.until);
      if (!job.step.timed) await tap("cook_confirm_step", job.step, job.until, evening.ended);
      job = undefined;
    } else if (next) {
      await tap("cook_start_step", next, nextAt, evening.began);
      job = { step: next, until: time.now + Math.round(habits.handsMs(next)) };
    } else {
      throw new Error("The cook has nothing to turn to.");
    }
  }
  return evening;
}
