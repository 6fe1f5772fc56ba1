import type { Area } from "../kernel/area.ts";

export const recipesArea: Area = { title: "Recipes", operations: [], kinds: [], projections: [] };
