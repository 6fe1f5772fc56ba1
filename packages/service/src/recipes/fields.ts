import { z } from "zod";

export const recipeId = z.string().min(1).max(200);

/** Which recipe a result is about, and the revision to send with a change to it. */
export const identity = { recipeId: z.string(), revision: z.int() };
