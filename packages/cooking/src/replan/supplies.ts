import type { SessionEventOf } from "@potwatch/events";
import { conflicts, convertAmount, type Preferences, standsFor } from "@potwatch/food";
import { isMissing } from "../decide/ingredients.ts";
import { amountsFor } from "../dish/amounts.ts";
import { isSameFood } from "../dish/names.ts";
import { dishesOn, type Session } from "../session.ts";

/** What a substitute is judged against. */
export interface Supplies {
  /** Nothing that has expired. A staple is always there, whatever its quantity. */
  stock: { name: string; quantity: number | null; unit: string | null; staple?: boolean }[];
  preferences: Preferences;
}

export type Objection = Pick<SessionEventOf<"SubstituteWithdrawn">, "reason" | "word">;

/** Why Potwatch may not choose this food, whatever the pantry holds. */
export function objectionTo(session: Session, name: string, { preferences }: Supplies): Objection | undefined {
  const [conflict] = conflicts(name, preferences);
  if (conflict) return { reason: conflict.kind, word: conflict.word };
  return isMissing(session, name) ? { reason: "missing" } : undefined;
}

/** Whether the pantry covers all that the session, as it stands, needs of a food. */
export function holdsEnough(session: Session, name: string, supplies: Supplies): boolean {
  const stock: Supplies["stock"] = [...supplies.stock, ...session.pretendStock].filter((item) =>
    standsFor(item.name, name),
  );
  if (stock.some(({ staple }) => staple)) return true;
  const needs = dishesOn(session)
    .flatMap((dish) => amountsFor(dish, dish.steps, true))
    .filter((need) => isSameFood(need.name, name));
  const shares = needs.map((need) => {
    const held = stock.map(
      ({ quantity, unit }) => convertAmount({ quantity: quantity ?? 0, unit }, need.unit, name) ?? 0,
    );
    return need.quantity ? need.quantity / held.reduce((sum, each) => sum + each, 0) : 0;
  });
  return stock.some(({ quantity }) => quantity) && shares.reduce((sum, share) => sum + share, 0) <= 1 + 1e-6;
}
