import type { Guess, RecipeStep } from "../recipe.ts";
import { ASPECTS, type Settings } from "./correction.ts";

/** Work that took a cook throughout still does, and no step needs hands for longer than it lasts. */
export function attentionFor(old: RecipeStep, { seconds = old.seconds, ...set }: Settings): [number, number] {
  const isThroughout = old.seconds > 0 && old.handsOnSeconds === old.seconds;
  const first = set.handsOnSeconds ?? (isThroughout ? seconds : Math.min(old.handsOnSeconds, seconds));
  const room = Math.max(0, seconds - first);
  const last = set.handsOnEndSeconds === undefined ? Math.min(old.handsOnEndSeconds ?? 0, room) : set.handsOnEndSeconds;
  return [first, last ?? 0];
}

export function withoutGuesses(step: RecipeStep, isSettled: (guess: Guess) => boolean): RecipeStep {
  const { guessed = [], ...rest } = step;
  const left = guessed.filter((guess) => !isSettled(guess));
  return left.length > 0 ? { ...rest, guessed: left } : rest;
}

/** What is set is a guess no longer. */
export function withSettings(old: RecipeStep, set: Settings): RecipeStep {
  const seconds = set.seconds ?? old.seconds;
  const [first, last] = attentionFor(old, set);
  const handsOnSeconds = Math.min(first, seconds);
  const handsOnEndSeconds = Math.min(last, seconds - handsOnSeconds) || null;
  const fields = Object.entries({ ...old, ...set, handsOnSeconds, handsOnEndSeconds });
  const step = Object.fromEntries(fields.filter(([, value]) => value !== null)) as unknown as RecipeStep;
  return withoutGuesses(step, (guess) => (ASPECTS[guess][0] ?? "") in set);
}

/** The settings that leave those fields of a step as they are. */
export function settingsOf(step: RecipeStep, fields: readonly string[]): Settings {
  return Object.fromEntries(fields.map((field) => [field, step[field as keyof Settings] ?? null]));
}

/** The settings that take those guesses for right. The order and the weight are no settings of a step. */
export function confirming(step: RecipeStep, guesses: readonly Guess[]): Settings {
  const fields = guesses.flatMap((guess) => {
    if (guess === "order" || guess === "weight") return [];
    return guess === "duration" || guess === "equipment" ? ASPECTS[guess] : ASPECTS[guess].slice(0, 1);
  });
  return settingsOf(step, fields);
}
