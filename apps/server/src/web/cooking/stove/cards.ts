import { millis } from "../../kit/index.ts";
import { type Dinner, isSoon, isToCome, type Placed, placedSteps, secondsOf } from "../dinner.ts";

/** Steps of one dish that one cook does back to back, shown together and settled by one tap. */
export type Card = [Placed, ...Placed[]];

const MOST_STEPS = 5;
const SHORT_SECONDS = 6 * 60;
const MOST_HANDWORK_SECONDS = 12 * 60;
/** A pan that is due rings on until the tap, so little may come between. */
const MOST_AFTER_PAN_SECONDS = 2 * 60;
const BACK_TO_BACK_MS = 60_000;

export const lastOf = (card: Card): Placed => card.at(-1) ?? card[0];

/** Without a pan whose time is already up. */
export const secondsIn = (card: Card): number =>
  card.reduce((sum, step) => sum + (step.status === "due" && card.length > 1 ? 0 : secondsOf(step)), 0);

/** Its oven has yet to be set, and a tap that ran on into it would pass the prompt by. */
function awaitsDial({ ovenSettings, kitchen }: Dinner, step: Placed): boolean {
  return ovenSettings.some(
    ({ oven, at, celsius }) =>
      oven === step.oven && celsius !== null && celsius !== kitchen.ovens[oven]?.celsius && at <= step.start,
  );
}

/**
 * The card of each step that is to come, in hand or due. A card is short handwork, which may begin with a pan that is
 * due, if that is one of the `turns` that the page shows, and may end by starting a timer.
 */
export function cardsOf(dinner: Dinner, turns: string[]): Map<string, Card> {
  const steps = placedSteps(dinner);
  const ends = new Map(steps.flatMap(({ id, end, status }) => (status === "done" ? [] : [[id, millis(end)]])));
  const cards = new Map<string, Card>();
  const due = steps.filter(({ id, status }) => status === "due" && turns.includes(id)).map((step): Card => [step]);
  for (const card of due) cards.set(card[0].id, card);

  function takes(card: Card, step: Placed): boolean {
    const [first, last] = [card[0], lastOf(card)];
    const isPan = first.status === "due";
    if (!isToCome(step) || step.dish !== first.dish || card.length >= MOST_STEPS) return false;
    if ((last.timed && last.status !== "due") || millis(step.start) - millis(last.end) > BACK_TO_BACK_MS) return false;

    const handwork = [...card, step].filter(({ timed }) => !timed).map(secondsOf);
    const seconds = handwork.reduce((sum, each) => sum + each, 0);
    if (seconds > (isPan ? MOST_AFTER_PAN_SECONDS : MOST_HANDWORK_SECONDS) || Math.max(...handwork) > SHORT_SECONDS)
      return false;

    if (awaitsDial(dinner, step)) return false;

    const isOnCard = (id: string): boolean => card.some((each) => each.id === id);
    // Once the card is at hand, time is no evidence: whatever else its steps follow must have been confirmed.
    const opens = isSoon(dinner, first.start) ? 0 : millis(first.start);
    const awaitsOthers = step.after.some((id) => !isOnCard(id) && (ends.get(id) ?? 0) > opens);
    const cook = isPan ? (first.endCook ?? first.cook) : first.cook;
    return !awaitsOthers && (cook === step.cook || dinner.kitchen.cooks === 1) && (!isPan || step.after.some(isOnCard));
  }

  const inHand = new Map<string | undefined, Card>();
  for (const step of steps.filter((each) => isToCome(each) || (each.status === "running" && !each.timed))) {
    const latest = inHand.get(step.cook);
    const joined = [...due, ...(latest ? [latest] : [])].find((card) => takes(card, step));
    const card: Card = joined ?? [step];
    joined?.push(step);
    cards.set(step.id, card);
    inHand.set(step.cook, card);
  }
  return cards;
}
