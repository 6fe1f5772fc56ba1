import { mealsStream } from "@potwatch/household";
import { listed } from "@potwatch/words";
import { z } from "zod";
import { checkRevision, type Reader } from "../kernel/context.ts";
import { makeWay } from "../kernel/in-slices.ts";
import { expectedRevision, mutation, query } from "../kernel/operation.ts";
import { askForMeals, fallbackSaid, makePlan, planned } from "./meal-planning.ts";
import { allMeals, mealPlanOf, mealsSaid, planOutput } from "./meal-view.ts";
import { prefsOf } from "./prefs.ts";
import { listFollows } from "./shopping-list.ts";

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

/** So that nobody has to wonder whether the plan knew. */
export function keptToSaid(read: Reader): string | false {
  const { allergies, diet } = prefsOf(read);
  const rules = [
    allergies.length > 0 && `the ${allergies.length === 1 ? "allergy" : "allergies"} to ${listed(allergies, 9)}`,
    diet.length > 0 && `the diet (${listed(diet, 5)})`,
  ].filter((rule) => rule !== false);
  return rules.length > 0 && `It was planned for ${rules.join(" and ")}.`;
}

export const mealPlan = mutation({
  name: "meal_plan",
  title: "Plan the meals",
  description:
    "Plans each day's dinner, with a side where it needs one, and breakfast and lunch if the preferences ask for them. It goes by what is in stock or about to expire and by favourites, within the household's diet, allergies, budget and minutes, and says why it chose each. It replaces the last plan but for pinned meals, and the shopping list follows. Cook one with meal_cook.",
  destructive: true,
  input: { ...wishInput, expectedRevision },
  output: { ...planOutput, ...plannedOutput },
  memo: planned,
  fetch: askForMeals,
  async decide(write, input, suggested) {
    checkRevision("meal plan", write.load(mealsStream).revision, input.expectedRevision);
    const made = await makePlan(write, input, suggested);
    await makeWay(write.conflicts);
    listFollows(write);
    await makeWay(write.conflicts);
    return made;
  },
  answer(read, _input, { dates, notes, bedrockError, modelError }) {
    const plan = mealPlanOf(read, dates);
    const [first, ...rest] = mealsSaid(read, allMeals(plan));
    const why = allMeals(plan).find(({ cooked }) => !cooked)?.why;
    const fallback = fallbackSaid({ bedrockError, modelError });
    const none = notes.length === 0 && "Those days' meals are already cooked.";
    const speech = [...notes, first ?? none, why, first && keptToSaid(read), ...rest, fallback];
    return { ...plan, notes, bedrockError, modelError, speech };
  },
});

export const mealPlanGet = query({
  name: "meal_plan_get",
  title: "Read the meal plan",
  description: "The planned meals from today on, and what to thaw or soak tonight. It changes nothing.",
  input: { since: z.iso.date().optional().describe("An earlier first day; two weeks are kept") },
  output: planOutput,
  answer(read, { since }) {
    const plan = mealPlanOf(read, undefined, since);
    const [first = "No meals are planned.", ...rest] = mealsSaid(read, allMeals(plan));
    return { ...plan, speech: [first, ...plan.tonight, ...rest] };
  },
});
