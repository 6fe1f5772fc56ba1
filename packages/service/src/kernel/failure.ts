import { Refusal } from "@potwatch/events";
import { explained, LogError } from "@potwatch/log";
import { RecipeError } from "@potwatch/recipes";
import { MenuError } from "@potwatch/scheduler";

/** Turns the errors that a caller can act on into refusals. Anything else is a bug, and passes unchanged. */
export function asRefusal(error: unknown): unknown {
  if (error instanceof MenuError || error instanceof RecipeError) return new Refusal("INVALID_INPUT", error.message);
  const cause = explained(error, "The database");
  if (!(cause instanceof LogError)) return error;
  return new Refusal("STORAGE_FAILED", `Nothing was changed. ${cause.message}`, { problem: cause.problem });
}
