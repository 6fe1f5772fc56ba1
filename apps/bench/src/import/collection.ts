const MEATS = ["chicken", "lamb", "pork", "beef", "tofu", "cod", "turkey", "paneer"];
const VEGETABLES = ["leeks", "carrots", "parsnips", "turnips", "courgettes", "onions", "beetroots"];
const STARCHES = ["rice", "penne", "potatoes", "couscous", "barley"];
const ARTICLE_PARAGRAPHS = 2000;

export interface MadeUpRecipe {
  title: string;
  ingredients: string[];
  instructions: string[];
}

/** A different recipe for each number, with 12 ingredients and 8 paragraphs. */
export function madeUpRecipe(number: number): MadeUpRecipe {
  const [meat, vegetable, starch] = [MEATS, VEGETABLES, STARCHES].map((foods) => foods[number % foods.length]);
  return {
    title: `Baked ${meat} with ${vegetable} ${number}`,
    ingredients: [
      `${400 + number} g ${meat}, cut into chunks`,
      `${2 + (number % 3)} ${vegetable}, peeled and diced`,
      `1½ cups ${starch}`,
      "3 cloves garlic, minced",
      "1 (14 oz) can chopped tomatoes",
      "2-3 tbsp olive oil",
      "250ml/9fl oz stock",
      "1 tsp smoked paprika",
      "50 g cheddar, grated",
      "4 tbsp plain yogurt",
      "a handful of parsley, chopped",
      "salt and pepper, to taste",
    ],
    instructions: [
      `Heat the oven to 200C/180C fan/gas 6. In a bowl, toss the ${meat} with the paprika and leave for 15 minutes.`,
      `Warm half the oil in a wide pan and brown the ${meat} in batches, about 4 minutes a side. Lift onto a plate.`,
      `In the same pan, soften the ${vegetable} in the remaining oil for 8-10 minutes. Add the garlic for a minute more.`,
      `Pour in the tomatoes and stock, return the ${meat} and simmer for ${20 + (number % 25)} minutes, stirring now and then.`,
      `Meanwhile, bring a pot of salted water to the boil. Cook the ${starch} until tender, then drain.`,
      `Stir the ${starch} into the sauce, tip into a dish, scatter with the cheddar and bake for 20 minutes, until golden.`,
      "While it bakes, mix the yogurt with the parsley and season.",
      "Let it stand for 5 minutes and serve with the yogurt. Leftovers keep for three days in the fridge.",
    ],
  };
}

export function asJsonLd({ title, ingredients, instructions }: MadeUpRecipe): string {
  return JSON.stringify({
    "@context": "https://schema.org",
    "@type": "Recipe",
    name: title,
    recipeYield: "4",
    totalTime: "PT1H30M",
    recipeIngredient: ingredients,
    recipeInstructions: instructions.map((text) => ({ "@type": "HowToStep", text })),
  });
}

export function asText({ title, ingredients, instructions }: MadeUpRecipe): string {
  const method = instructions.map((text, at) => `${at + 1}. ${text}`);
  return [
    `# ${title}`,
    "Serves 4",
    "## Ingredients",
    ...ingredients.map((line) => `- ${line}`),
    "## Method",
    ...method,
  ].join("\n");
}

/** Most of a real page is not its recipe. */
function inArticle(recipe: string): string {
  const story =
    '<div class="post"><p>It rained all week, <a href="/diary">and so</a> we cooked &amp; read.</p></div>\n';
  return `<!doctype html><html><body>${story.repeat(ARTICLE_PARAGRAPHS)}${recipe}</body></html>`;
}

export function asJsonLdPage(recipe: MadeUpRecipe): string {
  return inArticle(`<script type="application/ld+json">${asJsonLd(recipe)}</script>`);
}

export function asMicrodataPage({ title, ingredients, instructions }: MadeUpRecipe): string {
  const marked = (property: string, texts: string[]): string =>
    texts.map((text) => `<p itemprop="${property}">${text}</p>`).join("");
  const fields = marked("name", [title]) + marked("recipeIngredient", ingredients);
  return inArticle(
    `<div itemscope itemtype="https://schema.org/Recipe">${fields}${marked("recipeInstructions", instructions)}</div>`,
  );
}
