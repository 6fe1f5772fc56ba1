import { type Ingredient, parseIngredient } from "@potwatch/food";
import { withoutAbsent } from "../../complete.ts";
import { readDuration } from "../duration.ts";
import type { CooklangStep, Mark } from "./markup.ts";

const COUNTING_WORD = /^(?:items?|each|x|pcs?)$/i;

export function isReference({ kind, name, modifiers }: Mark): boolean {
  return kind === "ingredient" && (/^\.{1,2}[/\\]/.test(name) || modifiers.includes("@"));
}

/** What a cook calls it: another recipe goes by its name, not its path. */
export function nameOf(mark: Mark): string {
  return isReference(mark) ? (mark.name.split(/[/\\]/).at(-1) ?? "").replace(/\.cook$/, "") : mark.name;
}

/** The step as it is read out. */
export function stepText({ pieces }: CooklangStep): string {
  const shown = (mark: Mark): string =>
    mark.kind === "timer" && mark.quantity ? `${mark.quantity} ${mark.unit || "minutes"}` : mark.alias || nameOf(mark);
  return pieces.map((piece) => (typeof piece === "string" ? piece : shown(piece))).join("");
}

/** A paragraph that only lists ingredients is no step. */
export function onlyLists({ pieces }: CooklangStep): boolean {
  const words = pieces.filter((piece) => typeof piece === "string").join("");
  return pieces.some((piece) => typeof piece !== "string") && /^(?:ingredients)?[\s,.:;*-]*$/i.test(words);
}

export function timerSeconds({ quantity, unit }: Mark): number | null {
  return readDuration(`${quantity} ${unit}`);
}

/** The markup has already told the name from the amount, so only the amount is parsed. */
export function ingredientOf(mark: Mark): Ingredient {
  const name = nameOf(mark);
  const amount = `${mark.quantity} ${COUNTING_WORD.test(mark.unit) ? "" : mark.unit}`.trim();
  const parsed = parseIngredient(`${amount} food`);
  // "@salt{to taste}" is not read as "to taste salt".
  const inWords = parsed.quantity === null && parsed.unit === null && !/^(?:some|a? ?few|a little)\b/i.test(amount);
  const note = [inWords ? amount : "", mark.note].filter(Boolean).join(", ");
  const isServings = isReference(mark) && /^(?:servings?|portions?)$/i.test(mark.unit);
  const optional = mark.modifiers.includes("?");
  return withoutAbsent({
    text: `${inWords ? "" : amount} ${name}${note ? `, ${note}` : ""}${optional ? " (optional)" : ""}`.trim(),
    quantity: parsed.quantity,
    quantityMax: parsed.quantityMax,
    unit: isServings ? "serving" : parsed.unit,
    name,
    size: parsed.size,
    note: note || undefined,
    optional: optional || undefined,
    fixed: mark.fixed || undefined,
  });
}
