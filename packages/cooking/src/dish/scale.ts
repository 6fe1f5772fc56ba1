import type { DishRecipe, ScaledStep } from "@potwatch/events";
import { scaleWords } from "@potwatch/food";
import type { Link } from "@potwatch/scheduler";
import { refused } from "../decide/refused.ts";
import { isHeated } from "../heat.ts";

type RecipeStep = DishRecipe["steps"][number];

const MOST_BATCHES = 50;
/** The part of a job that takes as long whatever the amount: getting out the board, washing up. */
const SETTING_UP_SHARE = 0.25;

export interface Size {
  servings: number;
  weightGrams?: number;
}

/** The joint's weight: as given, or else the recipe's in proportion. */
export function weightOf(recipe: DishRecipe, size: Size): number | undefined {
  return size.weightGrams ?? (recipe.weightGrams && (recipe.weightGrams * size.servings) / recipe.servings);
}

/** A recipe's steps for another amount. Steps in `begun` stay as they are, and so does the size of their pans. */
export function scaledSteps(recipe: DishRecipe, size: Size, begun: ScaledStep[] = []): ScaledStep[] {
  const byId = new Map(recipe.steps.map((step) => [step.id, step]));
  const begunOf = (id: string): ScaledStep[] => begun.filter((step) => (step.batchOf ?? step.id) === id);
  const made = new Map<string, ScaledStep[]>();
  const taken = new Set([...byId.keys(), ...begun.map(({ id }) => id)]);

  function batchesOf(id: string): ScaledStep[] {
    const step = byId.get(id);
    if (step && !made.has(id)) made.set(id, makeBatches(step));
    return made.get(id) ?? [];
  }

  /** A step that has begun gets no batch for which nothing was prepared, or which the next pan has no room for. */
  function servingsAround(step: RecipeStep): number[] {
    const before = step.after.filter((link) => byId.has(link.step)).map((link) => servingsIn(batchesOf(link.step)));
    const takers = recipe.steps.filter(
      (next) => !next.batchServings && next.after.some((link) => link.step === step.id),
    );
    return [...before, ...takers.flatMap(({ id }) => begunOf(id).map(({ servings }) => servings))];
  }

  function makeBatches(step: RecipeStep): ScaledStep[] {
    const kept = begunOf(step.id);
    if (kept.length > 0 && !step.batchServings) return kept;
    const limits = kept.length > 0 ? servingsAround(step) : [];
    const samePan = step.after.filter((link) => link.continues && byId.has(link.step));
    const servings = Math.min(size.servings, ...limits, ...samePan.map((link) => servingsIn(batchesOf(link.step))));
    const rest = servings - servingsIn(kept);
    const count = step.batchServings ? Math.max(0, Math.ceil(rest / step.batchServings - 1e-9)) : 1;
    if (count > MOST_BATCHES) {
      throw refused({ why: "tooManyBatches", dish: recipe.title, batches: count, most: MOST_BATCHES });
    }
    const total = kept.length + count;
    const fresh = Array.from({ length: count }, (_, at): ScaledStep => {
      const text = scaleWords(step.text, rest / count / recipe.servings, recipe.ingredients);
      const batch = kept.length + at;
      const isFirst = at === 0 && !kept.some(({ id }) => id === step.id);
      return {
        ...timed(step, recipe, rest / count, weightOf(recipe, size)),
        ...(isFirst ? {} : { id: freeId(step.id, taken), batchOf: step.id }),
        text: total > 1 ? `${text} (Batch ${batch + 1} of ${total}.)` : text,
        after: step.after.flatMap((link) => linksFor(link, batchesOf(link.step), batch, total)),
      };
    });
    return [...kept, ...fresh];
  }

  return recipe.steps.flatMap((step) => batchesOf(step.id));
}

export function servingsIn(batches: ScaledStep[]): number {
  return batches.reduce((sum, step) => sum + step.servings, 0);
}

function freeId(id: string, taken: Set<string>): string {
  let number = 2;
  while (taken.has(`${id}-${number}`)) number++;
  taken.add(`${id}-${number}`);
  return `${id}-${number}`;
}

/** Batches of equal number follow each other in pairs. Otherwise each follows all, and one pan goes on to one pan. */
function linksFor(link: Link, earlier: ScaledStep[], batch: number, total: number): Link[] {
  if (link.step.includes("/")) return [link];
  const partner = earlier.length === total ? earlier[batch] : undefined;
  if (partner) return [{ ...link, step: partner.id }];
  const limit = link.continues ? 0 : link.withinSeconds;
  return earlier.map((each, at) => {
    const turns = earlier.length - 1 - at + batch;
    if (turns === 0) return { ...link, step: each.id };
    // Food cannot help waiting for the other batches.
    const slack = turns * Math.max(each.seconds, 600);
    return limit === undefined ? { step: each.id } : { step: each.id, withinSeconds: limit + slack };
  });
}

/** Handwork grows with the amount. Heat takes much the same time, except in a joint, which goes by its weight. */
function timed(step: RecipeStep, recipe: DishRecipe, servings: number, weightGrams: number | undefined): ScaledStep {
  const { batchServings, secondsPerKg, ...rest } = step;
  if (secondsPerKg && weightGrams === undefined) throw refused({ why: "weightNeeded", dish: recipe.title });
  const factor = servings / Math.min(recipe.servings, batchServings ?? recipe.servings);
  const byHand = isHeated(step) ? Math.max(1, factor) ** 0.2 : SETTING_UP_SHARE + (1 - SETTING_UP_SHARE) * factor;
  const grown = (seconds: number): number =>
    factor === 1 ? seconds : Math.max(Math.min(seconds, 10), Math.round((seconds * byHand) / 10) * 10);
  const byWeight = Math.round(((secondsPerKg ?? 0) * (weightGrams ?? 0)) / 1000);
  const endSeconds = step.handsOnEndSeconds ?? 0;
  const allHands = step.handsOnSeconds + endSeconds >= step.seconds;
  if (allHands && byWeight === 0) {
    const handsOnSeconds = grown(step.seconds - Math.min(endSeconds, step.seconds));
    return { ...rest, servings, handsOnSeconds, seconds: handsOnSeconds + endSeconds };
  }
  const seconds = step.seconds + byWeight;
  const handsOnSeconds = Math.min(
    isHeated(step) ? step.handsOnSeconds : grown(step.handsOnSeconds),
    seconds - endSeconds,
  );
  return { ...rest, servings, seconds, handsOnSeconds: Math.max(0, handsOnSeconds) };
}
