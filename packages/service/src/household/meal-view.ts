import type { Meal } from "@potwatch/events";
import { dayName, mealsStream, objectionSaid, objections, reasonSaid } from "@potwatch/household";
import { capitalised } from "@potwatch/words";
import { z } from "zod";
import type { Reader } from "../kernel/context.ts";
import { needOutput, revision } from "./fields.ts";
import { mediaCard, mediaCardSchema } from "./media.ts";
import { dishPicture } from "./pictures.ts";
import { prefsOf, todayOf } from "./prefs.ts";

const MEALS_SAID = 5;

const mealSchema = z.object({
  date: z.string(),
  recipeId: z.string(),
  title: z.string(),
  description: z.string(),
  tags: z.array(z.string()),
  servings: z.number(),
  estimatedMinutes: z.int(),
  ingredients: z.array(needOutput),
  why: z.string(),
  warnings: z.array(z.string()),
  pinned: z.boolean(),
  cooked: z.boolean(),
  mediaCard: mediaCardSchema,
});

export const planOutput = { source: z.enum(["local", "bedrock", "model"]), meals: z.array(mealSchema), revision };
export type PlanView = z.infer<z.ZodObject<typeof planOutput>>;
export type MealView = z.infer<typeof mealSchema>;

function viewMeal(read: Reader, { reasons, declined: _declined, cookedIn, ...meal }: Meal): MealView {
  const why = reasons.map(reasonSaid).join(" ");
  return {
    ...meal,
    description: meal.description || why,
    why,
    warnings: [...new Set(objections(meal.ingredients, prefsOf(read)).map(objectionSaid))],
    cooked: cookedIn !== null,
    mediaCard: mediaCard(read, {
      title: meal.title,
      subtitle: `${meal.estimatedMinutes} minutes, serves ${meal.servings}`,
      text: `${meal.description} ${why}`.trim(),
      picture: dishPicture(meal),
      section: "recipes",
      id: meal.recipeId,
    }),
  };
}

/** The meals of those dates, or all from today on. */
export function mealPlanOf(read: Reader, dates?: string[]): PlanView {
  const { state, revision } = read.load(mealsStream);
  const today = todayOf(read).date;
  const shown = state.meals.filter(({ date }) => (dates ? dates.includes(date) : date >= today));
  return { source: state.source, meals: shown.map((meal) => viewMeal(read, meal)), revision };
}

export function mealsSaid(read: Reader, meals: MealView[], most = MEALS_SAID): string[] {
  const today = todayOf(read).date;
  const open = meals.filter(({ cooked }) => !cooked);
  const said = open.slice(0, most).map(({ date, title }) => `${capitalised(dayName(date, today))}: ${title}.`);
  return open.length > most ? [...said, `And ${open.length - most} more.`] : said;
}
