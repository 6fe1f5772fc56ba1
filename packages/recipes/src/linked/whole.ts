import { formatIngredient, scaleIngredient, scaleWords, wordsOf } from "@potwatch/food";
import { bare, type CarriedRecipe } from "../carried.ts";
import { unlessEmpty, withoutAbsent } from "../complete.ts";
import { stepsOnCards } from "../corrections/card-words.ts";
import type { Recipe, RecipeLine, RecipeStep } from "../recipe.ts";
import { recipeMeant } from "./link.ts";
import { type FindLinked, type Parts, partsOf, type Use, warningOf } from "./parts.ts";

export const usesOthers = ({ ingredients }: Recipe): boolean => ingredients.some(({ recipe }) => recipe);

/** The recipe to plan, shop for and check: those that it uses stand in it, scaled, in place of their lines. */
export function wholeRecipe(recipe: Recipe, find: FindLinked): Recipe {
  return usesOthers(recipe) ? joined(recipe, partsOf(recipe, find)) : recipe;
}

/** The same, out of nothing but what its file had. */
export function wholeFromFile(recipe: CarriedRecipe): CarriedRecipe {
  // Two files of one name give the same id, and parts are told apart by theirs.
  const used = (recipe.used ?? []).map((each, at, all) =>
    [recipe, ...all.slice(0, at)].some(({ id }) => id === each.id) ? { ...each, id: `${each.id}-${at + 2}` } : each,
  );
  const root = bare(recipe);
  const whole = wholeRecipe(root, (link) => recipeMeant(link, [root, ...used]));
  return withoutAbsent({ ...whole, marks: recipe.marks });
}

/** The id of a step of a recipe that is used, within the whole. */
export const stepIdIn = (used: Recipe, step: string): string => `${step}-of-${used.id}`;

export function joined(root: Recipe, { parts, uses }: Parts): Recipe {
  const ingredients: RecipeLine[] = [];
  const instructions: string[] = [];
  const sections: (string | null)[] = [];
  const steps: RecipeStep[] = [];
  const lasts = new Map<Recipe | undefined, RecipeStep["after"]>();

  for (const { recipe, times } of parts) {
    const own = recipe === root;
    const made = uses.filter(({ by, fault }) => by === recipe && !fault);
    const optional = !own && isOptional(recipe, uses);
    const places = recipe.ingredients.map((line, at) => {
      if (made.some(({ ingredient }) => ingredient === at)) return undefined;
      return ingredients.push(own ? line : asPart(line, recipe.title, times, optional)) - 1;
    });
    const idOf = (id: string): string => (own || id.includes("/") ? id : stepIdIn(recipe, id));
    const users = made.map((use) => ({ use, waiting: stepsUsing(use) }));
    for (const step of own ? recipe.steps : stepsOnCards(recipe)) {
      const awaited = new Set(users.flatMap(({ use, waiting }) => (waiting.has(step.id) ? [use.used] : [])));
      const told = { ...step, text: step.text + amountsTaken(step, made, times / root.servings) };
      steps.push(
        withoutAbsent({
          ...(own ? told : scaledStep(told, recipe, times, root.servings)),
          id: idOf(step.id),
          after: [
            ...step.after.map((link) => ({ ...link, step: idOf(link.step) })),
            ...[...awaited].flatMap((used) => lasts.get(used) ?? []),
          ],
          ingredients: step.ingredients?.flatMap((taken) => {
            const ingredient = places[taken.ingredient];
            return ingredient === undefined ? [] : { ...taken, ingredient };
          }),
          instruction: step.instruction === undefined ? undefined : step.instruction + instructions.length,
        }),
      );
    }
    const followed = new Set(recipe.steps.flatMap(({ after }) => after.map(({ step }) => step)));
    const withinSeconds = recipe.holdSeconds ?? undefined;
    const finals = recipe.steps.filter(({ id }) => !followed.has(id));
    lasts.set(
      recipe,
      finals.map(({ id }) => withoutAbsent({ step: idOf(id), withinSeconds })),
    );
    instructions.push(...recipe.instructions);
    sections.push(...recipe.instructions.map((_, at) => (own ? (recipe.sections?.[at] ?? null) : recipe.title)));
  }
  const warnings = [...new Set([...uses.flatMap((use) => warningOf(use) ?? []), ...(root.warnings ?? [])])];
  return withoutAbsent({
    ...root,
    ingredients,
    instructions,
    sections: sections.some(Boolean) ? sections : undefined,
    steps,
    warnings: unlessEmpty(warnings),
  });
}

function isOptional(recipe: Recipe, uses: Use[]): boolean {
  return uses.every(({ by, ingredient, used }) => used !== recipe || by.ingredients[ingredient]?.optional);
}

function asPart(line: RecipeLine, group: string, times: number, optional: boolean): RecipeLine {
  const scaled = { ...line, ...scaleIngredient(line, times), group, ...(optional && { optional }) };
  return times === 1 ? scaled : { ...scaled, text: formatIngredient(scaled) };
}

/** A pan of it holds as much as before, which is now counted in the servings of the whole dish. */
function scaledStep(step: RecipeStep, recipe: Recipe, times: number, servings: number): RecipeStep {
  const kilograms = ((recipe.weightGrams ?? 0) * times) / 1000;
  return {
    ...step,
    text: `${scaleWords(step.text, times, recipe.ingredients)} (For the ${recipe.title}.)`,
    seconds: step.seconds + Math.round((step.secondsPerKg ?? 0) * kilograms),
    secondsPerKg: undefined,
    batchServings: step.batchServings && (step.batchServings * servings) / (recipe.servings * times),
  };
}

/** The line is gone from the step's card, and more may have been made than it takes. This holds for any number. */
function amountsTaken(step: RecipeStep, made: Use[], perServing: number): string {
  const amounts = made.flatMap(({ by, ingredient, unsure }) => {
    const [line, taken] = [by.ingredients[ingredient], step.ingredients?.find((use) => use.ingredient === ingredient)];
    return unsure && line?.unit && taken
      ? formatIngredient(scaleIngredient({ ...line, note: undefined }, perServing, taken.share))
      : [];
  });
  return amounts.length > 0 ? ` (Take ${amounts.map((amount) => `${amount} per serving`).join("; ")}.)` : "";
}

/** The steps that take the line, and the first that names it. If none does, nothing begins until it is ready. */
function stepsUsing({ by, ingredient, used }: Use): Set<string> {
  const lastWord = (name = ""): string[] =>
    wordsOf(name)
      .filter((word) => word !== ",")
      .slice(-1);
  const nouns = [by.ingredients[ingredient]?.name, used?.title].flatMap((name) => lastWord(name));
  const naming = by.steps.find(({ text }) => wordsOf(text).some((word) => nouns.includes(word)));
  const users = by.steps.filter(
    (step) => step === naming || step.ingredients?.some((use) => use.ingredient === ingredient && !use.guessed),
  );
  const firsts = by.steps.filter(({ after }) => after.every(({ step }) => step.includes("/")));
  return new Set((users.length > 0 ? users : firsts).map(({ id }) => id));
}
