import {
  type Command,
  courseTime,
  dishName,
  duration,
  type OpenOffer,
  type Question,
  type Session,
  stepName,
} from "@potwatch/cooking";
import { capitalised, listed } from "@potwatch/words";
import { z } from "zod";
import { callFor, callSchema } from "./calls.ts";
import { quoted, type Variant } from "./listener.ts";

const QUESTIONS: { [Kind in Question["kind"]]: (question: Variant<Question, "kind", Kind>) => string } = {
  heat: ({ step, heatUnknown }) =>
    heatUnknown
      ? `${quoted(step)} may be on the heat. Was that unchanged, lowered or off? If it needs no heat, say unchanged.`
      : `Was the heat under ${quoted(step)} unchanged, lowered or off?`,
  away: ({ step, overdueSeconds }) => `${quoted(step)} was due ${duration(overdueSeconds)} ago. Were you away?`,
  ranLong: ({ step, overdueSeconds, cooled }) =>
    `${quoted(step)} ${cooled ? "is past its time" : `ran ${duration(overdueSeconds)} long`}. Is it fine, does it need longer, or is it ruined?`,
  earlier: ({ steps }) => `${steps.length > 1 ? "Are" : "Is"} ${listed(steps.map(quoted))} done too?`,
};

const OFFERS: { [Kind in OpenOffer["kind"]]: (offer: Variant<OpenOffer, "kind", Kind>, session: Session) => string } = {
  keep: ({ step }, session) => `If any is left from ${stepName(session, step)}, using it`,
  helper: () => "A helper",
  substitute: (offer) => `Using ${offer.with} in place of ${offer.ingredient}`,
  later: (offer, session) => `Serving ${dishName(session, offer.dish)} ${courseTime(offer.serveOffsetSeconds)}`,
  drop: ({ dish }, session) => `Dropping ${dishName(session, dish)}`,
};

/** What the button of an answer says. */
function labelOf(answer: Command, { kind }: Question): string {
  if ("earlier" in answer && answer.earlier)
    return { done: "Yes, done", skipped: "Skipped", later: "Still to do" }[answer.earlier];
  if (answer.type === "reportHeat") return capitalised(answer.heat);
  if (answer.type === "resume") return `Away, heat ${answer.heat}`;
  if (answer.type === "confirmStep") return kind === "away" ? "No, it is done" : "It is fine";
  return answer.type === "redo" ? "Ruined" : "Needs longer";
}

const kindIn = <Kind extends string>(table: Record<Kind, unknown>): z.ZodEnum<{ [Each in Kind]: Each }> =>
  z.enum(Object.keys(table) as Kind[]);

export const questionSchema = z.object({
  kind: kindIn(QUESTIONS),
  steps: z.array(z.string()),
  text: z.string(),
  choices: z.array(z.object({ label: z.string(), ...callSchema.shape })),
});

export const offerSchema = z.object({
  kind: kindIn(OFFERS),
  text: z.string(),
  savesSeconds: z.int(),
  ...callSchema.shape,
});

export type WordedQuestion = z.infer<typeof questionSchema>;

export function wordQuestion(question: Question): WordedQuestion {
  const { kind, steps, settleBy } = question;
  const choices = settleBy.map((answer) => ({ label: labelOf(answer, question), ...callFor(answer) }));
  return { kind, steps: steps.map(({ id }) => id), text: QUESTIONS[kind](question as never), choices };
}

export function wordOffer(offer: OpenOffer, session: Session): z.infer<typeof offerSchema> {
  const { kind, savesSeconds, takeBy } = offer;
  const text = `${OFFERS[kind](offer as never, session)} saves ${duration(savesSeconds)}.`;
  return { kind, text, savesSeconds, ...callFor(takeBy) };
}
