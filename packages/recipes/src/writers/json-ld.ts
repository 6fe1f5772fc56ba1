import { withoutAbsent } from "../complete.ts";
import { fingerprint } from "../fingerprint.ts";
import type { Recipe } from "../recipe.ts";

/** What schema.org has no words for goes under this property, which other programs pass over. */
export const PLAN_PROPERTY = "potwatch:plan";

/** The recipe as a schema.org Recipe. */
export function toJsonLd(recipe: Recipe): object {
  const { title, description, servings, totalSeconds, tags, instructions, ...plan } = recipe;
  const author = recipe.source?.author;
  return withoutAbsent({
    "@context": "https://schema.org",
    "@type": "Recipe",
    name: title,
    description,
    author: author ? { "@type": "Person", name: author } : undefined,
    url: recipe.source?.url,
    recipeYield: `${servings} ${servings === 1 ? "serving" : "servings"}`,
    totalTime: totalSeconds ? isoDuration(totalSeconds) : undefined,
    keywords: tags.join(", ") || undefined,
    recipeIngredient: recipe.ingredients.map(({ text }) => text),
    recipeInstructions: instructions.map((text) => ({ "@type": "HowToStep", text })),
    [PLAN_PROPERTY]: { fingerprint: fingerprint(recipe), ...plan },
  });
}

function isoDuration(seconds: number): string {
  const parts = { H: Math.floor(seconds / 3600), M: Math.floor(seconds / 60) % 60, S: seconds % 60 };
  return `PT${Object.entries(parts)
    .map(([unit, count]) => (count > 0 ? `${count}${unit}` : ""))
    .join("")}`;
}
