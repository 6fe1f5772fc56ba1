import { timeOfDay } from "@potwatch/cooking";
import { type Meal, type MealReason, SLOTS } from "@potwatch/events";
import {
  byDate,
  type Chore,
  choreSaid,
  choresFor,
  dayName,
  daysBetween,
  dishesOf,
  ingredientsOf,
  instantOn,
  isToCome,
  mealsStream,
  pantryStream,
  reasonSaid,
  reasonsNow,
  slotOf,
  type Table,
} from "@potwatch/household";
import { capitalised, listed } from "@potwatch/words";
import { z } from "zod";
import type { Reader } from "../kernel/context.ts";
import { needOutput, revision } from "./fields.ts";
import { tableOf } from "./meal-table.ts";
import { warningsAbout } from "./meal-warnings.ts";
import { mediaCard, mediaCardSchema } from "./media.ts";
import { dishPicture } from "./pictures.ts";
import { prefsOf, todayOf } from "./prefs.ts";
import { larderFor } from "./shopping-list.ts";

const MEALS_SAID = 5;

const slot = z.enum(SLOTS);

const anyMeal = z.object({
  date: z.string(),
  meal: slot,
  kind: z.enum(["cooking", "leftovers", "out", "note"]),
  title: z.string(),
  dishes: z.array(z.object({ recipeId: z.string(), title: z.string() })),
  servings: z.number().describe("All that are cooked, those for leftovers too"),
  leftoverServings: z.number().optional(),
  leftoversOf: z.object({ date: z.string(), meal: slot }).optional(),
  time: z.string().optional(),
  note: z.string().optional(),
  estimatedMinutes: z.int().describe("By the schedule of all its dishes"),
  ingredients: z.array(needOutput).describe("Of all its dishes"),
  why: z.string(),
  warnings: z.array(z.string()),
  ahead: z.array(z.string()).describe("What to thaw or soak for it"),
  pinned: z.boolean(),
  cooked: z.boolean(),
  sessionId: z.string().optional().describe("The last that was opened for it"),
});

const dinner = anyMeal.extend({
  recipeId: z.string(),
  description: z.string(),
  tags: z.array(z.string()),
  mediaCard: mediaCardSchema,
});

export const planOutput = {
  source: z.enum(["local", "bedrock", "model"]),
  meals: z.array(dinner).describe("Each day's dinner, where one is cooked"),
  otherMeals: z.array(anyMeal).describe("Breakfasts, lunches, leftovers, meals out and notes"),
  tonight: z.array(z.string()).describe("What to thaw or soak this evening"),
  revision,
};
export type PlanView = z.infer<z.ZodObject<typeof planOutput>>;
export type MealView = z.infer<typeof dinner>;
export type AnyMealView = z.infer<typeof anyMeal>;

export const timeOf = (meal: Meal, { prefs }: Table): string | undefined =>
  meal.time ?? (meal.kind === "note" ? undefined : prefs.mealTimes[slotOf(meal)]);

function viewMeal(table: Table, meal: Meal, reasons: MealReason[], chores: Chore[]): AnyMealView {
  const { date, kind, title, servings, spare, from, note, estimatedMinutes, pinned, cookedIn, cookingIn } = meal;
  return {
    date,
    meal: slotOf(meal),
    kind: kind ?? "cooking",
    title,
    dishes: dishesOf(meal).map((dish) => ({ recipeId: dish.recipeId, title: dish.title })),
    servings,
    leftoverServings: spare,
    leftoversOf: from && { date: from.date, meal: slotOf(from) },
    time: timeOf(meal, table),
    note,
    estimatedMinutes,
    ingredients: ingredientsOf(meal).map(({ name, quantity, unit }) => ({ name, quantity, unit })),
    why: kind ? "" : reasons.map(reasonSaid).join(" "),
    warnings: warningsAbout(table, meal),
    ahead: chores.filter((chore) => chore.meal === meal).map(choreSaid),
    pinned,
    cooked: cookedIn !== null,
    sessionId: cookedIn ?? cookingIn,
  };
}

function asDinner(read: Reader, meal: Meal, view: AnyMealView): MealView {
  const { recipeId, description, tags, estimatedMinutes, servings } = meal;
  const card = mediaCard(read, {
    title: meal.title,
    subtitle: `${estimatedMinutes} minutes, serves ${servings}`,
    text: [description, meal.sides && `With ${listed(meal.sides.map(({ title }) => title))}.`, view.why]
      .filter(Boolean)
      .join(" "),
    picture: dishPicture(meal),
    section: "recipes",
    id: recipeId,
  });
  return { ...view, recipeId, description: description || view.why, tags, mediaCard: card };
}

const choresOf = (read: Reader): Chore[] =>
  choresFor(read.load(mealsStream).state.meals, read.load(pantryStream).state.items, todayOf(read));

/** What to thaw or soak this evening, each with the meal that it is for. */
export function tonightOf(read: Reader, chores: Chore[] = choresOf(read)): string[] {
  const today = todayOf(read).date;
  return chores
    .filter(({ meal, days }) => meal.date > today && daysBetween(today, meal.date) <= days)
    .map((chore) => `For ${dayName(chore.meal.date, today)}: ${chore.meal.title}. ${choreSaid(chore)}`);
}

/** The meals of those dates, or all from a day on, which is today by default. */
export function mealPlanOf(read: Reader, dates?: string[], from?: string): PlanView {
  const { state, revision } = read.load(mealsStream);
  const table = tableOf(read);
  const today = table.today.date;
  const shown = state.meals.filter(({ date }) => (dates ? dates.includes(date) : date >= (from ?? today)));
  const reasons = reasonsNow(
    state.meals.filter((meal) => isToCome(meal, today)),
    larderFor(read),
  );
  const chores = choresOf(read);
  const view = (meal: Meal): AnyMealView => viewMeal(table, meal, reasons.get(meal) ?? meal.reasons, chores);
  const isDinner = (meal: Meal): boolean => slotOf(meal) === "dinner" && !meal.kind;
  return {
    source: state.source,
    meals: shown.filter(isDinner).map((meal) => asDinner(read, meal, view(meal))),
    otherMeals: shown.filter((meal) => !isDinner(meal)).map(view),
    tonight: tonightOf(read, chores),
    revision,
  };
}

/** Dinners and the rest together, in the order in which they are eaten. */
export function allMeals({ meals, otherMeals }: Pick<PlanView, "meals" | "otherMeals">): AnyMealView[] {
  return [...meals, ...otherMeals].sort((a, b) =>
    byDate({ date: a.date, slot: a.meal }, { date: b.date, slot: b.meal }),
  );
}

/** "Chili, plus Steamed rice", "Leftovers of Chili". */
export function mealName({ kind, title, dishes }: AnyMealView): string {
  if (kind === "leftovers") return `Leftovers of ${title}`;
  const sides = dishes.slice(1).map((dish) => dish.title);
  return sides.length > 0 ? `${title}, plus ${listed(sides)}` : title;
}

export function mealsSaid(read: Reader, meals: AnyMealView[], most = MEALS_SAID): string[] {
  const [today, prefs] = [todayOf(read).date, prefsOf(read)];
  const open = meals.filter(({ cooked }) => !cooked);
  const said = open.slice(0, most).map((each) => {
    const at = each.time && `at ${timeOfDay(instantOn(each.date, each.time, prefs.timeZone), prefs)}`;
    const when = [capitalised(dayName(each.date, today)), each.meal !== "dinner" && `for ${each.meal}`, at];
    return `${when.filter(Boolean).join(" ")}: ${mealName(each)}.`;
  });
  return open.length > most ? [...said, `And ${open.length - most} more.`] : said;
}
