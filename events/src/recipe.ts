export const recipeEvents = {};
