/** Saves a dinner made of these ingredient lines, and returns its id. */
export async function saveDinner(kitchen, title, ingredients, more = {}) {
  const recipe = {
    title,
    servings: 4,
    tags: ["main"],
    ingredients,
    instructions: ["Simmer it all for 10 minutes."],
    ...more,
  };
  return (await kitchen.call("recipe_save", { recipe })).recipeId;
}

/** Amounts as "300 gram lentils", so that a whole list can be compared at a glance. */
export const amounts = (items) =>
  items.map(({ name, quantity, unit }) => [quantity, unit, name].filter((part) => part !== null).join(" "));
