import { sessionView } from "@potwatch/cooking";
import { z } from "zod";
import { offerSchema, questionSchema } from "../catalogue/questions.ts";
import { questionSchema as recipeQuestion } from "../recipes/fields.ts";

const { revision, status, now, targetServeAt, serveAt, lateSeconds, steps, timers } = sessionView.shape;

/** What each cooking tool advertises of its result. Only `cook_status` lists the rest, to keep the tool list short. */
export const sessionOutline = {
  sessionId: z.string(),
  ...{ revision, status, now, targetServeAt, serveAt, lateSeconds },
  steps: z.array(steps.element.pick({ id: true, text: true, status: true, start: true, end: true })),
  timers: z.array(timers.element.pick({ step: true, label: true, deadline: true })),
};

export const sessionShape = {
  sessionId: z.string(),
  ...sessionView.shape,
  questions: z.array(questionSchema).describe("Ask the cook, then make the call of their choice"),
  recipeQuestions: z
    .array(recipeQuestion.extend({ recipeId: z.string(), dish: z.string() }))
    .describe("Open doubts about the dishes' recipes; recipe_answer settles one and replans"),
  redone: z.array(z.string()).optional().describe("The steps that this request has planned again"),
  offers: z.array(offerSchema).describe("What would make a late dinner less late; its call takes the offer"),
};

export type SessionResult = z.infer<z.ZodObject<typeof sessionShape>>;
