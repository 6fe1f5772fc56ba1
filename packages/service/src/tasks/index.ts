import type { Area } from "../kernel/area.ts";

export const tasksArea: Area = { title: "Everyday tasks", operations: [], kinds: [], projections: [] };
