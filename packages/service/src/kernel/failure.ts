import { Refused } from "@potwatch/events";
import { faultOf } from "@potwatch/log";
import { RecipeError } from "@potwatch/recipes";
import { MenuError } from "@potwatch/scheduler";
import type { CooksStyle } from "../catalogue/listener.ts";
import { refusal, wordRefusal } from "../catalogue/refusals.ts";

/** Turns the errors that a caller can act on into refusals. Anything else is a bug, and passes unchanged. */
export function asRefusal(error: unknown, style?: CooksStyle): unknown {
  if (error instanceof Refused) return wordRefusal(error.reason, style);
  if (error instanceof MenuError || error instanceof RecipeError)
    return refusal({ why: "unreadable", fault: error.message });
  const fault = faultOf(error);
  return fault ? refusal({ why: "storageFailed", problem: fault.problem, fault: fault.message }) : error;
}
