import { CURRY_NIGHT, NOODLES, ROAST_CHICKEN, SHEPHERDS_PIE } from "./recipes.ts";

/** A tool call, or the minutes that pass. */
type Move = number | [tool: string, input?: object];

export interface Situation {
  /** From 17:00 UTC on a Friday. */
  moves: Move[];
  /** Whose phone it is. */
  cook?: string;
}

const start = (step: string): Move => ["cook_start_step", { step }];
const done = (...steps: string[]): Move[] => steps.map((step) => ["cook_confirm_step", { step, earlier: "done" }]);
const plan = (dishes: unknown[], more = {}): Move => ["cook_plan", { dishes, servings: 4, ...more }];
const timer = (label: string, minutes: number): Move => ["timer_set", { label, seconds: minutes * 60 }];

const curry: Move[] = [
  40,
  plan(CURRY_NIGHT, { serveAt: "2027-03-05T19:00:00Z" }),
  ...[9, ...done("carrots/peel"), start("carrots/roast"), 15, ...done("bread/knead"), start("bread/rest")],
  ...[8, ...done("rice/rinse"), start("rice/simmer"), 6, ...done("curry/chop"), start("curry/fry"), 2, timer("tea", 3)],
];

export const SITUATIONS: Record<string, Situation> = {
  curry: { moves: curry },
  "curry-paused": { moves: [...curry, ["cook_pause"], 12] },
  spaghetti: {
    moves: [
      plan(["tomato-spaghetti", "green-salad", "garlic-bread"]),
      ...[
        7,
        ...done("garlic-bread/butter"),
        start("tomato-spaghetti/boil-water"),
        2,
        ...done("tomato-spaghetti/slice"),
      ],
      ...[7, ...done("tomato-spaghetti/boil-water")],
    ],
  },
  sausages: {
    moves: [
      plan(["sausage-lentils", "mashed-potatoes", "roast-broccoli", "apple-crumble"], {
        serveAt: "2027-03-05T18:45:00Z",
      }),
      ...[20, ...done("apple-crumble/topping", "apple-crumble/apples"), start("apple-crumble/bake")],
      ...[17, ...done("sausage-lentils/brown"), start("sausage-lentils/braise")],
      ...[8, ...done("mashed-potatoes/peel"), start("mashed-potatoes/boil"), 15],
      ["cook_change", { missingIngredient: "parsley" }],
      ...done("apple-crumble/bake"),
      1,
    ],
  },
  helper: {
    cook: "Helper",
    moves: [
      plan(["chicken-curry", "red-lentil-dal"], { kitchen: { cooks: 2, cookNames: ["Host", "Helper"] } }),
      ...[6, ...done("chicken-curry/chop"), start("red-lentil-dal/start-lentils"), 4, ...done("chicken-curry/cut")],
      ["cook_start_step", { step: "chicken-curry/fry", cook: "Host" }],
      ...[3, ...done("red-lentil-dal/start-lentils"), start("red-lentil-dal/simmer-lentils")],
      ["cook_start_step", { step: "red-lentil-dal/chop", cook: "Helper" }],
      5,
    ],
  },
  roast: {
    moves: [
      ["recipe_import", { text: ROAST_CHICKEN }],
      plan(["sunday-roast-chicken", "roast-potatoes", "glazed-carrots"], { serveAt: "2027-03-05T19:15:00Z" }),
      ...[15, ["cook_start_step", { step: "sunday-roast-chicken/step-3", earlier: "done" }] as Move],
      ...[12, ...done("roast-potatoes/peel"), start("roast-potatoes/parboil"), 20],
    ],
  },
  pie: {
    moves: [
      ["recipe_import", { text: SHEPHERDS_PIE }],
      plan(["shepherds-pie", "garlic-green-beans"]),
      ...[8, start("shepherds-pie/step-1"), 2],
    ],
  },
  noodles: {
    moves: [
      ["recipe_import", { text: NOODLES }],
      plan(["pork-and-ginger-noodles"]),
      1,
      timer("tea", 4),
      timer("laundry", 45),
      2,
    ],
  },
  tomorrow: {
    moves: [
      plan(["beef-stew", "braised-red-cabbage", "chocolate-brownies"], { serveAt: "2027-03-06T19:00:00Z" }),
      ...[timer("eggs", 7), timer("bread", 40), timer("3 hour", 180), 7],
    ],
  },
  empty: { moves: [["shop_list_change", { add: [{ name: "milk" }, { name: "lemons" }] }]] },
};
