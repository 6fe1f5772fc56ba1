import { setOf } from "../words.ts";

export interface DishKind {
  /** Words of a title, in the singular. */
  names: ReadonlySet<string>;
  /** Null: it keeps. */
  holdSeconds: number | null;
  keep: string;
  /** Its time in the oven where the author gives none. */
  bakeSeconds?: number;
  /** It loses nothing by being reheated in its pot. */
  reheats?: boolean;
}

function dish(names: string, holdMinutes: number | null, keep: string, bakeMinutes?: number): DishKind {
  const holdSeconds = holdMinutes === null ? null : holdMinutes * 60;
  return { names: setOf(names), holdSeconds, keep, ...(bakeMinutes ? { bakeSeconds: bakeMinutes * 60 } : {}) };
}

export const HOT_DISH = dish("", 10, "Cover it and keep it somewhere warm.");
export const COLD_DISH = dish("", null, "Cover it and keep it in the fridge.");
export const COOLED_DISH = dish("", null, "Cover it once it is cool; put it in the fridge if it is moist or creamy.");
export const FROZEN_DISH = dish("", null, "Keep it in the freezer until just before serving.");
export const UNCOOKED_DISH = dish("", 60, "Cover it and keep it in the fridge.");

/** Dishes that wait the same way whether or not the recipe ends on the heat. */
export const ANY_DISHES: readonly DishKind[] = [
  dish("cookie biscotti shortbread macaron cracker granola", null, "Keep them in a tin once they are cool.", 12),
  dish("muffin cupcake scone brownie blondie bar", null, "Cover them once they are cool.", 22),
  dish("cake cornbread bread loaf focaccia bagel pretzel", null, "Let it cool, then cover it.", 35),
  dish("jam chutney pickle curd dressing vinaigrette pesto hummus mayonnaise", null, COLD_DISH.keep),
  dish("seasoning rub", null, "Keep it in a closed jar."),
  dish("salad slaw coleslaw", 30, "Keep it cool, and dress any leaves at the last moment."),
  dish("smoothie milkshake cocktail margarita martini", 10, "Keep it in the fridge, and stir it before serving."),
];

/** Dishes that go to the table hot. */
export const HOT_DISHES: readonly DishKind[] = [
  dish("souffle", 0, "It cannot wait: have everyone at the table.", 20),
  dish("omelet omelette egg scramble", 2, "Take it off the heat a little underdone, and use warm plates.", 12),
  dish("risotto carbonara", 3, "Cover it, and loosen it with a splash of hot water or stock."),
  dish(
    "pasta spaghetti linguine fettuccine penne noodle gnocchi ravioli ramen",
    5,
    "Cover it, and loosen it with a splash of hot water.",
  ),
  dish("fish salmon cod trout shrimp prawn scallop steak burger", 5, "Leave it on a warm plate under loose foil.", 12),
  dish(
    "fry fritter tempura schnitzel pizza waffle pancake crepe wing quesadilla",
    5,
    "Keep it uncovered in a low oven.",
    12,
  ),
  {
    ...dish(
      "soup stew chili curry chowder dal ragu bolognese gumbo tagine goulash stroganoff borscht sauce gravy",
      45,
      "Cover the pot, and bring it back to a simmer before serving.",
      90,
    ),
    reheats: true,
  },
  dish(
    "casserole lasagna lasagne gratin bake pie cobbler crumble crisp quiche enchilada meatloaf stuffing",
    30,
    "Cover it with foil and leave it in a low oven.",
    35,
  ),
  dish("roast turkey ham brisket lamb duck", 30, "Let it rest under loose foil, and carve it at the last moment.", 60),
  dish("rice pilaf biryani quinoa couscous mash", 20, "Leave the lid on, off the heat."),
];
