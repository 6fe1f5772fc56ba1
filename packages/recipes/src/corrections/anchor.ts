import { withoutAbsent } from "../complete.ts";
import type { Recipe, RecipeStep } from "../recipe.ts";
import type { Anchor, Correction, CorrectionOf } from "./correction.ts";

const PARAGRAPH_OPENING = 300;

/** Cut between characters: half of one could not be stored. */
export const openingOf = (text = ""): string => text.slice(0, PARAGRAPH_OPENING).replace(/\p{Surrogate}$/u, "");

/** Those that have found their steps. */
export function correctionsOf<Kind extends Correction["kind"]>(recipe: Recipe, kind: Kind): CorrectionOf<Kind>[] {
  return (recipe.corrections ?? []).filter((each): each is CorrectionOf<Kind> => each.kind === kind && !each.lost);
}

/** How a correction names a step of this recipe. */
export function anchorOf(recipe: Recipe, step: RecipeStep): Anchor {
  const { id, text, instruction = -1 } = step;
  const added = correctionsOf(recipe, "add").findLast((each) => each.added.id === id);
  const reworded = correctionsOf(recipe, "set").findLast((each) => each.step.id === id && each.set.text === text);
  const known = added?.added ?? reworded?.step;
  if (known) return known;
  const paragraph = recipe.instructions[instruction];
  const twins = recipe.steps.filter(
    (other) => other.text === text && recipe.instructions[other.instruction ?? -1] === paragraph,
  );
  const nth = twins.findIndex((other) => other.id === id);
  return withoutAbsent({ id, text, paragraph: openingOf(paragraph), nth: nth > 0 ? nth : undefined });
}

export function anchorsWithIds(recipe: Recipe, ids: string[]): Anchor[] {
  return recipe.steps.filter(({ id }) => ids.includes(id)).map((step) => anchorOf(recipe, step));
}

/** The correction with each of its anchors changed. */
export function withAnchors(correction: Correction, change: (anchor: Anchor) => Anchor): Correction {
  if (correction.kind === "dish") return correction;
  if (correction.kind === "amount") {
    return { ...correction, takers: correction.takers.map((taker) => ({ ...taker, step: change(taker.step) })) };
  }
  const step = change(correction.step);
  if (correction.kind === "add") return { ...correction, step, added: change(correction.added) };
  if (correction.kind === "move") return { ...correction, step, before: change(correction.before) };
  if (correction.kind !== "order") return { ...correction, step };
  const after = correction.after.map((link) =>
    typeof link.step === "string" ? link : { ...link, step: change(link.step) },
  );
  return { ...correction, step, after, freedFrom: correction.freedFrom.map(change) };
}

export function anchorsIn(correction: Correction): Anchor[] {
  const found: Anchor[] = [];
  withAnchors(correction, (anchor) => {
    found.push(anchor);
    return anchor;
  });
  return found;
}
