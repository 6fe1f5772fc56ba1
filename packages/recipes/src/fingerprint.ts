import type { Recipe } from "./recipe.ts";

/**
 * The same for two imports of one recipe, whatever its format, letter case, spacing or punctuation, and whatever has
 * been corrected in its steps. It is stored, so the way it is worked out must not change.
 */
export function fingerprint(recipe: Pick<Recipe, "title" | "ingredients" | "instructions">): string {
  const letters = [[recipe.title], recipe.ingredients.map(({ text }) => text), recipe.instructions]
    .map((part) =>
      part
        .join("")
        .normalize("NFKC")
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, ""),
    )
    .join("|");
  return digest(letters);
}

export function digest(letters: string): string {
  // Two multiplicative hashes side by side give 64 bits without BigInt or a crypto module.
  let [high, low] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < letters.length; at++) {
    high = Math.imul(high ^ letters.charCodeAt(at), 0x01000193);
    low = Math.imul(low ^ (low >>> 15) ^ letters.charCodeAt(at), 0x85ebca6b);
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

/** Its fingerprint, and the one that it had in format 1, which kept a heading among the lines as an ingredient. */
export function fingerprints(recipe: Pick<Recipe, "title" | "ingredients" | "instructions">): string[] {
  const ingredients = recipe.ingredients.map((each, at, all) =>
    each.group && each.group !== all[at - 1]?.group ? { ...each, text: each.group + each.text } : each,
  );
  return [...new Set([fingerprint(recipe), fingerprint({ ...recipe, ingredients })])];
}

/** Part of the fingerprint finds a free id at once, where counting would pass every other "Pancakes" first. */
export function candidateId(recipe: Recipe, attempt: number): string {
  if (attempt === 0) return recipe.id;
  return `${[...recipe.id].slice(0, 40).join("")}-${fingerprint(recipe).slice(0, 4)}${attempt > 1 ? `-${attempt}` : ""}`;
}
