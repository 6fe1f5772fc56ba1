import type { Recipe } from "@potwatch/recipes";
import { type AnyMealView, allMeals } from "@potwatch/service";
import type { Plain } from "./fit.ts";

const PART_CHARACTERS = 1000;

const without = (data: unknown, ...names: string[]): Plain =>
  Object.fromEntries(Object.entries(data as Plain).filter(([name]) => !names.includes(name)));
const each =
  (name: string, brief: (entry: Plain) => unknown) =>
  (list: unknown): Plain => ({ [name]: (list as Plain[]).map(brief) });

/**
 * What stands in the place of a result's field, whichever operation gave it. Any other field is passed on. Long lists
 * are brought to the top, where they can be paged.
 */
const BRIEFS: Record<string, (value: never, result: Plain) => Plain> = {
  meals: (_meals, result) => ({ meals: allMeals(result as never).map(briefMeal) }),
  otherMeals: () => ({}),
  tonight: (tonight: string[]) => (tonight.length > 0 ? { tonight } : {}),
  plan: (plan: Plain) => ({
    meals: allMeals(plan as never).map((meal) =>
      without(briefMeal(meal), "why", "servings", "estimatedMinutes", "pinned", "ahead"),
    ),
    tonight: (plan.tonight as string[]).join(" ") || undefined,
  }),
  items: each("items", ({ text, ticked, note, warning, ...stock }) => {
    if (text === undefined) return without(stock, "aisle", "daysLeft");
    return ticked || note || warning ? { text, ticked, note, warning } : text;
  }),
  text: (text: string, { items }) => (items ? {} : { parts: partsOf(text) }),
  // biome-ignore lint/plugin: cut into lines for paging, and not read
  task: (task: string) => ({ task: task.split("\n").filter(Boolean) }),
  cart: (cart: { lines: Plain[] } | null) =>
    cart
      ? {
          cart: without(cart, "lines"),
          cartLines: cart.lines.map(({ name, packs, totalCents, breaksAllergies, note }) => ({
            name,
            packs,
            totalCents,
            breaksAllergies,
            note,
          })),
        }
      : {},
  recipes: each("recipes", (recipe) => without(recipe, "description", "builtIn")),
  others: each("others", (other) => ({ ...without(other, "recipe"), title: (other.recipe as Recipe).title })),
  recipe: briefRecipe,
  ingredientLines: () => ({}),
  stepAmounts: () => ({}),
  ingredients: each("ingredients", ({ substitutes, ...need }) => ({
    ...without(need, "name", "quantity", "unit", "dishes"),
    substitutes: (substitutes as Plain[]).map(({ name }) => name),
  })),
  sessions: each("sessions", (session) => without(session, "recipeIds", "targetServeAt")),
  tasks: each("tasks", (task) => without(task, "steps")),
};

export function briefResult({ speech, ...result }: Plain): Plain {
  const fields = Object.entries(result).map(
    ([name, value]) => (value !== undefined && BRIEFS[name]?.(value as never, result)) || { [name]: value },
  );
  return Object.assign({ speech }, ...fields);
}

/** A dinner of one dish, which most are, says nothing of meals, kinds and sides. */
function briefMeal({ meal, kind, dishes: [main, ...sides], ...rest }: AnyMealView): Plain {
  return {
    ...without(rest, "description", "tags", "ingredients"),
    recipeId: main?.recipeId,
    meal: meal === "dinner" ? undefined : meal,
    kind: kind === "cooking" ? undefined : kind,
    why: rest.why || undefined,
    estimatedMinutes: rest.estimatedMinutes || undefined,
    sides,
  };
}

function briefRecipe(
  recipe: Recipe & { questions?: Plain[] },
  { servings, ingredientLines, stepAmounts }: Plain,
): Plain {
  const scaled = stepAmounts as { text: string }[] | undefined;
  return {
    title: recipe.title,
    servings: servings ?? recipe.servings,
    warnings: recipe.warnings,
    questions: recipe.questions?.map((question) => without(question, "instruction")),
    ingredients: ingredientLines ?? recipe.ingredients.map(({ text }) => text),
    steps: recipe.steps.map(({ id, text, seconds, heat, ovenCelsius, after, guessed }, at) => ({
      ...{ id, text: scaled?.[at]?.text ?? text, seconds, heat, ovenCelsius, guessed },
      after: after.map(({ step }) => step),
    })),
    instructions: recipe.instructions,
    notes: recipe.notes,
  };
}

function partsOf(text: string): string[] {
  const characters = [...text];
  return Array.from({ length: Math.ceil(characters.length / PART_CHARACTERS) }, (_, at) =>
    characters.slice(at * PART_CHARACTERS, (at + 1) * PART_CHARACTERS).join(""),
  );
}

/** Without pictures, and without the inner fields that say nothing: null, false and empty. */
export function lean(result: Plain): Plain {
  function inner(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(inner);
    if (typeof value !== "object" || value === null) return value;
    const said = Object.entries(without(value, "mediaCard")).filter(
      ([name, field]) => FALSE_MATTERS.includes(name) || !isBlank(field),
    );
    return Object.fromEntries(said.map(([name, field]) => [name, inner(field)]));
  }
  const said = Object.entries(result).filter(([, field]) => Array.isArray(field) || !isBlank(field));
  return Object.fromEntries(said.map(([name, field]) => [name, inner(field)]));
}

const FALSE_MATTERS = ["allergensKnown", "dayBefore"];

const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || value === false || (Array.isArray(value) && value.length === 0);
