import type { SessionEvent, SessionEventOf, Swap } from "@potwatch/events";
import {
  amountOf,
  conflicts,
  convertAmount,
  findFood,
  type Preferences,
  type Substitute,
  substitutesFor,
} from "@potwatch/food";
import { inTurn, supposing } from "../apply.ts";
import { fit, isSameFood } from "../dish/names.ts";
import { retold } from "../dish/rework.ts";
import { type Dish, dishesOn, type Session } from "../session.ts";
import { findDish, mustBeOpen } from "./find.ts";
import { refused } from "./refused.ts";

/** A line of a dish's ingredient list. */
export interface Line {
  dish: Dish;
  index: number;
  /** What the recipe asks for, and what is to be used. */
  original: string;
  name: string;
}

export function linesOf(dish: Dish): Line[] {
  return dish.recipe.ingredients.map(({ name: original }, index) => ({
    dish,
    index,
    original,
    name: dish.ingredients[index]?.name ?? original,
  }));
}

/** The lines that a cook's word fits best: "rice" is the white rice, and not the rice vinegar. */
export function linesNamed(dishes: Dish[], said: string): Line[] {
  const lines = dishes.flatMap(linesOf);
  const fitOf = ({ name, original }: Line): number =>
    Math.max(fit(said, { name }), fit(said, { name: original }) - 0.5);
  const best = Math.max(0, ...lines.map(fitOf));
  const found = lines.filter((line) => best > 0 && fitOf(line) === best);
  const names = [...new Set((found.length > 0 ? found : lines).map(({ name }) => name))];
  if (found.length === 0) throw refused({ why: "noSuchIngredient", said, names });
  if (best <= 1 && !names.every((name) => isSameFood(name, names[0] ?? ""))) {
    throw refused({ why: "ambiguousIngredient", said, names });
  }
  return found;
}

export function isMissing(session: Session, name: string): boolean {
  return session.missing.some((missing) => isSameFood(missing, name));
}

export function reportMissing(session: Session, said: string): SessionEvent[] {
  const lines = linesNamed(dishesOn(session), said);
  const meant = lines.map(({ name, original }) =>
    fit(said, { name }) >= fit(said, { name: original }) ? name : original,
  );
  const fresh = meant.filter(
    (name, at) => !isMissing(session, name) && meant.findIndex((other) => isSameFood(name, other)) === at,
  );
  return fresh.map((ingredient) => ({ type: "IngredientMissing", ingredient }));
}

export function swapFor(
  { index, original }: Line,
  substitute: Omit<Substitute, "allergens" | "ingredient">,
  reason: Swap["reason"],
): Swap {
  const { ratio, by, note, change } = substitute;
  return { index, ingredient: original, with: substitute.with, ratio, by, note, change, reason };
}

export function substituted(session: Session, { dish }: Line, swap: Swap): SessionEventOf<"Substituted"> {
  const swaps = [...dish.swaps.filter(({ index }) => index !== swap.index), swap];
  return { type: "Substituted", swap, ...retold(session, dish, swaps) };
}

export function withdrawn(
  session: Session,
  line: Line,
  why: Pick<SessionEventOf<"SubstituteWithdrawn">, "reason" | "word">,
): SessionEvent {
  const { dish, index, original, name } = line;
  const swaps = dish.swaps.filter((swap) => swap.index !== index);
  return {
    type: "SubstituteWithdrawn",
    index,
    ingredient: original,
    substitute: name,
    ...why,
    ...retold(session, dish, swaps),
  };
}

export function putBack(session: Session, { dish, index, name }: Line): SessionEventOf<"IngredientPutBack"> {
  const leftOut = dish.leftOut?.filter((each) => each !== index);
  return { type: "IngredientPutBack", index, ingredient: name, ...retold(session, { ...dish, leftOut }, dish.swaps) };
}

export interface SubstituteRequest {
  ingredient: string;
  with: string;
  dish?: string;
}

/** The cook's own choice needs no stock and no gain. Only an allergy stops it. */
export function substitute(session: Session, request: SubstituteRequest, preferences: Preferences): SessionEvent[] {
  mustBeOpen(session);
  const dishes = request.dish === undefined ? dishesOn(session) : [findDish(session, request.dish)];
  const lines = linesNamed(dishes, request.ingredient).filter(({ name }) => !isSameFood(name, request.with));
  const leftOut = lines.filter(({ dish, index }) => dish.leftOut?.includes(index));
  const back = inTurn(session, session.clock, leftOut, (current, line) => [putBack(current, lineNow(current, line))]);
  const swaps = inTurn(supposing(session, back, session.clock), session.clock, lines, (current, stale) => {
    const line = lineNow(current, stale);
    const known = bestFit(substitutesFor(line.original), request.with);
    const goesBack =
      isSameFood(line.original, request.with) ||
      (line.name !== line.original && !known && fit(request.with, { name: line.original }) > 0);
    if (goesBack) return [withdrawn(current, line, { reason: "chosen" })];
    const chosen = known ?? { ...LIKE_FOR_LIKE, with: request.with, by: measureOf(line) };
    if (isSameFood(chosen.with, line.name)) return [];
    const allergy = conflicts(chosen.with, preferences).find(({ kind }) => kind === "allergy");
    if (allergy) throw refused({ why: "allergenInSubstitute", allergy: allergy.word, substitute: chosen.with });
    return [substituted(current, line, swapFor(line, chosen, "chosen"))];
  });
  return [...back, ...swaps];
}

const LIKE_FOR_LIKE = {
  ratio: 1,
  note: "Potwatch does not know this swap, so the amount and the times are the recipe's own.",
  change: { kind: "same" },
} as const;

function measureOf({ dish, index }: Line): Swap["by"] {
  const own = dish.recipe.ingredients[index];
  const amount = own && amountOf(own);
  if (!amount || convertAmount(amount, "milliliter") !== null) return "volume";
  return amount.unit === null ? "piece" : "weight";
}

function bestFit(substitutes: Substitute[], said: string): Substitute | undefined {
  const fitOf = (each: Substitute): number => fit(said, { name: each.with });
  const least = findFood(said) ? 2 : 1;
  return substitutes.filter((each) => fitOf(each) >= least).sort((a, b) => fitOf(b) - fitOf(a))[0];
}

/** The same line, after other events may have changed its dish. */
export function lineNow(session: Session, line: Line): Line {
  return linesOf(findDish(session, line.dish.id))[line.index] ?? line;
}
