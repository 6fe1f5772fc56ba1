import { cookingArea } from "./cooking/index.ts";
import { householdArea } from "./household/index.ts";
import type { Area } from "./kernel/area.ts";
import type { Operation } from "./kernel/operation.ts";
import { recipesArea } from "./recipes/index.ts";
import { tasksArea } from "./tasks/index.ts";

export const AREAS: Area[] = [cookingArea, recipesArea, householdArea, tasksArea];

export const OPERATIONS: Operation[] = AREAS.flatMap((area) => area.operations);
