import type { Meal, Slot } from "@potwatch/events";
import {
  ANSWER_SHAPE,
  addDays,
  type Cookbook,
  checkSuggested,
  costOf,
  type Days,
  daysAround,
  type Goal,
  INSTRUCTIONS,
  isSuggested,
  mealsStream,
  minutesAllowed,
  money,
  type Offer,
  placeSuggested,
  planMeals,
  questionText,
  readAnswer,
  replacePlan,
  type Setting,
  shopOf,
  shoppingStream,
  suitable,
  todayIn,
  UnusableAnswer,
  type Work,
} from "@potwatch/household";
import type { Recipe } from "@potwatch/recipes";
import { counted } from "@potwatch/words";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import type { Reader, Writer } from "../kernel/context.ts";
import { inSlices } from "../kernel/in-slices.ts";
import { type Model, modelOf } from "../outside/model.ts";
import { lastCookedTimes } from "../recipes/cooked.ts";
import { builtInRecipe, readRecipes, storeRecipe } from "../recipes/library.ts";
import { favouritesOf } from "../recipes/marks.ts";
import { cookbookOf, tableOf } from "./meal-table.ts";
import { isStock, pantryOf } from "./pantry-view.ts";
import { prefsOf, todayOf } from "./prefs.ts";
import { productsOf } from "./products.ts";
import { larderFor } from "./shopping-list.ts";

const DATE_CHARACTERS = "2000-01-01".length;
const MOST_TURNS = 7;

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

export function* offerFor(read: Reader, slot: Slot): Work<Offer> {
  const [recipes, prefs] = [yield* readRecipes(read), prefsOf(read)];
  const mains = yield* suitable(recipes, prefs, slot);
  return { mains, sides: slot === "dinner" && prefs.addSides ? yield* suitable(recipes, prefs, "side") : [] };
}

/** From every dinner that was served, planned or not, and from the program that a recipe came from. */
function lastCooked(read: Reader): Map<string, string> {
  const { timeZone } = prefsOf(read);
  // A date alone is that day wherever one is.
  const dayOf = (time: string): string =>
    time.length > DATE_CHARACTERS ? todayIn(timeZone, Date.parse(time)).date : time;
  return new Map([...lastCookedTimes(read)].map(([id, time]) => [id, dayOf(time)]));
}

export function settingOf(
  read: Reader,
  recipes: Recipe[],
  wish: Pick<Wish, "goal" | "budgetCents">,
  book: Cookbook,
): Setting {
  const prefs = prefsOf(read);
  const { products } = productsOf(read);
  return {
    prefs,
    goal: wish.goal,
    larder: larderFor(read),
    products,
    shop: shopOf(products, prefs),
    own: new Set(recipes.filter((each) => each !== builtInRecipe(each.id) && !isSuggested(each)).map(({ id }) => id)),
    favourites: favouritesOf(read),
    lastCooked: lastCooked(read),
    book,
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

function daysOf(read: Reader, wish: Wish, slot: Slot): Days {
  const dates = datesOf(read, wish);
  const days = daysAround(read.load(mealsStream).state.meals, dates, todayOf(read).date, slot);
  return prefsOf(read).dailyMeals.includes(slot) ? days : { ...days, dates: [] };
}

export async function askForMeals(read: Reader, wish: Wish): Promise<Suggested> {
  const model = modelOf(read.settings);
  const days = model ? daysOf(read, wish, "dinner") : undefined;
  if (!model || !days?.dates.length) return undefined;
  const prefs = prefsOf(read);
  const { source } = model;
  const { mains } = await inSlices(offerFor(read, "dinner"));
  const question = {
    source,
    days: days.dates.length,
    mostMinutes: days.dates.map((date) => minutesAllowed(prefs, date, "dinner")),
    goal: wish.goal,
    prefs,
    budgetCents: wish.budgetCents ?? prefs.budgetCents,
    stock: pantryOf(read).items.filter(isStock),
    recipes: mains.filter(({ id }) => !days.kept.some(({ recipeId }) => recipeId === id)),
  };
  const reply = await model.ask({
    system: INSTRUCTIONS,
    turns: [questionText(question)],
    shape: ANSWER_SHAPE,
    timeoutMs: TIMEOUT_MS[source],
  });
  if ("error" in reply) return { source, ...reply };
  try {
    return { source, recipes: readAnswer(reply.text, question) };
  } catch (error) {
    return { source, ...reasonFor(error) };
  }
}

function reasonFor(error: unknown): { error: string } {
  if (error instanceof UnusableAnswer) return { error: error.message };
  throw error;
}

const isLate = ({ date, estimatedMinutes }: Meal, { prefs }: Setting): boolean =>
  estimatedMinutes > minutesAllowed(prefs, date, "dinner");

/** Judged here, and not when it arrived, because the preferences may have changed while the model was writing. */
function* accept(write: Writer, { mains, sides }: Offer, days: Days, setting: Setting): Work<Meal[]> {
  if (mains.length < days.dates.length) throw new UnusableAnswer("The plan changed while the model was answering.");
  checkSuggested(mains, setting.prefs);
  const trial = yield* placeSuggested({ mains, sides }, days, { ...setting, book: cookbookOf(write, mains) });
  if (setting.budgetCents !== null && costOf([...days.kept, ...trial], setting) > setting.budgetCents) {
    throw new UnusableAnswer("The suggested meals were over the budget.");
  }
  const late = trial.find((meal) => isLate(meal, setting));
  if (late) throw new UnusableAnswer(`${late.title} takes longer than its day allows.`);
  const stored = mains.map((recipe) =>
    isSuggested(recipe) ? { ...recipe, id: storeRecipe(write, recipe).recipeId } : recipe,
  );
  return yield* placeSuggested({ mains: stored, sides }, days, setting);
}

function tooFew(qualifying: number): string {
  const why = "your diet, allergies, dislikes and kitchen";
  if (qualifying === 0) return `No recipe suits ${why}. Add a recipe, or change the preferences.`;
  return `Too few recipes qualify: only ${counted(qualifying, "dinner")} would suit ${why}, so meals repeat.`;
}

/** What the dinners fall short of. `qualifying` is left out for a model's plan. */
function notesOn(dinners: Meal[], days: Days, setting: Setting, qualifying = Number.POSITIVE_INFINITY): string[] {
  const { budgetCents, prefs } = setting;
  const wanted = days.dates.length + days.kept.filter(({ kind, slot }) => !kind && !slot).length;
  const notes = days.dates.length > 0 && qualifying < wanted ? [tooFew(qualifying)] : [];
  const repeats = dinners.filter(({ reasons }) => reasons.some(({ kind }) => kind === "repeat"));
  if (repeats.length > 0 && notes.length === 0) {
    const isThrift = repeats.some(({ reasons }) => reasons.some(({ kind }) => kind === "budget"));
    notes.push(
      `Some meals repeat, as too few recipes fit the ${isThrift ? "budget" : "minutes that their days allow"}.`,
    );
  }
  const late = dinners.filter((meal) => isLate(meal, setting)).length;
  if (late > 0) notes.push(`For ${counted(late, "day")}, no dinner was found within the minutes allowed.`);
  const cost = budgetCents === null ? 0 : costOf([...days.kept, ...dinners], setting);
  if (budgetCents !== null && cost > budgetCents) {
    const [budget, least] = [budgetCents, cost].map((cents) => money(cents, prefs.currency));
    notes.push(`No plan was found within the budget of ${budget}. The shopping for this one costs ${least}.`);
  }
  return notes;
}

/** Breakfasts and lunches come first, so that the dinners can keep the whole within the budget. */
function* earlierMeals(read: Reader, wish: Wish, book: Cookbook): Work<{ meals: Meal[]; notes: string[] }> {
  const [meals, notes]: [Meal[], string[]] = [[], []];
  for (const slot of ["breakfast", "lunch"] as const) {
    const days = daysOf(read, wish, slot);
    if (days.dates.length === 0) continue;
    const offer = yield* offerFor(read, slot);
    const setting = { ...settingOf(read, offer.mains, wish, book), budgetCents: null };
    // A day is left open rather than given the only breakfast there is, all fortnight.
    const dates = days.dates.slice(0, offer.mains.length * MOST_TURNS);
    meals.push(...(yield* planMeals(offer, { ...days, dates, kept: [...days.kept, ...meals] }, setting)));
    if (dates.length < days.dates.length) {
      notes.push(`Too few recipes suit ${slot}, so some days have none. Add some with the tag ${slot}.`);
    }
  }
  return { meals, notes };
}

function* planAll(write: Writer, wish: Wish, suggested: Suggested): Work<z.output<typeof planned>> {
  const table = tableOf(write);
  const earlier = yield* earlierMeals(write, wish, table.book);
  const offer = yield* offerFor(write, "dinner");
  const setting = settingOf(write, offer.mains, wish, table.book);
  yield;
  const around = daysOf(write, wish, "dinner");
  const days = { ...around, kept: [...around.kept, ...earlier.meals] };
  let outside: Meal[] | undefined;
  let error = suggested && "error" in suggested ? suggested.error : undefined;
  try {
    if (suggested && "recipes" in suggested)
      outside = yield* accept(write, { ...offer, mains: suggested.recipes }, days, setting);
  } catch (thrown) {
    error = reasonFor(thrown).error;
  }
  const dinners = outside ?? (yield* planMeals(offer, days, setting));
  yield;
  const source = outside && suggested ? suggested.source : "local";
  const meals = [...days.eaten, ...days.kept, ...dinners];
  write.append(mealsStream, replacePlan(table, write.load(mealsStream).state, { source, goal: wish.goal, meals }));
  yield;
  const notes = [...notesOn(dinners, days, setting, outside ? undefined : offer.mains.length), ...earlier.notes];
  yield;
  return { dates: datesOf(write, wish), notes, [suggested?.source === "model" ? "modelError" : "bedrockError"]: error };
}

export const makePlan = (write: Writer, wish: Wish, suggested: Suggested): Promise<z.output<typeof planned>> =>
  inSlices(planAll(write, wish, suggested), write.conflicts);
