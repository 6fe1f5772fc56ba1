import { Refusal, Refused } from "@potwatch/events";
import { faultOf } from "@potwatch/log";
import { RecipeError } from "@potwatch/recipes";
import { MenuError } from "@potwatch/scheduler";
import type { CooksStyle } from "../catalogue/listener.ts";
import { wordRefusal } from "../catalogue/refusals.ts";

const UTC: CooksStyle = { timeZone: "UTC", clock: "24", units: "metric", currency: "USD" };

/** Turns the errors that a caller can act on into refusals. Anything else is a bug, and passes unchanged. */
export function asRefusal(error: unknown, style = UTC): unknown {
  if (error instanceof Refused) return wordRefusal(error.reason, style);
  if (error instanceof MenuError || error instanceof RecipeError) return new Refusal("INVALID_INPUT", error.message);
  const fault = faultOf(error);
  if (!fault) return error;
  // A disk that fails as it is flushed may have kept the write after all. A retry finds out, and acts only once.
  const outcome = fault.problem === "disk" ? "That did not go through." : "Nothing was changed.";
  return new Refusal("STORAGE_FAILED", `${outcome} ${fault.message}`, { problem: fault.problem });
}
