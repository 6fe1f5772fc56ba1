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
    recipeInstructions: howTo(instructions, recipe.sections),
    [PLAN_PROPERTY]: { fingerprint: fingerprint(recipe), ...plan },
  });
}

/** The paragraphs as steps, and each run of them under one name as a section. */
function howTo(instructions: string[], sections: Recipe["sections"]): object[] {
  const entries: object[] = [];
  let open: object[] = entries;
  for (const [at, text] of instructions.entries()) {
    const name = sections?.[at];
    if (!name) open = entries;
    else if (name !== sections?.[at - 1]) {
      open = [];
      entries.push({ "@type": "HowToSection", name, itemListElement: open });
    }
    open.push({ "@type": "HowToStep", text });
  }
  return entries;
}

function isoDuration(seconds: number): string {
  const parts = { H: Math.floor(seconds / 3600), M: Math.floor(seconds / 60) % 60, S: seconds % 60 };
  return `PT${Object.entries(parts)
    .map(([unit, count]) => (count > 0 ? `${count}${unit}` : ""))
    .join("")}`;
}
