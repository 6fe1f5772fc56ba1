import { Refused } from "@potwatch/events";
import type { Session } from "../session.ts";
import type { NamedStep } from "../steps.ts";
import type { Instant } from "../time.ts";
import type { Command } from "./commands.ts";

/** Why a command is refused. `said` is the caller's own word, and `dish` a title. */
export type CookingReason = { settleBy?: Command[] } & (
  | { why: "dinnerEnded"; status: Session["status"] }
  | { why: "nothingToUndo" | "notARehearsal" | "noCooks" | "sameCookNames" | "interruptionOver" }
  | { why: "notTheLastAction" }
  | { why: "clockTooFar"; mostDays: number }
  | { why: "tooManyTimers"; most: number }
  | { why: "noSuchTimer"; said: string; labels: string[]; stepsRunning: boolean }
  | { why: "noSuchStep" | "ambiguousStep"; said: string; steps: NamedStep[] }
  | { why: "noSuchDish"; said: string; dishes: { id: string; title: string }[] }
  | {
      why: "noSuchCook" | "noSuchEquipment" | "noSuchIngredient" | "ambiguousIngredient";
      said: string;
      names: string[];
    }
  | { why: "noSuchOven"; oven: number; ovens: number }
  | { why: "stepGone" | "stepNotBegun" | "tooLateToHandOver" | "doneSince" | "extendedSince"; step: NamedStep }
  | { why: "staleTap"; step: NamedStep; revision: number }
  | { why: "tapInFuture"; now: Instant }
  | { why: "tapTooEarly"; plannedAt: Instant }
  | { why: "notOnHeat"; step: NamedStep; pans: NamedStep[] }
  | { why: "tooManyReadings"; step: NamedStep; most: number }
  | { why: "heatBeforeStart"; step: NamedStep; onSeconds: number; minutesAgo: number }
  | { why: "heatUnreported"; pans: NamedStep[] }
  | { why: "targetPast" | "targetTooFar"; serveAt: Instant; now: Instant }
  | { why: "absenceBackwards" | "absenceOver" | "absenceTooLong"; from: Instant; until: Instant }
  | { why: "tooManyAway"; from: Instant; until: Instant; away: number; cooks: number }
  | { why: "moreNamesThanCooks"; names: number; cooks: number }
  | { why: "onlyDish" | "weightInUse" | "weightNeeded" | "noSteps"; dish: string }
  | { why: "noTimeToMakeAhead" | "tooLateToChangeDay"; dish: string }
  | { why: "needsTheDay"; dish: string; step: NamedStep; of: string }
  | { why: "alreadyIn" | "nothingLeft" | "goneOnWithout"; food: string; dish: string }
  | { why: "tooManyBatches"; dish: string; batches: number; most: number }
  | { why: "unknownLink"; step: string; after: string }
  | { why: "allergenInSubstitute"; allergy: string; substitute: string }
);

export const refused = (reason: CookingReason): Error => new Refused(reason);
