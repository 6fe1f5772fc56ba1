import type { CookingReason } from "@potwatch/cooking";
import { Refusal } from "@potwatch/events";
import { callFor } from "./calls.ts";
import { COOKING } from "./cooking.ts";
import { HOUSEHOLD } from "./household.ts";
import { type CooksStyle, type Entry, listeners } from "./listener.ts";
import { SERVICE, type ServiceReason } from "./service.ts";

export const REFUSALS = { ...COOKING, ...HOUSEHOLD, ...SERVICE };

const UTC: CooksStyle = { timeZone: "UTC", clock: "24", units: "metric", currency: "USD" };

type Reason = Pick<CookingReason, "settleBy"> & { why: keyof typeof REFUSALS };

/** Words a decider's reason for an assistant, a page and speech. `style` says how a cook reads times. */
export function wordRefusal(reason: Reason, style = UTC): Refusal {
  const [code, words, detailsOf] = REFUSALS[reason.why] as Entry<Reason>;
  const { assistant, page, speech } = listeners(style);
  const details = { ...detailsOf?.(reason), ...(reason.settleBy && { settleBy: reason.settleBy.map(callFor) }) };
  return new Refusal(code, words(reason, assistant), details, {
    page: words(reason, page),
    speech: words(reason, speech),
  });
}

/** Worded at once, for what may be thrown outside an operation. */
export const refusal: (reason: ServiceReason) => Refusal = wordRefusal;
