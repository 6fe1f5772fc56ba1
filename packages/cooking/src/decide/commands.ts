import type { CatchUp } from "./catch-up.ts";
import type { Change } from "./change.ts";
import type { SubstituteRequest } from "./ingredients.ts";
import type { PanAnswer, Return } from "./interruption.ts";
import type { Tap } from "./steps.ts";
import type { TemperatureReport } from "./temperature.ts";

/** What a cook can do about a refusal, a question or an offer. Each is named after its decider. */
export type Command =
  | ({ type: "startStep" | "confirmStep" } & Pick<Tap, "step" | "earlier" | "minutesAgo" | "kept">)
  | ({ type: "catchUp" } & CatchUp)
  | { type: "extendStep"; step: string; seconds: number }
  | { type: "redo"; step: string }
  | ({ type: "reportHeat" } & PanAnswer)
  | ({ type: "reportTemperature" } & Omit<TemperatureReport, "occurredAt">)
  | ({ type: "resume" } & Return)
  | ({ type: "change" } & Pick<Change, "cooks" | "dropDish" | "dish" | "goWithout" | "foundIngredient">)
  | ({ type: "substitute" } & SubstituteRequest)
  | { type: "end"; outcome: "served" | "abandoned" }
  | { type: "undo" };
