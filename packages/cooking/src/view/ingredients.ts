import { conflicts, formatIngredient, substitutesFor } from "@potwatch/food";
import { isMissing, linesOf } from "../decide/ingredients.ts";
import { amountsNeeded } from "../dish/amounts.ts";
import { isSameFood } from "../dish/names.ts";
import { methodOf, ownSteps } from "../dish/swap.ts";
import { dishesOn, type Session } from "../session.ts";
import type { Audience, IngredientView } from "./shapes.ts";

/** This list is for fetching things, not for weighing them: 502 g of butter is 500 g. */
function roughly(quantity: number | null): number | null {
  return quantity !== null && quantity >= 100 ? Math.round(quantity / 5) * 5 : quantity;
}

/** Everything to get out, each food once where its units meet, and then what is left out. */
export function ingredientViews(session: Session, audience: Audience): IngredientView[] {
  const lines = dishesOn(session).flatMap(linesOf);
  const needed = amountsNeeded(session).filter(({ name }) => !isSameFood(name, "water"));
  const leftOut = lines.filter(({ dish, index }) => dish.leftOut?.includes(index)).map(({ name }) => name);
  const unneeded = [...new Set(leftOut)].filter((name) => !needed.some((amount) => isSameFood(amount.name, name)));
  return [...needed, ...unneeded.map((name) => ({ name, quantity: null, unit: null }))].map((amount) => {
    const own = lines.filter(({ name }) => isSameFood(name, amount.name));
    const substitutes = own
      .flatMap(({ dish: { recipe }, index, original }) =>
        substitutesFor(original, methodOf(recipe)).filter(
          ({ change }) => change.kind !== "replace" || ownSteps(recipe, index).length > 0,
        ),
      )
      .filter(
        (each) =>
          !isSameFood(each.with, amount.name) && !conflicts(each.with, audience).some(({ kind }) => kind === "allergy"),
      );
    return {
      ...amount,
      text: formatIngredient(
        { ...amount, text: amount.name, quantity: roughly(amount.quantity), quantityMax: null },
        audience.units,
      ),
      dishes: [...new Set(own.map(({ dish }) => dish.id))],
      missing: isMissing(session, amount.name) || undefined,
      leftOut: leftOut.some((name) => isSameFood(name, amount.name)) || undefined,
      inPlaceOf: own.find(({ name, original }) => name !== original)?.original,
      substitutes: [...new Map(substitutes.map((each) => [each.with, { name: each.with, note: each.note }])).values()],
    };
  });
}
