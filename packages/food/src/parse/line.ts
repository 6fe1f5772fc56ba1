import type { Ingredient } from "../ingredient.ts";
import { readNumber, spellFractions } from "../quantity.ts";
import { unitNamed } from "../units.ts";

export function parseIngredient(line: string): Ingredient {
  const plain = spellFractions(line).replace(/\s+/g, " ").trim();
  const number = readNumber(plain);
  const words = (number?.rest ?? plain).trim().split(" ");
  const unit = (number && words.length > 1 && unitNamed(words[0] ?? "")) || null;
  const [name = "", ...notes] = words
    .slice(unit ? 1 : 0)
    .join(" ")
    .split(", ");
  return {
    text: line.trim(),
    quantity: number?.value ?? null,
    quantityMax: null,
    unit,
    name,
    ...(notes.length > 0 && { note: notes.join(", ") }),
  };
}
