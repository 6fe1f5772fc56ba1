import type { Ahead, Meal, PantryItem } from "@potwatch/events";
import { convertAmount, foodKey } from "@potwatch/food";
import type { Today } from "../calendar.ts";
import { cover, type Larder, type Left, larderOf, take } from "../pantry/larder.ts";
import { needsThawing } from "./ahead-in-recipe.ts";
import { doubtAbout } from "./leftovers.ts";
import { dishesOf, ingredientsOf, isToCome } from "./meal.ts";

const GRAMS_THAWED_A_DAY = 2000;
export const MOST_DAYS_AHEAD = 5;
const FROZEN = /\b(?:frozen|freezer)\b/i;

/** Something to do on an evening before a meal. */
export interface Chore extends Ahead {
  meal: Meal;
  /** How many evenings before. Only a large joint needs more than one. */
  days: number;
}

const isFrozen = ({ name }: PantryItem): boolean => FROZEN.test(name) && needsThawing(name);

function fromTheFreezer(meal: Meal, larder: Larder, left: Left): Chore[] {
  return ingredientsOf(meal).flatMap((need) => {
    const found = cover(larder, left, need, meal.date);
    take(left, found);
    return found.draws
      .filter(({ lot }) => isFrozen(lot.item))
      .map(({ lot: { item }, quantity }): Chore => {
        const grams = convertAmount({ quantity, unit: item.unit }, "gram", item.name) ?? 0;
        const days = Math.min(MOST_DAYS_AHEAD, Math.max(1, Math.round(grams / GRAMS_THAWED_A_DAY)));
        return { kind: "thaw", what: need.name, meal, days };
      });
  });
}

/** What to thaw or soak for the meals still to come: by their recipes, and where the pantry's lot is a frozen one. */
export function choresFor(meals: Meal[], pantry: PantryItem[], today: Today): Chore[] {
  const larder = larderOf(pantry.some(isFrozen) ? pantry : [], today, []);
  const left: Left = new Map();
  return meals
    .filter((meal) => isToCome(meal, today.date))
    .flatMap((meal): Chore[] => {
      if (doubtAbout(meals, meal, today.date)?.kind === "tooOld") {
        return [{ kind: "thaw", what: "leftovers", meal, days: 1 }];
      }
      const written = dishesOf(meal).flatMap(({ ahead = [] }) => ahead.map((each) => ({ ...each, meal, days: 1 })));
      const chores = [...written, ...fromTheFreezer(meal, larder, left)];
      return [...new Map(chores.map((chore) => [`${chore.kind} ${foodKey(chore.what)}`, chore])).values()];
    });
}

export function choreSaid({ kind, what, days }: Chore): string {
  if (kind === "begin") return `Begin this step: ${what}`;
  if (kind === "soak") return `Soak the ${what} overnight.`;
  return `Thaw the ${what} in the fridge${days > 1 ? `, which takes about ${days} days` : ""}.`;
}
