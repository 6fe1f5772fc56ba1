import type { Offer } from "@potwatch/events";
import { linesOf } from "../decide/ingredients.ts";
import { isTouched } from "../dish/rework.ts";
import { secondsSlid } from "../forecast/forecast.ts";
import { objectionTo } from "../replan/larder.ts";
import { FAR_BEHIND_SECONDS } from "../replan/need.ts";
import { dishesOn, type Session } from "../session.ts";
import { isDone, stepsOf } from "../steps.ts";
import { MINUTE_SECONDS } from "../time.ts";
import { courseTime } from "../words/journal.ts";
import { dishName, duration, stepName } from "../words/phrases.ts";
import type { Call, OfferView, Scene } from "./shapes.ts";

/** The last plan's offers, for as long as dinner is late and they can still be taken. */
export function offerViews(scene: Scene): OfferView[] {
  const { session, outlook } = scene;
  // Once dinner has slid far, the savings are those of another evening. The next tap finds new ones.
  if (outlook.lateSeconds < MINUTE_SECONDS || secondsSlid(session, outlook) >= FAR_BEHIND_SECONDS) return [];
  return (session.plan?.offers ?? [])
    .filter((offer) => stands(scene, offer))
    .map((offer) => {
      const savesSeconds = Math.min(offer.savesSeconds, outlook.lateSeconds);
      const { words, ...call } = callFor(session, offer);
      return { kind: offer.kind, text: `${words} saves ${duration(savesSeconds)}.`, savesSeconds, ...call };
    });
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

function callFor(session: Session, offer: Offer): Call & { words: string } {
  if (offer.kind === "helper") return { words: "A helper", tool: "cook_change", input: { cooks: offer.cooks } };
  if (offer.kind === "keep") {
    const words = `If any is left from ${stepName(session, offer.step)}, using it`;
    return { words, tool: "cook_confirm_step", input: { step: offer.step, earlier: "done" } };
  }
  const { dish } = offer;
  const title = dishName(session, dish);
  if (offer.kind === "drop") return { words: `Dropping ${title}`, tool: "cook_change", input: { dropDish: dish } };
  if (offer.kind === "later") {
    const { serveOffsetSeconds } = offer;
    return {
      words: `Serving ${title} ${courseTime(serveOffsetSeconds)}`,
      tool: "cook_change",
      input: { dish: { id: dish, serveOffsetSeconds } },
    };
  }
  const input = { ingredient: offer.ingredient, with: offer.with, dish };
  return { words: `Using ${offer.with} in place of ${offer.ingredient}`, tool: "cook_substitute", input };
}
