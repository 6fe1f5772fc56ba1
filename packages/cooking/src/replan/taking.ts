import type { Offer, SessionEvent } from "@potwatch/events";
import { change } from "../decide/change.ts";
import type { Command } from "../decide/commands.ts";
import { substitute } from "../decide/ingredients.ts";
import { confirmStep } from "../decide/steps.ts";
import type { Session } from "../session.ts";
import type { Instant } from "../time.ts";

type Unpriced<Each> = Each extends Offer ? Omit<Each, "savesSeconds" | "steps"> : never;
export type Proposal = Unpriced<Offer>;

/** An offer is made only of what suits the household, and none moves the nights. */
const ANYONE = { diet: [], allergies: [], avoid: [] };
const ANY_ZONE = "UTC";

export function commandFor(offer: Proposal): Command {
  if (offer.kind === "helper") return { type: "change", cooks: offer.cooks };
  if (offer.kind === "keep") return { type: "confirmStep", step: offer.step, earlier: "done", kept: true };
  const { dish } = offer;
  if (offer.kind === "drop") return { type: "change", dropDish: dish };
  if (offer.kind === "later")
    return { type: "change", dish: { id: dish, serveOffsetSeconds: offer.serveOffsetSeconds } };
  return { type: "substitute", ingredient: offer.ingredient, with: offer.with, dish };
}

/** What the cook's tap on it would record. An offer is priced by these very events. */
export function eventsTaking(session: Session, offer: Proposal, now: Instant): SessionEvent[] {
  const command = commandFor(offer);
  if (command.type === "confirmStep") return confirmStep(session, command, now);
  if (command.type === "substitute") return substitute(session, command, ANYONE);
  return command.type === "change" ? change(session, command, ANY_ZONE, now) : [];
}

/** The offer that these events take, however the cook came to ask for it. */
export function offerTaken({ plan }: Session, events: SessionEvent[]): Offer | undefined {
  return plan?.offers.find((offer) => events.some((event) => takes(event, offer)));
}

function takes(event: SessionEvent, offer: Offer): boolean {
  if (offer.kind === "helper") return event.type === "KitchenChanged" && event.kitchen.cooks === offer.cooks;
  if (offer.kind === "keep") return event.type === "StepsKept" && event.step === offer.step;
  if (!("dish" in event) || event.dish !== offer.dish) return false;
  if (offer.kind === "substitute") return event.type === "Substituted" && event.swap.with === offer.with;
  if (offer.kind === "drop") return event.type === "DishDropped";
  return event.type === "DishMoved" && event.serveOffsetSeconds === offer.serveOffsetSeconds;
}

/** The session, following the plan that the offer was priced with. */
export function withPlanOf(session: Session, { steps }: Offer): Session {
  return session.plan && steps ? { ...session, plan: { ...session.plan, steps } } : session;
}
