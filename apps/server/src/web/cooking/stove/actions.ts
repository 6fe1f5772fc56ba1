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
import { millis, type Outcome, type Posted, run } from "../../kit/index.ts";
import { type DinnerContext, dinnerAddress, loadDinner } from "../dinner.ts";
import { cookAction } from "../refusals.ts";

type Heat = InputOf<typeof cookReportHeat>["heat"];

/** What the questions and offers of a session may call. */
const CHOICES = [cookConfirmStep, cookStartStep, cookExtendStep, cookRedo, cookChange, cookSubstitute];

export const addressed = (form: Posted, c: DinnerContext): { sessionId: string; requestId: string | undefined } => ({
  sessionId: c.req.param("id"),
  requestId: form.requestId,
});

export const toTheStove = (c: DinnerContext): Outcome => ({ to: dinnerAddress(c.req.param("id")) });

/** A tap on a step counts although others have tapped since, unless that very step was redone or replaced. */
const tap = (operation: typeof cookStartStep): ReturnType<typeof cookAction<"/cook/:id">> =>
  cookAction(async (form, c) => {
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

export const extend = cookAction(async (form, c) => {
  const seconds = Math.round((form.number("minutes", "number of minutes") ?? 0) * 60);
  await run(c, cookExtendStep, { ...addressed(form, c), step: form.required("step"), seconds });
  return toTheStove(c);
});

export const pause = cookAction(async (form, c) => {
  await run(c, cookPause, { ...addressed(form, c), note: form.text("note") });
  return toTheStove(c);
});

/** The last pan's answer goes with the return itself, so that with one pan it is all one action to undo. */
export const resume = cookAction(async (form, c) => {
  const { sessionId, requestId } = addressed(form, c);
  const awayMinutes = form.number("awayMinutes", "number of minutes");
  const answers = form.all("pan").map((step, at) => ({
    step,
    heat: form.required(`heat${at}`, "heat under each pan") as Heat,
    minutesAgo: form.number(`minutesAgo${at}`, "number of minutes") ?? awayMinutes,
  }));
  const leaving = form.checked("leaving");
  const { heat, minutesAgo } = (leaving ? undefined : answers.pop()) ?? {};
  let expectedRevision = form.revision;
  for (const [at, answer] of answers.entries()) {
    const part = { sessionId, expectedRevision, requestId: requestId && `${requestId}.${at}` };
    expectedRevision = (await run(c, cookReportHeat, { ...answer, ...part })).revision;
  }
  if (!leaving) await run(c, cookResume, { sessionId, requestId, expectedRevision, heat, minutesAgo, awayMinutes });
  return toTheStove(c);
});

export const undo = cookAction(async (form, c) => {
  const { undo: undone } = await loadDinner(c);
  const { replayed } = await run(c, cookUndo, { ...addressed(form, c), expectedRevision: form.revision });
  return { notice: replayed ? undefined : `Taken back: ${undone}`, tone: "info" };
});

export const end = cookAction(async (form, c) => {
  await run(c, cookEnd, { ...addressed(form, c), outcome: form.text("outcome") === "served" ? "served" : "abandoned" });
  return toTheStove(c);
});

export const choose = cookAction(async (form, c) => {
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
