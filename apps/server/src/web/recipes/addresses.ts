export const recipeAddress = (recipeId: string, page = ""): string =>
  `/recipes/${encodeURIComponent(recipeId)}${page && `/${page}`}`;

export const planAddress = (recipeId: string, servings?: number): string =>
  `/plan?dish=${encodeURIComponent(recipeId)}${servings ? `&servings=${servings}` : ""}`;
