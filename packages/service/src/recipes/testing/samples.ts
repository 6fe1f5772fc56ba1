export const SOUP = `Lentil soup
Serves 2

Ingredients
200 g red lentils
1 onion, chopped
2 tbsp tahini
750 ml water

Method
Fry the onion for 5 minutes.
Add the lentils and water, and simmer for 20 minutes.
Stir in the tahini and serve.
`;

export const TOAST = `Cheese on toast
Serves 2

Ingredients
2 slices bread
80 g cheddar

Method
Grate the cheddar.
Put the cheddar on the bread and bake at 200C for 8 minutes.
`;

export function pageOf(name) {
  const recipe = {
    "@context": "https://schema.org",
    "@type": "Recipe",
    name,
    recipeIngredient: ["2 eggs"],
    recipeInstructions: ["Boil the eggs for 7 minutes."],
  };
  return `<!doctype html><html><head><script type="application/ld+json">${JSON.stringify(recipe)}</script></head></html>`;
}
