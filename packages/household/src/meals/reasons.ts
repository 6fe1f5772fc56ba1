import type { MealReason } from "@potwatch/events";
import { capitalised, listed } from "@potwatch/words";
import type { Objection } from "./dishes.ts";

const PLAIN_REASONS = {
  own: "It is one of your own recipes.",
  budget: "It keeps the cost down.",
  variety: "It varies the week.",
  repeat: "It comes round again, as too few other recipes qualify.",
  favourite: "It is a favourite.",
  chosen: "You chose it.",
  suggested: "The model suggested it.",
};

export function reasonSaid(reason: MealReason): string {
  switch (reason.kind) {
    case "expiring":
      return `It uses ${listed(new Set(reason.foods), 5)} before the use-by date.`;
    case "stocked":
      return reason.have === reason.of
        ? "You have all the main ingredients."
        : `You have ${reason.have} of its ${reason.of} main ingredients.`;
    case "cuisine":
      return `You like ${capitalised(reason.cuisine)} food.`;
    default:
      return PLAIN_REASONS[reason.kind];
  }
}

export function objectionSaid({ kind, food, word }: Objection): string {
  const said = {
    allergy: `breaks the allergy to ${word}`,
    diet: `does not suit the diet (${word})`,
    avoid: `is something you avoid (${word})`,
    unknown: `is unknown for the allergy to ${word}: check its label`,
  };
  return `${capitalised(food)} ${said[kind]}.`;
}
