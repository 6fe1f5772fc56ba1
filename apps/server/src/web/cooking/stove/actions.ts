import {
  cookChange,
  cookConfirmStep,
  cookEnd,
  cookExtendStep,
  cookPause,
  cookRedo,
  cookReportHeat,
  cookResume,
  cookStartStep,
  cookSubstitute,
  cookUndo,
  type InputOf,
  Refusal,
} from "@potwatch/service";
import { action, millis, type Outcome, type Posted, run } from "../../kit/index.ts";
import { type DinnerContext, dinnerAddress, loadDinner } from "../dinner.ts";

type Heat = InputOf<typeof cookReportHeat>["heat"];

/** What the questions and offers of a session may call. */
const CHOICES = [cookConfirmStep, cookStartStep, cookExtendStep, cookRedo, cookChange, cookSubstitute];

export const addressed = (form: Posted, c: DinnerContext): { sessionId: string; requestId: string | undefined } => ({
  sessionId: c.req.param("id"),
  requestId: form.requestId,
});

export const toTheStove = (c: DinnerContext): Outcome => ({ to: dinnerAddress(c.req.param("id")) });

/** A tap on a step counts although others have tapped since, unless that very step was redone or replaced. */
const tap = (operation: typeof cookStartStep): ReturnType<typeof action<"/cook/:id">> =>
  action<"/cook/:id">(async (form, c) => {
    const before = await loadDinner(c);
    const made = millis(form.occurredAt ?? "") + (form.number("aheadMs") ?? 0);
    const after = await run(c, operation, {
      ...addressed(form, c),
      step: form.required("step"),
      alsoDone: form.all("alsoDone").length > 0 ? form.all("alsoDone") : undefined,
      cook: form.text("cook"),
      seenRevision: form.revision,
      occurredAt: Number.isNaN(made) ? form.occurredAt : new Date(made).toISOString(),
    });
    const wasBeaten = after.revision === before.revision && !after.replayed;
    const notice = wasBeaten ? "Someone had seen to that already. The page is up to date." : undefined;
    return { ...toTheStove(c), notice, tone: "info" };
  });

export const start = tap(cookStartStep);
export const confirm = tap(cookConfirmStep);

export const extend = action<"/cook/:id">(async (form, c) => {
  const seconds = Math.round((form.number("minutes", "number of minutes") ?? 0) * 60);
  await run(c, cookExtendStep, { ...addressed(form, c), step: form.required("step"), seconds });
  return toTheStove(c);
});

export const pause = action<"/cook/:id">(async (form, c) => {
  await run(c, cookPause, { ...addressed(form, c), note: form.text("note") });
  return toTheStove(c);
});

/** However many pans there are, it is one action to undo. */
export const resume = action<"/cook/:id">(async (form, c) => {
  const awayMinutes = form.number("awayMinutes", "number of minutes");
  const pans = form.all("pan").map((step, at) => ({
    step,
    heat: form.required(`heat${at}`, "heat under each pan") as Heat,
    minutesAgo: form.number(`minutesAgo${at}`, "number of minutes") ?? awayMinutes,
  }));
  const which = { ...addressed(form, c), expectedRevision: form.revision };
  const [first, ...others] = pans;
  if (first && form.checked("leaving")) await run(c, cookReportHeat, { ...which, ...first, pans: others });
  else await run(c, cookResume, { ...which, pans, awayMinutes });
  return toTheStove(c);
});

export const undo = action<"/cook/:id">(async (form, c) => {
  const { undo: undone } = await loadDinner(c);
  const { replayed } = await run(c, cookUndo, { ...addressed(form, c), expectedRevision: form.revision });
  return { notice: replayed ? undefined : `Taken back: ${undone}`, tone: "info" };
});

export const end = action<"/cook/:id">(async (form, c) => {
  await run(c, cookEnd, { ...addressed(form, c), outcome: form.text("outcome") === "served" ? "served" : "abandoned" });
  return toTheStove(c);
});

export const choose = action<"/cook/:id">(async (form, c) => {
  const operation = CHOICES.find(({ name }) => name === form.text("tool"));
  const input = objectIn(form.required("input"));
  if (!operation || !input) throw new Refusal("INVALID_INPUT", "That choice could not be read. Tap it again.");
  const call = { ...input, ...addressed(form, c), expectedRevision: form.revision };
  await c.var.service.call(operation.name, call, c.var.caller);
  return toTheStove(c);
});

function objectIn(json: string): object | undefined {
  try {
    return Object(JSON.parse(json));
  } catch {
    return undefined;
  }
}
