import { duration, listed } from "@potwatch/cooking";
import { parseIngredient } from "@potwatch/food";
import type { SessionResult } from "@potwatch/service";
import { namesMeant } from "@potwatch/voice";
import type { Times } from "../kit/index.ts";
import type { Ingredients, Kitchen } from "./kitchen.ts";

type Step = SessionResult["steps"][number];

const SPOKEN_AMOUNTS = 8;

/** The whole step, for a cook who cannot look. */
export function stepSaid({ text, amounts }: Step): string {
  const words = text.replace(/(?<![.!?)])$/, ".");
  return amounts.length > 0 ? `${words} It takes ${listed(amounts, SPOKEN_AMOUNTS)}.` : words;
}

export function timeLeftSaid(
  { session, timers, now }: Kitchen,
  wanted: { step?: string; label?: string },
  times: Times,
): string {
  const timer = timers.find(({ step, label }) =>
    wanted.step ? step === wanted.step : !step && label === wanted.label,
  );
  if (timer?.held) return `“${timer.label}” is off the heat, so its time stands still until you are back.`;
  const seconds = timer ? (Date.parse(timer.deadline) - now) / 1000 : 0;
  if (timer && seconds > 0) return `“${timer.label}” has ${duration(seconds)} left.`;
  if (timer)
    return `“${timer.label}” was due ${duration(-seconds)} ago.${timer.step ? " Look at it, and tell me if it is done." : ""}`;
  const step = session?.steps.find(({ id }) => id === wanted.step);
  if (!step) return "That has no timer.";
  if (step.status === "done" || step.status === "skipped") return `“${step.label}” is ${step.status}.`;
  if (step.status === "running" || step.status === "due") return `“${step.label}” is under way, and has no timer.`;
  if (!step.start || !step.end) return `“${step.label}” cannot be planned with what the kitchen has.`;
  const takes = duration((Date.parse(step.end) - Date.parse(step.start)) / 1000);
  return `“${step.label}” has not begun. It is planned for ${times.asOf(now).dayAndTime(step.start)}, and takes ${takes}.`;
}

/** What the whole dinner takes and, if the step at hand takes only part of that, its share first. */
export function amountSaid(words: string, ingredients: Ingredients, steps: Step[]): string {
  const names = namesMeant(
    words,
    ingredients.map(({ name }) => name),
  );
  const whole = listed(
    ingredients.filter(({ name }) => names.includes(name)).map(({ text }) => text),
    SPOKEN_AMOUNTS,
  );
  const uses = steps.flatMap((step) =>
    step.amounts
      .filter((amount) => namesMeant(words, [parseIngredient(amount).name]).length > 0)
      .map((amount) => ({ step, amount })),
  );
  const next = uses.find(({ step }) => step.status !== "done" && step.status !== "skipped");
  return next && uses.length > 1 ? `${next.amount} for “${next.step.label}”. In all, ${whole}.` : `You need ${whole}.`;
}
