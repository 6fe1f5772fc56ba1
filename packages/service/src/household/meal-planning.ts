import type { Meal } from "@potwatch/events";
import {
  ANSWER_SHAPE,
  addDays,
  checkSuggested,
  costOf,
  type Days,
  daysAround,
  type Goal,
  INSTRUCTIONS,
  isSuggested,
  mealsStream,
  money,
  placeMeals,
  planMeals,
  questionText,
  readAnswer,
  replacePlan,
  type Setting,
  shopOf,
  shoppingStream,
  suitable,
  UnusableAnswer,
} from "@potwatch/household";
import type { Recipe } from "@potwatch/recipes";
import { counted } from "@potwatch/words";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import type { Reader, Writer } from "../kernel/context.ts";
import { type Model, modelOf } from "../outside/model.ts";
import { builtInRecipe, listRecipes, storeRecipe } from "../recipes/library.ts";
import { isStock, pantryOf } from "./pantry-view.ts";
import { prefsOf, todayOf } from "./prefs.ts";
import { productsOf } from "./products.ts";
import { larderFor } from "./shopping-list.ts";

export interface Wish {
  days: number;
  goal: Goal;
  startDate?: string;
  budgetCents?: number;
}

/** Someone is waiting, and an assistant gives up on a tool after a minute. */
const TIMEOUT_MS = { bedrock: 15_000, model: 45_000 };

/** What the model gave, if one was asked. */
export type Suggested = ({ source: Model["source"] } & ({ recipes: Recipe[] } | { error: string })) | undefined;

export const planned = z.object({
  dates: z.array(z.string()),
  notes: z.array(z.string()).describe("What the plan falls short of"),
  bedrockError: z.string().optional(),
  modelError: z.string().optional(),
});

/** Says that the plan is the local one, where a model was asked first. */
export function fallbackSaid({
  bedrockError,
  modelError,
}: Pick<z.output<typeof planned>, "bedrockError" | "modelError">): string | undefined {
  if (bedrockError === undefined && modelError === undefined) return undefined;
  return `${bedrockError === undefined ? "The model" : "Bedrock"} gave no usable plan, so this one was made here.`;
}

export function settingOf(read: Reader, recipes: Recipe[], wish: Pick<Wish, "goal" | "budgetCents">): Setting {
  const prefs = prefsOf(read);
  const { products } = productsOf(read);
  return {
    prefs,
    goal: wish.goal,
    larder: larderFor(read),
    products,
    shop: shopOf(products, prefs),
    own: new Set(recipes.filter((each) => each !== builtInRecipe(each.id) && !isSuggested(each)).map(({ id }) => id)),
    budgetCents: wish.budgetCents ?? prefs.budgetCents,
    alsoNeeded: read.load(shoppingStream).state.added,
  };
}

function datesOf(read: Reader, { days, startDate }: Wish): string[] {
  const today = todayOf(read).date;
  if (startDate !== undefined && (startDate < today || startDate > addDays(today, 366))) {
    throw refused({ why: "startOutOfReach", today });
  }
  return Array.from({ length: days }, (_, day) => addDays(startDate ?? today, day));
}

function daysOf(read: Reader, wish: Wish): Days {
  return daysAround(read.load(mealsStream).state, datesOf(read, wish), todayOf(read).date);
}

export async function askForMeals(read: Reader, wish: Wish): Promise<Suggested> {
  const model = modelOf(read.settings);
  const days = model ? daysOf(read, wish) : undefined;
  if (!model || !days?.dates.length) return undefined;
  const prefs = prefsOf(read);
  const { source } = model;
  const question = {
    source,
    days: days.dates.length,
    goal: wish.goal,
    prefs,
    budgetCents: wish.budgetCents ?? prefs.budgetCents,
    stock: pantryOf(read).items.filter(isStock),
    recipes: suitable(listRecipes(read), prefs).filter(({ id }) => !days.kept.some(({ recipeId }) => recipeId === id)),
  };
  const reply = await model.ask({
    system: INSTRUCTIONS,
    turns: [questionText(question)],
    shape: ANSWER_SHAPE,
    timeoutMs: TIMEOUT_MS[source],
  });
  return { source, ...("error" in reply ? reply : orReason(() => ({ recipes: readAnswer(reply.text, question) }))) };
}

function orReason<Value>(attempt: () => Value): Value | { error: string } {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof UnusableAnswer) return { error: error.message };
    throw error;
  }
}

/** Judged here, and not when it arrived, because the preferences may have changed while the model was writing. */
function accept(write: Writer, recipes: Recipe[], days: Days, setting: Setting): Meal[] {
  if (recipes.length < days.dates.length) throw new UnusableAnswer("The plan changed while the model was answering.");
  checkSuggested(recipes, setting.prefs);
  const place = (some: Recipe[]): Meal[] => placeMeals(some, days, { kind: "suggested" }, setting);
  if (setting.budgetCents !== null && costOf([...days.kept, ...place(recipes)], setting) > setting.budgetCents) {
    throw new UnusableAnswer("The suggested meals were over the budget.");
  }
  const stored = recipes.map((recipe) =>
    isSuggested(recipe) ? { ...recipe, id: storeRecipe(write, recipe).recipeId } : recipe,
  );
  return place(stored);
}

function tooFew(qualifying: number): string {
  const why = "your diet, allergies, dislikes and kitchen";
  if (qualifying === 0) return `No recipe suits ${why}. Add a recipe, or change the preferences.`;
  return `Too few recipes qualify: only ${counted(qualifying, "dinner")} would suit ${why}, so meals repeat.`;
}

export function makePlan(write: Writer, wish: Wish, suggested: Suggested): z.output<typeof planned> {
  const recipes = suitable(listRecipes(write), prefsOf(write));
  const setting = settingOf(write, recipes, wish);
  const days = daysOf(write, wish);
  const outside =
    suggested && "recipes" in suggested ? orReason(() => accept(write, suggested.recipes, days, setting)) : suggested;
  const isLocal = !Array.isArray(outside);
  const meals = isLocal ? planMeals(recipes, days, setting) : outside;
  const plan = { source: isLocal || !suggested ? "local" : suggested.source, goal: wish.goal, meals } as const;
  write.append(mealsStream, replacePlan(write.load(mealsStream).state, plan, days));

  const isShort = recipes.length < Math.max(wish.days, days.dates.length + days.kept.length);
  const notes = isLocal && isShort && days.dates.length > 0 ? [tooFew(recipes.length)] : [];
  const repeats = meals.some(({ reasons }) => reasons.some(({ kind }) => kind === "repeat"));
  if (repeats && notes.length === 0) notes.push("Some meals repeat, as too few recipes fit the budget.");
  const { budgetCents, prefs } = setting;
  const cost = budgetCents === null ? 0 : costOf([...days.kept, ...meals], setting);
  if (budgetCents !== null && cost > budgetCents) {
    const [budget, least] = [budgetCents, cost].map((cents) => money(cents, prefs.currency));
    notes.push(`No plan was found within the budget of ${budget}. The shopping for this one costs ${least}.`);
  }
  const error = isLocal ? outside?.error : undefined;
  return { dates: datesOf(write, wish), notes, [suggested?.source === "model" ? "modelError" : "bedrockError"]: error };
}
