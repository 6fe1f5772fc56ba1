import { setOf } from "../words.ts";

export interface DishKind {
  /** Words of a title, in the singular. */
  names: ReadonlySet<string>;
  /** Null: it keeps. */
  holdSeconds: number | null;
  keep: string;
  /** Its time in the oven where the author gives none. */
  bakeSeconds?: number;
  /** Its time to cool completely, once it is out of the oven. */
  coolSeconds?: number;
  /** It comes in pieces, of which a pan or tray holds this many. */
  perRound?: number;
}

/** Times are in minutes. */
function dish(
  names: string,
  hold: number | null,
  keep: string,
  more: { bake?: number; cool?: number; perRound?: number } = {},
): DishKind {
  const { bake = 0, cool = 0, perRound } = more;
  const times = { ...(bake ? { bakeSeconds: bake * 60 } : {}), ...(cool ? { coolSeconds: cool * 60 } : {}) };
  return { names: setOf(names), holdSeconds: hold === null ? null : hold * 60, keep, ...times, perRound };
}

export const HOT_DISH = dish("", 10, "Cover it and keep it somewhere warm.");
export const COLD_DISH = dish("", null, "Cover it and keep it in the fridge.");
export const COOLED_DISH = dish("", null, "Cover it once it is cool; put it in the fridge if it is moist or creamy.");
export const FROZEN_DISH = dish("", null, "Keep it in the freezer until just before serving.");
export const UNCOOKED_DISH = dish("", 60, "Cover it and keep it in the fridge.");

const IN_A_TIN = "Keep them in a tin once they are cool.";
const LOW_OVEN = "Keep it uncovered in a low oven.";
const UNDER_FOIL = "Cover it with foil and leave it in a low oven.";

/** Dishes that wait the same way whether or not the recipe ends on the heat. */
export const ANY_DISHES: readonly DishKind[] = [
  dish("cookie biscuit snickerdoodle macaron macaroon cracker", null, IN_A_TIN, { bake: 12, cool: 20, perRound: 18 }),
  dish("biscotti shortbread granola meringue", null, IN_A_TIN, { bake: 20, cool: 25 }),
  dish("muffin cupcake scone", null, "Cover them once they are cool.", { bake: 22, cool: 35 }),
  dish("brownie blondie bar square flapjack", null, "Cover them once they are cool.", { bake: 25, cool: 60 }),
  dish("cake sponge bread loaf cheesecake", null, "Let it cool, then cover it.", { bake: 35, cool: 60 }),
  dish("cornbread focaccia bagel pretzel", null, "Let it cool, then cover it.", { bake: 22, cool: 30 }),
  dish("jam chutney pickle curd dressing vinaigrette pesto hummus mayonnaise", null, COLD_DISH.keep),
  dish("seasoning rub", null, "Keep it in a closed jar."),
  dish("salad slaw coleslaw", 30, "Keep it cool, and dress any leaves at the last moment."),
  dish("smoothie milkshake cocktail margarita martini", 10, "Keep it in the fridge, and stir it before serving."),
];

/** Dishes that go to the table hot. */
export const HOT_DISHES: readonly DishKind[] = [
  dish("souffle", 0, "It cannot wait: have everyone at the table.", { bake: 20 }),
  dish("omelet omelette egg scramble", 2, "Take it off the heat a little underdone, and use warm plates.", {
    bake: 12,
  }),
  dish("risotto carbonara", 3, "Cover it, and loosen it with a splash of hot water or stock."),
  dish(
    "pasta spaghetti linguine fettuccine penne noodle gnocchi ravioli ramen",
    5,
    "Cover it, and loosen it with a splash of hot water.",
  ),
  dish("fish salmon cod trout shrimp prawn scallop steak burger", 5, "Leave it on a warm plate under loose foil.", {
    bake: 12,
  }),
  dish("fry tempura pizza wing", 5, LOW_OVEN, { bake: 12 }),
  dish("waffle crepe flatbread chapati roti naan dosa paratha pizzelle", 5, LOW_OVEN, { bake: 8, perRound: 2 }),
  dish("pancake latke fritter schnitzel quesadilla", 5, LOW_OVEN, { bake: 12, perRound: 4 }),
  dish("falafel doughnut donut churro croquette samosa pakora pierogi", 10, LOW_OVEN, { bake: 20, perRound: 8 }),
  dish(
    "soup stew chili curry chowder dal ragu bolognese gumbo tagine goulash stroganoff borscht sauce gravy",
    45,
    "Cover the pot, and bring it back to a simmer before serving.",
    { bake: 90 },
  ),
  dish("casserole lasagna lasagne gratin bake cobbler crumble crisp meatloaf stuffing", 30, UNDER_FOIL, {
    bake: 35,
    cool: 40,
  }),
  dish("enchilada", 30, UNDER_FOIL, { bake: 22 }),
  dish("pie tart quiche", 30, UNDER_FOIL, { bake: 35, cool: 90 }),
  dish("roast turkey ham brisket lamb duck", 30, "Let it rest under loose foil, and carve it at the last moment.", {
    bake: 60,
  }),
  dish("rice pilaf biryani quinoa couscous mash", 20, "Leave the lid on, off the heat."),
];
