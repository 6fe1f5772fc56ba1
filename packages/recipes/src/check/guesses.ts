import { isImplied } from "../graph/implied.ts";
import type { Recipe, RecipeStep } from "../recipe.ts";
import type { Change, Doubt } from "./doubt.ts";
import { batchesOf, secondsOf } from "./lengths.ts";

export const HEAT_CHOICES = [
  { heat: "simmer", uses: ["burner"] },
  { heat: "bake", uses: [], ovenCelsius: 180 },
] satisfies Partial<RecipeStep>[];

const USUAL_OVENS = [180, 200, 220, 160];
/** A further batch that takes less than this is soon caught up with. */
const LEAST_BATCH_SECONDS = 240;

/** 250 °F is 120 °C, so each is the other's misreading. */
function onTheOtherScale(celsius: number): number {
  return celsius < 150 ? Math.round((celsius * 9) / 5 / 5 + 32 / 5) * 5 : Math.round((celsius - 32) / 9) * 5;
}

function doubtsOfStep(step: RecipeStep, recipe: Recipe): Doubt[] {
  const { id, guessed = [], ovenCelsius = 0 } = step;
  const minutes = secondsOf(step, recipe) / 60;
  const doubt = (kind: Doubt["kind"], stake: number, choices: Change[]): Doubt => ({
    kind,
    cause: "guessed",
    step: id,
    choices,
    stake,
  });
  const ovens = (all: number[]): Change[] =>
    [...new Set(all)].slice(0, 4).map((celsius) => ({ step: id, set: { ovenCelsius: celsius } }));
  const batches = batchesOf(step, recipe);
  const counts = [batches, ...[1, 2, 3, 4, 6].filter((count) => count !== batches && count <= batches + 2).slice(-3)];
  const grams = recipe.weightGrams ?? 0;
  return [
    step.heat === "unknown" &&
      doubt(
        "heat",
        20 + minutes,
        [{ heat: "unknown" as const }, ...HEAT_CHOICES, { heat: null }].map((set) => ({ step: id, set })),
      ),
    guessed.includes("scale") && doubt("oven", 200, ovens([ovenCelsius, onTheOtherScale(ovenCelsius)])),
    guessed.includes("temperature") &&
      minutes >= 5 &&
      doubt("oven", 10 + minutes / 2, ovens([ovenCelsius, ...USUAL_OVENS])),
    guessed.includes("weight") &&
      doubt(
        "weight",
        500,
        [1, 0.6, 1.4].map((factor) => ({
          weightGrams: factor === 1 ? grams : Math.round((grams * factor) / 500) * 500,
        })),
      ),
    guessed.includes("batches") &&
      minutes * 60 * (batches - 1) >= LEAST_BATCH_SECONDS &&
      doubt(
        "batches",
        minutes * (batches - 1),
        counts.map((count) => ({ step: id, set: { batchServings: Math.ceil((100 * recipe.servings) / count) / 100 } })),
      ),
  ].filter((each) => each !== false);
}

/** Which way, which heat, how hot, how heavy and how many batches, where the recipe leaves these open. */
export function settingDoubts(recipe: Recipe): Doubt[] {
  const { steps, ways = [] } = recipe;
  const heated = steps.filter(({ heat }) => heat).toSorted((a, b) => b.seconds - a.seconds)[0] ?? steps[0];
  const way: Doubt = {
    kind: "way",
    cause: "guessed",
    step: heated?.id ?? "",
    choices: ways.slice(0, 5).map((each) => ({ way: each })),
    stake: 2000,
  };
  const all = steps.flatMap((step) => doubtsOfStep(step, recipe));
  // The first step of a run in one pan stands for the batches of the rest.
  const paragraphOf = ({ step }: Doubt): number | undefined => steps.find(({ id }) => id === step)?.instruction;
  return [
    way,
    ...all.filter(
      (doubt) =>
        doubt.kind !== "batches" ||
        all.find((each) => each.kind === "batches" && paragraphOf(each) === paragraphOf(doubt)) === doubt,
    ),
  ];
}

/** A measured ingredient that is on no step, or that the method never clearly takes. One is enough to send the cook looking. */
export function ingredientDoubts({ steps, ingredients }: Recipe): Doubt[] {
  const uses = steps.flatMap((step) => (step.ingredients ?? []).map((use) => ({ ...use, step })));
  if (uses.length === 0) return [];
  const takers = steps.filter((step) => step.ingredients?.length && !isImplied(step));
  const doubts = ingredients.flatMap(({ quantity, optional }, ingredient): Doubt | [] => {
    const own = uses.find((use) => use.ingredient === ingredient);
    if (quantity === null || optional || (own && !own.guessed)) return [];
    // Lists run in the order of use, so the likeliest steps are those of its neighbours.
    const distance = (step: RecipeStep): number =>
      Math.min(...(step.ingredients ?? []).map((use) => Math.abs(use.ingredient - ingredient)));
    // What is only chopped at a step of its own goes in at the step that follows it.
    const taker =
      own && isImplied(own.step)
        ? steps.find(({ after }) => after.some((link) => link.step === own.step.id))
        : own?.step;
    const likely = [
      ...new Set(
        [taker ?? [], takers.toSorted((a, b) => distance(a) - distance(b)).slice(0, 3), steps.slice(-1)].flat(),
      ),
    ].slice(0, 4);
    const choices = likely.map(({ id }) => ({ step: id, ingredient }));
    return {
      kind: "ingredient",
      cause: own ? "guessed" : "unplaced",
      step: likely[0]?.id ?? "",
      ingredient,
      choices,
      stake: own ? 4 : 12,
    };
  });
  return doubts.sort((a, b) => b.stake - a.stake).slice(0, 1);
}
