import type { CarriedRecipe } from "../carried.ts";
import { withoutAbsent } from "../complete.ts";
import { fingerprint } from "../fingerprint.ts";
import { BEST_RATING, type Marks } from "../marks.ts";
import { NUTRIENTS } from "../nutrients.ts";
import type { Recipe } from "../recipe.ts";
import { checksumOf } from "./exact.ts";

/** What schema.org has no words for goes under this property, which other programs pass over. */
export const PLAN_PROPERTY = "potwatch:plan";

/** The properties that say the recipe to other programs. While they are as written, the plan is the whole truth. */
const SHOWN = [
  "name",
  "description",
  "author",
  "url",
  "recipeYield",
  "totalTime",
  "recipeCategory",
  "keywords",
  "nutrition",
  "recipeIngredient",
  "recipeInstructions",
];

export const shownChecksum = (node: Record<string, unknown>): string =>
  checksumOf(JSON.stringify(SHOWN.map((name) => node[name])));

/** The recipe as a schema.org Recipe. */
export function toJsonLd(recipe: CarriedRecipe): object {
  const { title, description, servings, totalSeconds, tags, instructions, makes, marks } = recipe;
  const author = recipe.source?.author;
  const serves = `${servings} ${servings === 1 ? "serving" : "servings"}`;
  const node = withoutAbsent({
    "@context": "https://schema.org",
    "@type": "Recipe",
    name: title,
    description,
    author: author ? { "@type": "Person", name: author } : undefined,
    url: recipe.source?.url,
    recipeYield: makes ? [serves, makes] : serves,
    totalTime: totalSeconds ? isoDuration(totalSeconds) : undefined,
    recipeCategory: recipe.categories,
    keywords: tags.join(", ") || undefined,
    nutrition: nutritionNode(recipe.nutrition),
    recipeIngredient: recipe.ingredients.map(({ text }) => text),
    recipeInstructions: howTo(instructions, recipe.sections),
    review: marks?.rating || marks?.note ? reviewNode(marks) : undefined,
  });
  return { ...node, [PLAN_PROPERTY]: { fingerprint: fingerprint(recipe), checksum: shownChecksum(node), ...recipe } };
}

function nutritionNode(figures: Recipe["nutrition"] = []): object | undefined {
  const known = NUTRIENTS.flatMap(([property, name]) =>
    figures.filter((figure) => figure.name === name).map(({ amount }) => [property, amount]),
  );
  return known.length > 0 ? { "@type": "NutritionInformation", ...Object.fromEntries(known) } : undefined;
}

function reviewNode({ rating, note }: Marks): object {
  const reviewRating = rating && { "@type": "Rating", ratingValue: rating, bestRating: BEST_RATING };
  return withoutAbsent({ "@type": "Review", reviewRating, reviewBody: note });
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
