import type { Offer } from "@potwatch/events";
import { supposing } from "../apply.ts";
import type { Command } from "../decide/commands.ts";
import { linesOf } from "../decide/ingredients.ts";
import { isTouched } from "../dish/rework.ts";
import { forecast } from "../forecast/forecast.ts";
import { hasBeenHeated } from "../replan/spare-dishes.ts";
import { objectionTo } from "../replan/supplies.ts";
import { commandFor, eventsTaking, withPlanOf } from "../replan/taking.ts";
import { dishesOn } from "../session.ts";
import { isDone, stepsOf } from "../steps.ts";
import { MINUTE_SECONDS } from "../time.ts";
import type { Scene } from "./shapes.ts";

export type OpenOffer = Offer & { takeBy: Command };

/** The last plan's offers that can still be taken. Each has its own plan timed again, so that its saving is that of now. */
export function openOffers(scene: Scene): OpenOffer[] {
  const { session, outlook, now } = scene;
  if (outlook.lateSeconds < MINUTE_SECONDS) return [];
  return (session.plan?.offers ?? [])
    .filter((offer) => stands(scene, offer))
    .map((offer) => {
      const taken = withPlanOf(supposing(session, eventsTaking(session, offer, now), now), offer);
      const savesSeconds = outlook.lateSeconds - forecast(taken, now).lateSeconds;
      return { ...offer, steps: undefined, savesSeconds, takeBy: commandFor(offer) };
    })
    .filter(({ savesSeconds }) => savesSeconds >= MINUTE_SECONDS);
}

function stands({ session, audience }: Scene, offer: Offer): boolean {
  if (offer.kind === "keep") return stepsOf(session).some(({ id }) => id === offer.step && !isDone(session, id));
  if (offer.kind === "helper") return stepsOf(session).some(({ id }) => !session.progress[id]);
  const dish = dishesOn(session).find(({ id }) => id === offer.dish);
  if (offer.kind === "drop" && dish && hasBeenHeated(session, dish)) return false;
  if (offer.kind !== "substitute") return dish?.steps.some(({ id }) => !isDone(session, `${dish.id}/${id}`)) ?? false;
  const line = dish && linesOf(dish).find(({ name }) => name === offer.ingredient);
  return (
    line !== undefined &&
    !isTouched(session, line.dish, line.index) &&
    !objectionTo(session, offer.with, { stock: [], preferences: audience })
  );
}
