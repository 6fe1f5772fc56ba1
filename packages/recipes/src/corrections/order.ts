import type { RecipeStep } from "../recipe.ts";

type Links = RecipeStep["after"];

const MOST_FREED = 12;

/** Every step that this one waits for, directly or through others. */
export function stepsBefore(steps: RecipeStep[], id: string): Set<string> {
  const byId = new Map(steps.map((step) => [step.id, step]));
  const found = new Set(byId.get(id)?.after.map(({ step }) => step));
  for (const each of found) for (const { step } of byId.get(each)?.after ?? []) found.add(step);
  return found;
}

/** Every step that waits for this one, and so cannot be put before it. */
export function stepsAfter(steps: RecipeStep[], id: string): Set<string> {
  const found = new Set([id]);
  for (const each of found) {
    for (const step of steps) if (step.after.some((link) => link.step === each)) found.add(step.id);
  }
  found.delete(id);
  return found;
}

/** As written, except that each comes after those that it waits for. */
export function inWorkingOrder(steps: RecipeStep[]): RecipeStep[] {
  const left = new Map(steps.map((step) => [step.id, step]));
  return steps.map((first) => {
    const waiting = [...left.values()];
    // Only in a cycle, which is refused when it is saved, is none free.
    const next = waiting.find(({ after }) => after.every(({ step }) => !left.has(step))) ?? waiting[0] ?? first;
    left.delete(next.id);
    return next;
  });
}

/** The steps that one would no longer wait for with these links, the nearest first. A few say enough. */
export function stepsFreedBy(steps: RecipeStep[], id: string, after: Links): string[] {
  const kept = stepsBefore(
    steps.map((step) => (step.id === id ? { ...step, after } : step)),
    id,
  );
  const direct = steps
    .find((step) => step.id === id)
    ?.after.filter(({ step }) => !after.some((link) => link.step === step));
  const further = [...stepsBefore(steps, id)].filter((earlier) => !kept.has(earlier)).slice(0, MOST_FREED);
  return [...new Set([...(direct ?? []).map(({ step }) => step), ...further])];
}

/** Freeing the salad from the roast must not free the serving from it too, so what followed inherits the lost links. */
export function reordered(steps: RecipeStep[], id: string, after: Links): RecipeStep[] {
  const lost = steps.find((step) => step.id === id)?.after.map(({ step }) => step) ?? [];
  const changed = steps.map((step) => (step.id === id ? { ...step, after } : step));
  return changed.map((step) => {
    if (!step.after.some((link) => link.step === id)) return step;
    const still = stepsBefore(changed, step.id);
    const inherited = lost.filter((earlier) => !still.has(earlier) && !earlier.includes("/"));
    return { ...step, after: [...step.after, ...inherited.map((earlier) => ({ step: earlier }))] };
  });
}

/** What followed the step now follows what it did. */
export function withoutStep(steps: RecipeStep[], id: string): RecipeStep[] {
  return reordered(steps, id, [])
    .filter((step) => step.id !== id)
    .map((step) => ({ ...step, after: step.after.filter((link) => link.step !== id) }));
}

/** The new step comes between this one and all that followed it, unless it goes `alongside` them. */
export function withStepAfter(steps: RecipeStep[], id: string, added: RecipeStep, alongside = false): RecipeStep[] {
  return steps.flatMap((step) => {
    if (step.id === id) return [step, { ...added, after: [{ step: id }], instruction: step.instruction }];
    if (alongside) return step;
    return { ...step, after: step.after.map((link) => (link.step === id ? { step: added.id } : link)) };
  });
}
