import { duration, type IngredientView, render, type StepView, type Style } from "@potwatch/cooking";
import { listed } from "@potwatch/words";
import { isOver, isUnderWay } from "../scene.ts";
import { namesMeant } from "../words/foods.ts";
import type { Kitchen } from "./kitchen.ts";

const SPOKEN_AMOUNTS = 8;

/** The whole step, for a cook who cannot look. */
export function stepSaid({ text, amounts }: StepView): string {
  const words = text.replace(/(?<![.!?)])$/, ".");
  return amounts.length > 0 ? `${words} It takes ${listed(amounts, SPOKEN_AMOUNTS)}.` : words;
}

export function timeLeftSaid(kitchen: Kitchen, wanted: { step?: string; label?: string }, style: Style): string {
  const { session, timers } = kitchen;
  const now = Date.parse(kitchen.now);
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
  if (isOver(step)) return `“${step.label}” is ${step.status}.`;
  if (isUnderWay(step)) return `“${step.label}” is under way, and has no timer.`;
  if (!step.start || !step.end) return `“${step.label}” cannot be planned with what the kitchen has.`;
  const takes = duration((Date.parse(step.end) - Date.parse(step.start)) / 1000);
  return `“${step.label}” has not begun. It is planned for ${render([{ time: Date.parse(step.start) }], style, now)}, and takes ${takes}.`;
}

/** What the whole dinner takes and, if the step at hand takes only part of that, its share first. */
export function amountSaid(words: string, ingredients: IngredientView[], steps: StepView[]): string {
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
      .filter((_, at) => namesMeant(words, step.foods.slice(at, at + 1)).length > 0)
      .map((amount) => ({ step, amount })),
  );
  const next = uses.find(({ step }) => step.status !== "done" && step.status !== "skipped");
  return next && uses.length > 1 ? `${next.amount} for “${next.step.label}”. In all, ${whole}.` : `You need ${whole}.`;
}
