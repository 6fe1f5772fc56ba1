import { dequal } from "dequal";
import { withoutAbsent } from "../complete.ts";
import type { Recipe, RecipeStep } from "../recipe.ts";
import { anchorOf, withAnchors } from "./anchor.ts";
import { recorded } from "./apply.ts";
import { type Anchor, type Correction, type DishSettings, SETTINGS } from "./correction.ts";
import { stepsBefore, stepsFreedBy } from "./order.ts";
import { confirming, settingsOf } from "./settings.ts";

/** For each later step, the earlier one that it is: by its id and words, else by its words, else by its id. */
function pairedSteps(was: RecipeStep[], now: RecipeStep[]): Map<RecipeStep, RecipeStep> {
  const pairs = new Map<RecipeStep, RecipeStep>();
  const free = new Set(was);
  for (const keys of [["id", "text"], ["text"], ["id"]] as const) {
    for (const step of now) {
      const old = pairs.has(step) ? undefined : [...free].find((each) => keys.every((key) => each[key] === step[key]));
      if (!old) continue;
      pairs.set(step, old);
      free.delete(old);
    }
  }
  return pairs;
}

export function dishCorrections(was: DishSettings, now: DishSettings): Correction[] {
  const changed = (["holdSeconds", "keep", "weightGrams"] as const).filter((field) => was[field] !== now[field]);
  const set = Object.fromEntries(changed.map((field) => [field, now[field] ?? null]));
  return changed.length > 0 ? [{ kind: "dish", set }] : [];
}

/** The later version of a recipe that was edited whole, with the earlier one's record and the edits added to it. */
export function withEditsRecorded(was: Recipe, now: Recipe): Recipe {
  const pairs = pairedSteps(was.steps, now.steps);
  const newIds = new Map([...pairs].map(([step, old]) => [old.id, step.id]));
  const inUse = new Set(now.steps.map(({ id }) => id));
  const renamed = (anchor: Anchor): Anchor => {
    let id = newIds.get(anchor.id) ?? anchor.id;
    // The id of a removed step may have gone to another.
    for (let number = 1; !newIds.has(anchor.id) && inUse.has(id); number++) id = `removed-${number}`;
    return { ...anchor, id };
  };
  const anchors = new Map(
    now.steps.map((step): [string, Anchor] => {
      const old = pairs.get(step);
      const { id, text, paragraph } = anchorOf({ ...now, corrections: [] }, step);
      return [id, old ? renamed(anchorOf(was, old)) : { id, text, paragraph, added: true }];
    }),
  );
  const oldAnchors = new Map(was.steps.map((step) => [step.id, renamed(anchorOf(was, step))]));
  const edit = { was, now, pairs, anchors, oldAnchors };
  const removed = was.steps.flatMap(({ id }) => (newIds.has(id) ? [] : (oldAnchors.get(id) ?? [])));
  const edits = [
    ...now.steps.flatMap((step) => (pairs.has(step) ? [] : additionOf(edit, step))),
    ...removed.map((step): Correction => ({ kind: "remove", step })),
    ...now.steps.flatMap((step) => [...settingsChanged(edit, step), ...orderChanged(edit, step)]),
    ...amountsChanged(edit),
    ...dishCorrections(was, now),
  ];
  const corrections = was.corrections?.map((each) => (each.lost ? each : withAnchors(each, renamed)));
  return edits.reduce(recorded, withoutAbsent({ ...now, corrections }));
}

interface Edit {
  was: Recipe;
  now: Recipe;
  pairs: Map<RecipeStep, RecipeStep>;
  /** By the ids of each version. */
  anchors: Map<string, Anchor>;
  oldAnchors: Map<string, Anchor>;
}

/** The step that a new one is added after. One put at the very top is added after the next, and then freed from it. */
function anchorBeside({ now, pairs, anchors }: Edit, step: RecipeStep): Anchor[] {
  const beside = now.steps[now.steps.indexOf(step) - 1] ?? now.steps.find((each) => pairs.has(each));
  const anchor = anchors.get(beside?.id ?? "");
  return anchor ? [anchor] : [];
}

/** What waits for it is recorded as the order of those steps. */
function additionOf(edit: Edit, step: RecipeStep): Correction[] {
  const added = edit.anchors.get(step.id);
  return added ? anchorBeside(edit, step).map((beside) => ({ kind: "add", step: beside, added, alongside: true })) : [];
}

function settingsChanged({ pairs, anchors }: Edit, step: RecipeStep): Correction[] {
  const [old, anchor] = [pairs.get(step), anchors.get(step.id)];
  const fields = SETTINGS.filter((field) => (old ? !dequal(old[field], step[field]) : field !== "text"));
  const cleared = (old?.guessed ?? []).filter((guess) => !step.guessed?.includes(guess));
  const set = { ...confirming(step, cleared), ...settingsOf(step, fields) };
  return anchor && Object.keys(set).length > 0 ? [{ kind: "set", step: anchor, set }] : [];
}

function orderChanged(edit: Edit, step: RecipeStep): Correction[] {
  const { was, pairs, anchors, oldAnchors } = edit;
  const [old, anchor] = [pairs.get(step), anchors.get(step.id)];
  const after = step.after.map((link) => ({ ...link, step: anchors.get(link.step) ?? link.step }));
  const before = old?.after.map((link) => ({ ...link, step: oldAnchors.get(link.step) ?? link.step }));
  const isConfirmed = old?.guessed?.includes("order") && !step.guessed?.includes("order");
  if (!anchor || (dequal(before, after) && !isConfirmed)) return [];
  const still = stepsBefore(edit.now.steps, step.id);
  const waited = old
    ? stepsFreedBy(was.steps, old.id, []).flatMap((id) => oldAnchors.get(id) ?? [])
    : anchorBeside(edit, step);
  return [{ kind: "order", step: anchor, after, freedFrom: waited.filter(({ id }) => !still.has(id)) }];
}

/** Only of lines whose words stayed. The others have moved because the list was retyped. */
function amountsChanged({ was, now, anchors, oldAnchors }: Edit): Correction[] {
  const takersOf = ({ steps }: Recipe, line: number, named: Map<string, Anchor>) =>
    steps.flatMap(({ id, ingredients = [] }) => {
      const [use, step] = [ingredients.find(({ ingredient }) => ingredient === line), named.get(id)];
      return use && step ? withoutAbsent({ step, share: use.share }) : [];
    });
  return now.ingredients.flatMap(({ text: line }, ingredient): Correction[] => {
    const takers = takersOf(now, ingredient, anchors);
    const olds = was.ingredients.flatMap(({ text }, at) => (text === line ? [takersOf(was, at, oldAnchors)] : []));
    const isSame =
      olds.length === 0 ||
      olds.some((old) =>
        dequal(
          old.filter(({ step }) => anchors.has(step.id)),
          takers,
        ),
      );
    return isSame ? [] : [{ kind: "amount", line, ingredient, takers }];
  });
}
