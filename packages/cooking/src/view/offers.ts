import type { Offer } from "@potwatch/events";
import type { Command } from "../decide/commands.ts";
import { linesOf } from "../decide/ingredients.ts";
import { isTouched } from "../dish/rework.ts";
import { secondsSlid } from "../forecast/forecast.ts";
import { FAR_BEHIND_SECONDS } from "../replan/need.ts";
import { objectionTo } from "../replan/supplies.ts";
import { dishesOn } from "../session.ts";
import { isDone, stepsOf } from "../steps.ts";
import { MINUTE_SECONDS } from "../time.ts";
import type { Scene } from "./shapes.ts";

export type OpenOffer = Offer & { takeBy: Command };

/** The last plan's offers, for as long as dinner is late and they can still be taken. */
export function openOffers(scene: Scene): OpenOffer[] {
  const { session, outlook } = scene;
  // Once dinner has slid far, the savings are those of another evening. The next tap finds new ones.
  if (outlook.lateSeconds < MINUTE_SECONDS || secondsSlid(session, outlook) >= FAR_BEHIND_SECONDS) return [];
  return (session.plan?.offers ?? [])
    .filter((offer) => stands(scene, offer))
    .map((offer) => ({
      ...offer,
      savesSeconds: Math.min(offer.savesSeconds, outlook.lateSeconds),
      takeBy: commandFor(offer),
    }));
}

function stands({ session, audience }: Scene, offer: Offer): boolean {
  if (offer.kind === "keep") return !isDone(session, offer.step);
  if (offer.kind === "helper") return stepsOf(session).some(({ id }) => !session.progress[id]);
  const dish = dishesOn(session).find(({ id }) => id === offer.dish);
  if (offer.kind !== "substitute") return dish?.steps.some(({ id }) => !isDone(session, `${dish.id}/${id}`)) ?? false;
  const line = dish && linesOf(dish).find(({ name }) => name === offer.ingredient);
  return (
    line !== undefined &&
    !isTouched(session, line.dish, line.index) &&
    !objectionTo(session, offer.with, { stock: [], preferences: audience })
  );
}

function commandFor(offer: Offer): Command {
  if (offer.kind === "helper") return { type: "change", cooks: offer.cooks };
  if (offer.kind === "keep") return { type: "confirmStep", step: offer.step, earlier: "done" };
  const { dish } = offer;
  if (offer.kind === "drop") return { type: "change", dropDish: dish };
  if (offer.kind === "later")
    return { type: "change", dish: { id: dish, serveOffsetSeconds: offer.serveOffsetSeconds } };
  return { type: "substitute", ingredient: offer.ingredient, with: offer.with, dish };
}
