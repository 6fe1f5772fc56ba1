import type { Area } from "../kernel/area.ts";

export const cookingArea: Area = { title: "Cooking", operations: [], kinds: [], projections: [] };
