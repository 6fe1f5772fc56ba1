import type { MealEvent } from "@potwatch/events";
import {
  chooseMeal,
  dropMeals,
  mealOn,
  mealsStream,
  pinMeal,
  reasonSaid,
  suitable,
  swapMeal,
} from "@potwatch/household";
import { z } from "zod";
import { refused } from "../catalogue/service.ts";
import { checkRevision, type Writer } from "../kernel/context.ts";
import { expectedRevision, mutation, query } from "../kernel/operation.ts";
import { listRecipes, requireRecipe } from "../recipes/library.ts";
import { askForMeals, fallbackSaid, makePlan, planned, settingOf } from "./meal-planning.ts";
import { mealPlanOf, mealsSaid, planOutput } from "./meal-view.ts";
import { prefsOf, todayOf } from "./prefs.ts";

export const wishInput = {
  days: z.int().min(1).max(14).default(7),
  goal: z.enum(["weekly", "use_expiring"]).default("weekly"),
  startDate: z.iso.date().optional().describe("Today by default"),
};

export const plannedOutput = {
  bedrockError: z.string().optional(),
  modelError: z.string().optional(),
  notes: z.array(z.string()),
};

export const mealPlan = mutation({
  name: "meal_plan",
  title: "Plan the dinners",
  description:
    "Plans a dinner for each day from what is in stock or about to expire, within the household's diet, allergies and budget, and says why it chose each. It replaces the last plan but for pinned meals. To cook one, pass its recipeId and servings to cook_plan.",
  destructive: true,
  input: { ...wishInput, expectedRevision },
  output: { ...planOutput, ...plannedOutput },
  memo: planned,
  fetch: askForMeals,
  decide(write, input, suggested) {
    checkRevision("meal plan", write.load(mealsStream).revision, input.expectedRevision);
    return makePlan(write, input, suggested);
  },
  answer(read, _input, { dates, notes, bedrockError, modelError }) {
    const plan = mealPlanOf(read, dates);
    const [first, ...rest] = mealsSaid(read, plan.meals);
    const next = read.load(mealsStream).state.meals.find(({ date, cookedIn }) => dates.includes(date) && !cookedIn);
    const why = next?.reasons.map(reasonSaid)[0];
    const fallback = fallbackSaid({ bedrockError, modelError });
    const none = notes.length === 0 && "Those days' meals are already cooked.";
    return { ...plan, notes, bedrockError, modelError, speech: [...notes, first ?? none, why, ...rest, fallback] };
  },
});

export const mealPlanGet = query({
  name: "meal_plan_get",
  title: "Read the meal plan",
  description: "The planned dinners from today on. It changes nothing.",
  input: {},
  output: planOutput,
  answer(read) {
    const plan = mealPlanOf(read);
    const said = mealsSaid(read, plan.meals);
    return { ...plan, speech: said.length > 0 ? said : "No meals are planned." };
  },
});

const changeInput = {
  date: z.iso.date(),
  action: z.enum(["swap", "pin", "unpin", "remove"]),
  recipeId: z.string().min(1).max(200).optional().describe("With swap: the person's own choice, which is then pinned"),
  expectedRevision,
};

function changeDay(write: Writer, { date, action, recipeId }: z.infer<z.ZodObject<typeof changeInput>>): MealEvent[] {
  const plan = write.load(mealsStream).state;
  if (recipeId !== undefined && action !== "swap" && action !== "pin") {
    throw refused({ why: "takesNoRecipe", action });
  }
  const planned = plan.meals.filter((meal) => meal.date === date);
  if (action === "remove") return dropMeals(planned, "asked");
  if (action !== "swap" && recipeId === undefined) return pinMeal(mealOn(plan, date), action === "pin");
  const day = { plan, date, today: todayOf(write).date };
  if (recipeId !== undefined) return chooseMeal(day, requireRecipe(write, recipeId), settingOf(write, [], plan));
  const recipes = suitable(listRecipes(write), prefsOf(write));
  return swapMeal(day, recipes, settingOf(write, recipes, plan));
}

export const mealChange = mutation({
  name: "meal_change",
  title: "Swap, pin or remove a day's meal",
  description:
    "Swaps one day's meal for the next best or for a named recipe, pins it so that new plans keep it, or clears the day. Pass on any `warnings` of the meal.",
  destructive: true,
  input: changeInput,
  output: planOutput,
  decide(write, input) {
    checkRevision("meal plan", write.load(mealsStream).revision, input.expectedRevision);
    write.append(mealsStream, changeDay(write, input));
  },
  answer(read, { date, action }) {
    const plan = mealPlanOf(read);
    const meal = plan.meals.find((each) => each.date === date);
    if (!meal) return { ...plan, speech: "That day has no meal planned." };
    const state = action === "swap" ? meal.why : `It is ${meal.pinned ? "pinned" : "not pinned"}.`;
    return { ...plan, speech: [...mealsSaid(read, [meal]), ...meal.warnings, state] };
  },
});
