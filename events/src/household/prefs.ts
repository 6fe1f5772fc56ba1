import { z } from "zod";
import { type EventOf, event } from "../stream-events.ts";
import { SLOTS } from "./meals.ts";

export const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"] as const;

const words = z.array(z.string());

export const storedPrefs = z.object({
  diet: words,
  allergies: words,
  avoid: words,
  cuisineBias: words,
  servings: z.int().nullable(),
  budgetCents: z.int().nullable(),
  currency: z.string(),
  timeZone: z.string().nullable(),
  units: z.enum(["original", "metric", "us"]),
  clock: z.enum(["12", "24"]),
  dailyMeals: z.array(z.enum(SLOTS)),
  mealTimes: z.partialRecord(z.enum(SLOTS), z.string()),
  dinnerMinutes: z.partialRecord(z.enum(WEEKDAYS), z.int()),
  addSides: z.boolean(),
  kitchen: z.object({
    cooks: z.int(),
    equipment: z.record(z.string(), z.int()),
    ovens: z.array(z.object({ shelves: z.int(), celsius: z.number().nullable() })),
    ovenChangeSeconds: z.int(),
  }),
});

export const prefsEvents = {
  PreferencesChanged: event(1, "The preferences named here changed. Null means not set.", storedPrefs.partial().shape),
};

export type PrefsEvent = EventOf<typeof prefsEvents>;
export type StoredPrefs = z.infer<typeof storedPrefs>;
