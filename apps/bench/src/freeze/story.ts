import type { Checkpoint, MealView, ResultOf, recipeSave, SessionResult } from "@potwatch/service";

export interface Teller {
  call<Result>(tool: string, input?: object): Promise<Result>;
  wait(minutes: number): void;
  inMinutes(minutes: number): string;
}

const grams = (name: string, quantity: number): object => ({ name, quantity, unit: "g" });

const FLATBREAD = {
  id: "flatbread",
  title: "Flatbread",
  servings: 2,
  ingredients: ["200 g all-purpose flour", "150 g yogurt"],
  steps: [
    { id: "knead", text: "Knead the flour with the yogurt.", seconds: 300, handsOnSeconds: 300 },
    { id: "fry", text: "Fry in a dry pan.", seconds: 360, handsOnSeconds: 360, uses: ["burner"], after: ["knead"] },
  ],
};

const BRAISE = {
  title: "Braised beef",
  ingredients: ["500 g beef"],
  instructions: ["Braise the beef in the oven until tender."],
};

async function stockUp({ call }: Teller): Promise<void> {
  await call("prefs_set", { timeZone: "Europe/Berlin", allergies: ["peanuts"], servings: 2 });
  await call("pantry_upsert", { items: [grams("white rice", 1000), grams("couscous", 500), grams("semolina", 50)] });
  await call("pantry_change", { add: [grams("red lentils", 500)], remove: ["semolina"] });
  await call("recipe_save", { recipe: FLATBREAD });
  await call("recipe_correct", { recipeId: "flatbread", step: "fry", set: { seconds: 420 } });
  await call("recipe_save", { recipe: { ...FLATBREAD, id: "crêpes", title: "Crêpes" } }).then((saved) =>
    call("recipe_remove", { recipeId: (saved as { recipeId: string }).recipeId }),
  );
}

async function planAndShop({ call }: Teller): Promise<void> {
  const [today, tomorrow] = (await call<{ meals: MealView[] }>("meal_plan", { days: 3 })).meals;
  await call("meal_change", { date: today?.date, action: "swap", recipeId: "pantry-bowl" });
  await call("meal_change", { date: tomorrow?.date, action: "pin" });
  await call("meal_change", { date: tomorrow?.date, action: "remove" });
  await call("shop_list_build");
  await call("shop_list_change", { add: [{ name: "candles" }, { name: "matches" }] });
  await call("shop_list_change", { tick: ["candles"], remove: ["matches"] });
  await call("product_import", { text: "name,price\nCouscous 500 g,1.20\n" });
  await call("cart_draft", { lines: [{ name: "couscous" }] });
  await call("cart_cancel");
  await call("product_import", { sample: true });
  await call("cart_draft", { lines: [{ name: "butter" }] });
  await call("cart_confirm");
  await call("shop_put_away", { from: "cart" });
}

async function interruptedDinner({ call, wait, inMinutes }: Teller): Promise<void> {
  await call("cook_plan", { dishes: ["pantry-bowl", "flatbread"], serveAt: inMinutes(60) });
  await call("cook_substitute", { ingredient: "white rice", with: "couscous" });
  await call("cook_substitute", { ingredient: "couscous", with: "white rice" });
  await call("cook_start_step", { step: "flatbread/fry", earlier: "done" });
  await call("cook_extend_step", { step: "flatbread/fry", seconds: 120 });
  await call("timer_set", { label: "tea", seconds: 240 });
  await call("cook_pause", { note: "The door" });
  wait(25);
  await call("cook_resume", { heat: "off" });
  await call("timer_cancel", { label: "tea" });
  await call("cook_redo", { step: "flatbread/fry" });
  await call("cook_change", {
    serveAt: inMinutes(70),
    servings: 4,
    cooks: 2,
    busy: { equipment: "burner", minutes: 10 },
  });
  await call("cook_change", { addDish: "green-salad", setOven: { celsius: 100 } });
  await call("cook_change", { away: [{ from: inMinutes(5), until: inMinutes(10) }] });
  await call("cook_change", { addAway: [{ from: inMinutes(15), until: inMinutes(20) }] });
  await call("cook_change", { dish: { id: "green-salad", serveOffsetSeconds: 900 } });
  await call("cook_change", { link: { step: "flatbread/knead", after: "pantry-bowl/rinse" } });
  await call("cook_change", { handOver: { step: "flatbread/knead", to: "Cook 2" }, missingIngredient: "yogurt" });
  await call("cook_change", { dropDish: "green-salad" });
  const { recipeId, recipe } = (await call("recipe_save", { recipe: BRAISE })) as ResultOf<typeof recipeSave>;
  await call("cook_change", { addDish: recipeId });
  await call("recipe_answer", { recipeId, question: recipe.questions[0]?.id, answer: "40 min" });
  await call("cook_change", { dropDish: recipeId });
  await call("menu_remove", { menuId: (await call<{ menuId: string }>("menu_save", { title: "Trial" })).menuId });
  await call("menu_save", { title: "Friday" });
  wait(5);
  await call("cook_confirm_step", { step: "pantry-bowl/rinse" });
  await call("cook_end", { outcome: "served" });
  await call("cook_undo");
  await call("cook_end", { outcome: "served" });
}

async function checklists({ call }: Teller): Promise<void> {
  const told = [
    ["start_timer", "cancel_timer", "confirm_step", "undo_step", "pause", "resume", "confirm_step"],
    ["cancel"],
  ];
  for (const actions of told) {
    let task = await call<Checkpoint>("create_task", { title: "Pack the picnic", steps: ["Rug", "Flask"] });
    for (const action of actions) {
      const seconds = action === "start_timer" ? 600 : undefined;
      task = await call("update_task", { taskId: task.taskId, expectedRevision: task.revision, action, seconds });
    }
  }
}

async function leftOpen({ call, inMinutes }: Teller): Promise<void> {
  await call("timer_set", { label: "laundry", seconds: 3600 });
  await call("timer_set", { label: "eggs", seconds: 360 });
  await call("timer_cancel", { label: "eggs" });
  const feast = { dishes: ["beef-stew"], serveAt: inMinutes(2 * 1440), rehearsal: true };
  await call("cook_advance_clock", {
    sessionId: (await call<SessionResult>("cook_plan", feast)).sessionId,
    minutes: 30,
  });
  const { sessionId } = await call<SessionResult>("cook_plan", { dishes: ["flatbread"] });
  await call("cook_start_step", { sessionId, step: "flatbread/fry", earlier: "done" });
}

/** An evening in which every type of event happens. */
export async function tellStory(teller: Teller): Promise<void> {
  for (const part of [stockUp, planAndShop, interruptedDinner, checklists, leftOpen]) await part(teller);
}
