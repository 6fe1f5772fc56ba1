import { type HouseholdReason, money, objectionSaid } from "@potwatch/household";
import type { TaskReason } from "@potwatch/tasks";
import type { Entries } from "./listener.ts";

const [INVALID, NOT_FOUND] = ["INVALID_INPUT", "NOT_FOUND"];

// biome-ignore format: a table, one refusal to a row
export const HOUSEHOLD: Entries<HouseholdReason | TaskReason> = {
  noMealThatDay: [NOT_FOUND, ({ date, slot }) => `No ${slot === "dinner" ? "meal" : slot} is planned for ${date}. Plan one first.`],
  mealCooked: ["MEAL_IN_THE_WAY", ({ day, slot, title }, to) => `The ${slot} for ${day}, ${title}, is already cooked. Replace it, or choose another day or meal?${to.either(" Ask, and to replace it call again with replace: true.")}`],
  mealInTheWay: ["MEAL_IN_THE_WAY", ({ day, slot, title }, to) => `The ${slot} for ${day} is already planned: ${title}. Replace it, or choose another day or meal?${to.either(" Ask, and to replace it call again with replace: true.")}`],
  cookedAlready: [INVALID, ({ title }) => `${title} is already cooked. To have it again, copy it to another day.`],
  nothingToCook: [INVALID, ({ title }) => `Nothing is cooked for that meal (${title}). Choose one that has dishes.`],
  recipeGone: [NOT_FOUND, ({ title }) => `The recipe for ${title} has been removed. Choose another dish for that meal.`],
  leftoversComeLater: [INVALID, ({ title }) => `Leftovers must come after the meal that leaves them, ${title}. Choose a later day or meal.`],
  noEarlierMeal: [NOT_FOUND, () => "No meal is planned before then, so there are no leftovers. Plan one first."],
  emptyWeek: [NOT_FOUND, () => "That week has no meals to repeat. Choose another."],
  mealFull: [INVALID, ({ most }) => `A meal has at most ${most} dishes. Remove one first.`],
  dishNotPlanned: [INVALID, ({ id }, to) => `That dish is not in that meal.${to.either(` Check ${id} against the meal's dishes, or leave recipeId out to remove the whole meal.`)}`],
  mealChangeLacks: [INVALID, ({ action, fields, inWords }, to) => to.either(`Give ${fields} for ${action}.`, `Give ${inWords}.`)],
  dayOutOfReach: [INVALID, ({ today }) => `Choose a day between today, ${today}, and a year from now.`],
  noOtherRecipe: [NOT_FOUND, () => "No other recipe suits the household. Add a recipe, or change the preferences."],
  allergenInMeal: ["ALLERGEN_CONFLICT", ({ title, allergy }) => `${title} cannot go in the plan. ${objectionSaid(allergy)} Choose another.`],

  pantryFull: [INVALID, ({ most }) => `A pantry holds at most ${most} items. Remove some first.`],
  notInPantry: [NOT_FOUND, ({ name }) => `There is no ${name} in the pantry. Look in the pantry for its name.`],
  countedOtherwise: [INVALID, ({ name, unit }) => `The pantry counts ${name} by the ${unit ?? "piece"}. Give the amount in that unit.`],
  listFull: [INVALID, ({ most }) => `The list holds at most ${most} lines added by hand. Remove some first.`],
  tooManyRemembered: [INVALID, ({ most }) => `Potwatch remembers this for at most ${most} foods. Take some back first.`],
  notBought: [NOT_FOUND, ({ name }) => `There is no ${name} among what is being put away. Tick it off first, or add it to the pantry.`],
  nothingPutAway: [NOT_FOUND, () => "There is no putting away to undo. Only the latest can be undone."],
  usedSincePutAway: [INVALID, ({ name }) => `The ${name} that was put away has been used or changed since. Correct the amounts in the pantry instead.`],

  noSuchCart: [NOT_FOUND, () => "There is no such cart, or a newer draft has replaced it. Look at the current cart."],
  noDraft: ["NO_DRAFT", () => "There is no draft cart to confirm. Draft one first."],
  cartBought: [INVALID, () => "That cart is already in the pantry. Correct the amounts there instead."],
  allergenInCart: ["ALLERGEN_CONFLICT", ({ conflicts }, to) =>
    `The cart would break an allergy: ${to.list(conflicts.map(({ name, allergies }) => `${name} (${allergies.join(", ")})`), 3)}. Leave that out, then draft the cart again.`,
    ({ conflicts }) => ({ conflicts })],
  overBudget: ["OVER_BUDGET", ({ totalCents, budgetCents, currency, dearest }, to) => {
    const [total, over, budget] = [totalCents, totalCents - budgetCents, budgetCents].map((cents) => money(cents, currency));
    const named = to.list(dearest.map(([food, cents]) => `${food} at ${money(cents, currency)}`));
    return `The cart would cost ${total}, which is ${over} over the budget of ${budget}. Dearest: ${named}. Leave something out, plan fewer days, or raise the budget.`;
  }, ({ totalCents, budgetCents }) => ({ totalCents, budgetCents })],

  taskEnded: ["TASK_ENDED", ({ status }) => `This task is ${status}, and takes no more changes. Create a new one.`],
  taskPaused: ["TASK_PAUSED", () => "This task is paused. Resume it, then confirm the step."],
  noStepToReopen: [INVALID, () => "No step is confirmed, so there is none to undo."],
  reminderWithoutTime: [INVALID, (_, to) => `${to.either("Give seconds:", "Say")} how long until the reminder.`],
};
