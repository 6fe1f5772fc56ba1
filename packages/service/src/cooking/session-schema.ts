import { QUESTION_KINDS, STEP_STATUSES, WARNING_KINDS } from "@potwatch/cooking";
import { z } from "zod";
import { questionSchema } from "../recipes/fields.ts";

const at = z.string();
const call = { tool: z.string(), input: z.record(z.string(), z.unknown()) };

export const sessionStatus = z.enum(["active", "paused", "served", "abandoned"]);

const stepOutline = {
  id: z.string(),
  text: z.string(),
  status: z.enum(STEP_STATUSES),
  start: at.nullable(),
  end: at.nullable(),
};
const timerOutline = { step: z.string().optional(), label: z.string(), deadline: at };

const step = z.object({
  ...stepOutline,
  dish: z.string(),
  label: z.string(),
  handsOnSeconds: z.number(),
  handsOnEndSeconds: z.number().optional(),
  after: z.array(z.string()),
  amounts: z.array(z.string()),
  timed: z.boolean().describe("Starting it sets a timer"),
  heated: z.boolean(),
  heatUnknown: z.boolean().optional().describe("It counts as heated, though its recipe does not say"),
  appliance: z.string().optional(),
  targetCelsius: z.number().optional().describe("What the food itself must reach"),
  check: z.string().optional().describe("What to check before it is done"),
  cook: z.string().optional(),
  endCook: z.string().optional().describe("Who drains it or takes it out"),
  oven: z.int().optional().describe("Counted from 0"),
  ovenCelsius: z.number().optional(),
  units: z.record(z.string(), z.int()).optional().describe("Which burner or other equipment, counted from 0"),
  movedSeconds: z.int().optional().describe("How far the last replan moved it"),
  lacks: z.string().optional().describe("What the kitchen lacks for it; start and end are then null"),
});

export const timer = z.object({
  ...timerOutline,
  due: z.boolean(),
  held: z.boolean().optional().describe("Its pan is off the heat, so the deadline moves until the cook is back"),
});

const dish = z.object({
  id: z.string(),
  title: z.string(),
  recipeId: z.string().optional(),
  servings: z.number(),
  weightGrams: z.number().optional(),
  serveOffsetSeconds: z.int(),
  serveAt: at,
  dropped: z.boolean().optional(),
  substitutes: z.array(z.object({ ingredient: z.string(), with: z.string(), note: z.string() })),
});

const kitchen = z.object({
  cooks: z.int(),
  cookNames: z.array(z.string()),
  equipment: z.record(z.string(), z.int()),
  ovens: z.array(z.object({ shelves: z.int(), celsius: z.number().nullable() })),
  ovenChangeSeconds: z.int(),
});

const standing = {
  sessionId: z.string(),
  revision: z.int(),
  status: sessionStatus,
  now: at,
  targetServeAt: at,
  serveAt: at,
  lateSeconds: z.int(),
};

/** What each cooking tool advertises of its result. Only `cook_status` lists the rest, to keep the tool list short. */
export const sessionOutline = {
  ...standing,
  steps: z.array(z.object(stepOutline)),
  timers: z.array(z.object(timerOutline)),
};

export const sessionShape = {
  ...standing,
  title: z.string(),
  rehearsal: z.boolean(),
  clockOffsetSeconds: z.int().describe("How far a rehearsal's clock is ahead of real time"),
  timeZone: z.string(),
  clock: z.enum(["12", "24"]),
  servings: z.number(),
  holdUp: z.string().nullable().describe("What makes dinner late"),
  pause: z.object({ since: at, note: z.string().optional() }).nullable(),
  kitchen,
  busy: z.array(z.object({ equipment: z.string(), count: z.int(), until: at })),
  away: z.array(
    z.object({ from: at, until: at, cooks: z.array(z.string()).optional(), night: z.boolean().optional() }),
  ),
  dishes: z.array(dish),
  steps: z.array(step),
  next: z.array(z.object({ cook: z.string(), step: z.string() })),
  timers: z.array(timer),
  reminders: z.array(z.object({ step: z.string(), text: z.string(), at })).describe("When to stir or baste"),
  ovenSettings: z.array(z.object({ oven: z.int(), at, celsius: z.number().nullable(), text: z.string() })),
  questions: z
    .array(
      z.object({
        kind: z.enum(QUESTION_KINDS),
        steps: z.array(z.string()),
        text: z.string(),
        choices: z.array(z.object({ label: z.string(), ...call })),
      }),
    )
    .describe("Ask the cook, then make the call of their choice"),
  recipeQuestions: z
    .array(questionSchema.extend({ recipeId: z.string(), dish: z.string() }))
    .describe("Open doubts about the dishes' recipes; recipe_answer settles one and replans"),
  warnings: z.array(
    z.object({
      kind: z.enum(WARNING_KINDS),
      text: z.string(),
      dish: z.string().optional(),
      step: z.string().optional(),
    }),
  ),
  offers: z
    .array(
      z.object({
        kind: z.enum(["keep", "helper", "substitute", "later", "drop"]),
        text: z.string(),
        savesSeconds: z.int(),
        ...call,
      }),
    )
    .describe("What would make a late dinner less late; its call takes the offer"),
  undo: z.string().nullable().describe("What cook_undo would take back"),
  lastChange: z.object({ at, text: z.string() }).nullable().describe("Why the plan last changed"),
};

export type SessionResult = z.infer<z.ZodObject<typeof sessionShape>>;
