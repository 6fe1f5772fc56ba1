import { isOpen } from "@potwatch/cooking";
import { Refused } from "@potwatch/events";
import { dishesOf, instantOn, mealToCook, withMeal } from "@potwatch/household";
import { z } from "zod";
import { openDinner } from "../cooking/plan-tools.ts";
import { sessionOutline, sessionShape } from "../cooking/session-schema.ts";
import { sessionAnswer } from "../cooking/session-tool.ts";
import { sessionKind } from "../cooking/streams.ts";
import { mutation } from "../kernel/operation.ts";
import { placeInput } from "./meal-change.ts";
import { ordersFor, setMeals, tableOf } from "./meal-table.ts";
import { timeOf } from "./meal-view.ts";

export const mealCook = mutation({
  name: "meal_cook",
  title: "Cook a planned meal",
  description:
    "Opens a cooking session for all the dishes of a planned meal, for its servings and leftovers, at its time. Without a time, or past it, as soon as possible. If its session is open already, that is returned.",
  input: {
    date: placeInput.date.optional().describe("Today by default"),
    meal: placeInput.meal,
    now: z.boolean().optional().describe("As soon as possible, whatever its time"),
  },
  output: sessionShape,
  outline: sessionOutline,
  memo: z.string(),
  async decide(write, input) {
    const table = tableOf(write);
    const meal = mealToCook(table, { date: input.date ?? table.today.date, slot: input.meal });
    if (meal.cookingIn && isOpen(write.load(sessionKind, meal.cookingIn).state)) return meal.cookingIn;
    const orders = ordersFor(write, dishesOf(meal), meal.servings);
    if (!orders) throw new Refused({ why: "recipeGone", title: meal.title });
    const time = input.now ? undefined : timeOf(meal, table);
    const at = time === undefined ? 0 : instantOn(meal.date, time, table.today.timeZone);
    const sessionId = await openDinner(write, { serveAt: at > write.now ? at : undefined }, orders);
    setMeals(write, table, withMeal(table.meals, { ...meal, cookingIn: sessionId, pinned: true }));
    return sessionId;
  },
  answer: (read, _input, sessionId) => sessionAnswer(read, sessionId, { changed: true }),
});
