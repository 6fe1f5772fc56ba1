import { recipes } from "@potwatch/fixtures";
import { type Input, minutesAfter, type Scene } from "./client.ts";
import type { Dice } from "./dice.ts";

const BUILT_IN = recipes.map((recipe) => (recipe as { id: string }).id);
const FOODS = ["200 g white rice", "2 tbsp butter", "250 ml milk", "2 eggs", "300 g spaghetti", "1 onion", "1 lemon"];

/** Any small graph of steps, of the kinds that no tidy recipe has. */
export function writtenDish(dice: Dice, name: string): Input {
  const steps = Array.from({ length: dice.between(1, 5) }, (_, index) => {
    const seconds = dice.pick([0, 30, 120, 300, 600, 1500, 3600]);
    const earlier = index === 0 || dice.chance(20) ? [] : dice.some([...Array(index).keys()], 2);
    return {
      id: `step${index}`,
      text: `Step ${index} of ${name}`,
      seconds,
      handsOnSeconds: Math.min(seconds, dice.pick([0, 30, 60, seconds])),
      ...dice.pick([{}, { uses: ["burner"] }, { uses: ["microwave"] }, { ovenCelsius: dice.pick([160, 200, 230]) }]),
      after: earlier.map((each) => ({ step: `step${each}`, withinSeconds: dice.sometimes(30, 300) })),
      batchServings: dice.sometimes(10, 3),
    };
  });
  const holdSeconds = dice.pick([null, 120, 900]);
  return {
    id: `dish${dice.below(1000)}`,
    title: name,
    servings: 2,
    holdSeconds,
    ingredients: dice.some(FOODS, 3),
    steps,
  };
}

export function anyDish({ dice, client }: Scene): unknown {
  if (dice.chance(40)) return writtenDish(dice, `Dish of ${client.household}`);
  if (client.recipeId && dice.chance(20)) return client.recipeId;
  return { recipeId: anyRecipe(dice), serveOffsetSeconds: dice.sometimes(10, dice.pick([-1800, 2700])) };
}

/** The pantry bowl is favoured, because its rice has a faster substitute. */
export const anyRecipe = (dice: Dice): string => (dice.chance(30) ? "pantry-bowl" : dice.pick(BUILT_IN));

export function anyAbsence({ dice, now }: Scene): Input[] {
  const from = dice.between(0, 60);
  const times = { from: minutesAfter(now, from), until: minutesAfter(now, from + dice.between(5, 90)) };
  return [{ ...times, cooks: dice.sometimes(30, 1) }];
}

export function anyDinner(scene: Scene): Input {
  const { dice, client, now } = scene;
  const kitchen = {
    cooks: dice.between(1, 3),
    equipment: { burner: dice.between(1, 4), microwave: dice.between(0, 1) },
    ovens: dice.between(0, 2),
  };
  const planned = dice.sometimes(30, client.meals[0]?.recipeId);
  const count = dice.weighted([
    [5, 1],
    [4, 2],
    [1, 3],
  ]);
  return {
    ...(client.menuId && dice.chance(10)
      ? { menuId: client.menuId }
      : { dishes: Array.from({ length: count }, (_, index) => (index === 0 && planned) || anyDish(scene)) }),
    serveAt: dice.sometimes(80, minutesAfter(now, dice.chance(5) ? dice.between(900, 3000) : dice.between(5, 120))),
    servings: dice.sometimes(40, dice.between(1, 8)),
    kitchen: dice.sometimes(50, kitchen),
    away: dice.sometimes(5, anyAbsence(scene)),
    rehearsal: dice.sometimes(15, true),
  };
}
