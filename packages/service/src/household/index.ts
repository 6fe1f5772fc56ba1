import type { Area } from "../kernel/area.ts";

export const householdArea: Area = { title: "Household", operations: [], kinds: [], projections: [] };
