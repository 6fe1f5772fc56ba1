import { type Commands, type Input, minutesAfter, type Scene } from "./client.ts";
import { anyRecipe, writtenDish } from "./menus.ts";

/** No recipe uses it, so the pantry must hold as many as were acknowledged. */
export const TALLY = "cocktail umbrellas";

const FOODS = [
  "couscous",
  "couscous",
  "quinoa",
  "bulgur",
  "white rice",
  "oat milk",
  "almond milk",
  "butter",
  "noodles",
];
const ALLERGIES = ["wheat", "wheat", "milk", "eggs", "soy", "tree nuts", "peanuts", "sesame"];
const ONE_PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAACXBIWXMAAAPoAAAD6AG1e1JrAAAADElEQVQImWP4z8AAAAMBAQCc479ZAAAAAElFTkSuQmCC";
const LABELS = ["tea", "eggs", "laundry"];
const TASK_ACTIONS = [
  "confirm_step",
  "confirm_step",
  "pause",
  "resume",
  "start_timer",
  "cancel_timer",
  "undo_step",
  "cancel",
];

/** Of the imported rice. Some of the times are too short for the checker. */
const reading = ({ dice }: Scene): Input[] => [
  { sentences: [1], minutes: dice.pick([5, 120, 150]), heat: "oven", celsius: 160, after: [], lines: [3] },
  { sentences: [2], minutes: dice.between(10, 20), heat: "simmer", after: [], lines: [1] },
  { sentences: [3], minutes: 1, after: [2], lines: [2] },
];

const portion = ({ dice, now }: Scene): Input => ({
  name: dice.pick(FOODS),
  quantity: dice.pick([20, 500, 2000]),
  unit: "g",
  expiresAt: dice.sometimes(20, minutesAfter(now, dice.between(-1000, 5000)).slice(0, 10)),
});

export const HOUSEHOLD_COMMANDS: Commands = {
  timer_set: [8, ({ dice }) => ({ label: dice.pick(LABELS), seconds: dice.between(1, 3600) })],
  timer_cancel: [4, ({ dice }) => ({ label: dice.pick(LABELS) })],
  menu_save: [2, ({ client }) => ({ title: `Menu of ${client.household}` })],
  menu_remove: [2, ({ client: { menuId } }) => (menuId ? { menuId } : undefined)],

  pace_set: [2, ({ dice }) => ({ factor: dice.pick([0.8, 1.25, 2]), cook: dice.sometimes(30, "Helper") })],
  pace_reset: [2, ({ dice }) => ({ own: dice.sometimes(30, true) })],

  pantry_upsert: [10, (scene) => ({ items: [portion(scene), portion(scene)] })],
  pantry_change: [
    12,
    (scene) =>
      scene.dice.weighted<Input>([
        [5, { add: [{ name: TALLY, quantity: 1 }] }],
        [1, { add: [portion(scene)] }],
        [1, { use: [{ name: scene.dice.pick(FOODS), quantity: 300, unit: "g" }] }],
        [1, { remove: [scene.dice.pick(FOODS)] }],
        [1, { removeExpired: true }],
      ]),
  ],
  pantry_import: [1, () => ({ text: "name,quantity,unit\ncouscous,1,kg\nlemon,3,\n" })],
  prefs_set: [
    10,
    ({ dice }) =>
      dice.weighted<Input>([
        [5, { allergies: dice.some(ALLERGIES, 2) }],
        [3, { allergies: [], diet: [], avoid: [] }],
        [1, { diet: [dice.pick(["vegan", "vegetarian"])] }],
        [1, { avoid: [dice.pick(FOODS)] }],
        [1, { timeZone: dice.pick(["Europe/Berlin", "America/Los_Angeles"]), units: dice.pick(["metric", "us"]) }],
        [1, { budgetCents: dice.pick([500, 20_000]) }],
      ]),
  ],

  meal_plan: [2, ({ dice }) => ({ days: dice.between(1, 3), goal: dice.pick(["weekly", "use_expiring"]) })],
  meal_change: [
    4,
    ({ dice, client: { meals } }) => {
      if (meals.length === 0) return undefined;
      const change = dice.weighted<Input>([
        [4, { action: dice.pick(["swap", "pin", "unpin", "remove"]) }],
        [1, { action: "add", recipeId: "green-salad" }],
        [1, { action: dice.pick(["leftovers", "out"]) }],
        [1, { action: dice.pick(["move", "copy"]), to: dice.pick(meals).date }],
      ]);
      return { date: dice.pick(meals).date, ...change };
    },
  ],
  meal_cook: [1, ({ dice, client: { meals } }) => (meals.length > 0 ? { date: dice.pick(meals).date } : undefined)],
  kitchen_run: [1, () => ({ days: 1 })],
  shop_list_build: [2, ({ dice }) => ({ meals: dice.sometimes(70, [{ recipeId: anyRecipe(dice), servings: 2 }]) })],
  shop_list_change: [
    3,
    (scene) => {
      const { dice, client } = scene;
      if (client.listed.length === 0 || dice.chance(40)) return { add: [{ name: dice.pick(FOODS) }] };
      return { [dice.pick(["tick", "untick", "remove"])]: [dice.pick(client.listed)] };
    },
  ],
  shop_arrange: [1, ({ dice }) => ({ move: [{ name: dice.pick(FOODS), aisle: dice.pick(["frozen", "other"]) }] })],
  shop_put_away: [2, ({ dice }) => (dice.chance(20) ? { undo: true } : { from: dice.pick(["list", "cart"]) })],
  product_import: [
    1,
    ({ dice }) => (dice.chance(50) ? { sample: true } : { text: "name,price\nCouscous 500 g,1.20\n" }),
  ],
  cart_draft: [3, ({ dice }) => ({ lines: dice.sometimes(70, [{ name: dice.pick(FOODS) }]) })],
  cart_confirm: [3, () => ({})],
  cart_cancel: [1, () => ({})],

  recipe_save: [2, ({ dice, client }) => ({ recipe: writtenDish(dice, `Recipe of ${client.household}`) })],
  recipe_import: [
    1,
    ({ dice, client }) => ({
      text: `Rice of ${client.household}\n\nIngredients\n200 g white rice\n1 tbsp butter\n500 g beef\n\nMethod\nBraise the beef in the oven until tender.\nSimmer the rice for ${dice.between(10, 20)} minutes.\nStir in the butter.`,
    }),
  ],
  recipe_correct: [
    2,
    ({ dice, client: { recipeId } }) =>
      recipeId ? { recipeId, step: "step0", set: { seconds: dice.between(3600, 4000) } } : undefined,
  ],
  recipe_answer: [
    1,
    ({ dice, client: { recipeId, question } }) =>
      recipeId && question ? { recipeId, question: question.id, answer: dice.pick(question.answers) } : undefined,
  ],
  recipe_reread: [1, ({ dice, client: { recipeId } }) => (recipeId && dice.chance(50) ? { recipeId } : { all: true })],
  recipe_reading: [
    1,
    (scene) => (scene.client.recipeId ? { recipeId: scene.client.recipeId, steps: reading(scene) } : undefined),
  ],
  recipe_model_read: [1, ({ client: { recipeId } }) => (recipeId ? { recipeId, forget: true } : undefined)],
  recipe_mark: [
    1,
    ({ dice, client: { recipeId = "green-salad" } }) => ({
      recipeId,
      favourite: dice.chance(50),
      rating: dice.between(0, 5),
    }),
  ],
  recipe_link: [
    1,
    ({ dice, client: { recipeId } }) =>
      recipeId ? { recipeId, ingredient: 0, to: dice.sometimes(70, dice.pick(["green-salad", recipeId])) } : undefined,
  ],
  recipe_photo: [
    1,
    ({ dice, client: { recipeId = "green-salad" } }) => ({
      recipeId,
      ...(dice.chance(70) ? { base64: ONE_PIXEL } : { remove: true }),
    }),
  ],
  recipe_restore: [1, ({ client: { recipeId } }) => (recipeId ? { recipeId } : undefined)],
  recipe_remove: [1, ({ client: { recipeId } }) => (recipeId ? { recipeId } : undefined)],

  create_task: [2, ({ client }) => ({ title: `Bag of ${client.household}`, steps: ["Keys", "Coat", "Map"] })],
  update_task: [
    10,
    ({ dice, client: { task } }) => {
      const action = dice.pick(TASK_ACTIONS);
      const seconds = action === "start_timer" ? dice.between(1, 600) : undefined;
      return task && { taskId: task.taskId, expectedRevision: task.revision, action, seconds };
    },
  ],
};
