import { foodKey, parseIngredient } from "@potwatch/food";
import { unlessEmpty, withoutAbsent } from "../complete.ts";
import { RECIPE_LIMITS } from "../limits.ts";
import type { Recipe, RecipeStep } from "../recipe.ts";
import { anchorOf, anchorsIn } from "./anchor.ts";
import { applied, idOf } from "./apply.ts";
import type { Anchor, Correction, CorrectionOf } from "./correction.ts";
import { type Place, stepFinder } from "./find-step.ts";
import { contains, wordingOf } from "./likeness.ts";
import { lostWarnings } from "./lost.ts";
import { stepsAfter } from "./order.ts";
import { chiefOf, fitted, stillMeant, withoutWords, wordsAt } from "./replay-settings.ts";
import { temperaturesStated } from "./stated.ts";

type Part = "first" | "chief" | "last";

interface Replay {
  fresh: Recipe;
  earlier: string[];
  /** With the corrections so far. */
  recipe: Recipe;
  find(anchor: Anchor): Place | undefined;
  /** The steps that the cook added, by their anchors of before. */
  added: Map<string, Anchor>;
  newTemperatures: number[];
}

/** A correction as it is now recorded, and what it does to this reading. Undefined if it has no place there. */
type Outcome = { record: Correction[]; effects: Correction[] } | undefined;

const keyOf = ({ id, text }: Anchor): string => `${id}/${text}`;
const asItIs = (correction: Correction): Outcome => ({ record: [correction], effects: [correction] });

/**
 * A fresh reading with the cook's corrections. `method` is the one that they were made in. Where it is not known, as
 * in a file, the paragraphs that the corrections quote stand for it.
 */
export function replayed(fresh: Recipe, corrections: Correction[], method?: string[]): Recipe {
  if (corrections.length === 0) return fresh;
  const earlier = method ?? [...new Set(corrections.flatMap(anchorsIn).map(({ paragraph }) => paragraph))];
  const before = temperaturesStated(method ?? fresh.instructions);
  const newTemperatures = temperaturesStated(fresh.instructions).filter((celsius) => !before.includes(celsius));
  const replay = { fresh, earlier, recipe: fresh, find: stepFinder(fresh, earlier), added: new Map(), newTemperatures };
  const kept = corrections.flatMap(({ lost: _lost, ...correction }): Correction[] => {
    const outcome = outcomeOf(replay, correction);
    replay.recipe = outcome?.effects.reduce(applied, replay.recipe) ?? replay.recipe;
    return outcome?.record ?? [{ ...correction, lost: true }];
  });
  const recipe = { ...replay.recipe, corrections: kept };
  const warnings = [...lostWarnings(recipe), ...(fresh.warnings ?? [])].slice(0, RECIPE_LIMITS.notes);
  return withoutAbsent({ ...recipe, warnings: unlessEmpty(warnings) });
}

function outcomeOf(replay: Replay, correction: Correction): Outcome {
  switch (correction.kind) {
    case "set":
      return settingsIn(replay, correction);
    case "order":
      return orderIn(replay, correction);
    case "add":
      return additionIn(replay, correction);
    case "remove":
      return removalIn(replay, correction);
    case "move":
      return moveIn(replay, correction);
    case "amount":
      return amountIn(replay, correction);
    case "dish":
      return asItIs(correction);
    case "answer": {
      // The way, the stated total or an ingredient stays answered whatever has become of the step.
      const step = moved(replay, correction.step, "chief");
      const isOfDish = correction.about === "way" || correction.cause === "total" || correction.line !== undefined;
      return step || isOfDish ? asItIs({ ...correction, step: step ?? { ...correction.step, id: "/" } }) : undefined;
    }
  }
}

function present({ recipe }: Replay, id: string | undefined): RecipeStep | undefined {
  return recipe.steps.find((step) => step.id === id);
}

function placeOf(replay: Replay, anchor: Anchor): Place | undefined {
  const own = anchor.added ? present(replay, replay.added.get(keyOf(anchor))?.id) : undefined;
  const place = anchor.added ? own && ({ steps: [own], edited: false } satisfies Place) : replay.find(anchor);
  return place?.steps.every(({ id }) => present(replay, id)) ? place : undefined;
}

/** The anchor for this reading. It takes the new words, unless they are only a part of its own, or more than them. */
function moved(replay: Replay, anchor: Anchor, part: Part, place = placeOf(replay, anchor)): Anchor | undefined {
  if (!place) return undefined;
  if (anchor.added) return replay.added.get(keyOf(anchor));
  const step = { first: place.steps[0], chief: chiefOf(place), last: place.steps.at(-1) ?? place.steps[0] }[part];
  const now = anchorOf(replay.fresh, step);
  if (place.steps.length === 1 && !place.within) return now;
  const text = place.edited ? wordsAt(place) : anchor.text;
  return { id: now.id, text, paragraph: now.paragraph };
}

function settingsIn(replay: Replay, correction: CorrectionOf<"set">): Outcome {
  const place = placeOf(replay, correction.step);
  const step = place && moved(replay, correction.step, "chief", place);
  const chief = present(replay, step?.id);
  if (!place || !step || !chief) return undefined;
  const set = stillMeant(correction.set, correction.step, place, replay.newTemperatures);
  if (Object.keys(set).length === 0) return { record: [], effects: [] };
  // The cook's wording stands for all of the step, so it is one step again.
  const others = set.text === undefined ? [] : place.steps.filter(({ id }) => id !== step.id);
  const removals = others.map((other): Correction => ({ kind: "remove", step: anchorOf(replay.fresh, other) }));
  const amounts = others.flatMap(({ ingredients = [] }) => ingredients);
  if (amounts.length > 0) {
    const whole = { ...chief, ingredients: [...amounts, ...(chief.ingredients ?? [])] };
    replay.recipe = { ...replay.recipe, steps: replay.recipe.steps.map((each) => (each === chief ? whole : each)) };
  }
  const own = others.length > 0 ? set : fitted(set, place, chief);
  return { record: [{ kind: "set", step, set }], effects: [{ kind: "set", step, set: own }, ...removals] };
}

/** A link that finds no step, or would close a cycle, is left out. It is then kept apart, as a lost correction. */
function orderIn(replay: Replay, correction: CorrectionOf<"order">): Outcome {
  const step = moved(replay, correction.step, "first");
  if (!step) return undefined;
  const later = stepsAfter(replay.recipe.steps, step.id);
  const links = correction.after.map((link) => {
    const earlier = typeof link.step === "string" ? link.step : moved(replay, link.step, "last");
    const now = earlier === undefined ? undefined : { ...link, step: earlier };
    return { link, now: now && !later.has(idOf(now)) ? now : undefined };
  });
  const after = links.flatMap(({ now }) => (now && idOf(now) !== step.id ? now : []));
  const freedFrom = correction.freedFrom.flatMap((anchor) => moved(replay, anchor, "last") ?? []);
  const unplaced = links.flatMap(({ link, now }) => (now ? [] : link));
  const lost: Correction[] =
    unplaced.length > 0 ? [{ kind: "order", step, after: unplaced, freedFrom: [], lost: true }] : [];
  if (lost.length > 0 && after.length + freedFrom.length === 0) return { record: lost, effects: [] };
  const placed: Correction = { kind: "order", step, after, freedFrom };
  return { record: [placed, ...lost], effects: [placed] };
}

function additionIn(replay: Replay, correction: CorrectionOf<"add">): Outcome {
  const { fresh, recipe, earlier } = replay;
  const words = wordingOf(correction.added.text);
  const written = fresh.steps.find(({ text }) => wordingOf(text).line === words.line);
  if (written && !contains(wordingOf(earlier.join(" ")), words)) {
    // The cook has now written it into the method.
    replay.added.set(keyOf(correction.added), anchorOf(fresh, written));
    return { record: [], effects: [] };
  }
  const step = moved(replay, correction.step, "last");
  if (!step || recipe.steps.length >= RECIPE_LIMITS.steps) return undefined;
  const taken = new Set([...fresh.steps, ...replay.added.values()].map(({ id }) => id));
  let { id } = correction.added;
  for (let number = taken.size + 1; taken.has(id); number++) id = `step-${number}`;
  const added = { ...correction.added, id, paragraph: step.paragraph };
  replay.added.set(keyOf(correction.added), added);
  return asItIs({ ...correction, step, added });
}

function removalIn(replay: Replay, correction: CorrectionOf<"remove">): Outcome {
  const place = placeOf(replay, correction.step);
  const step = place && moved(replay, correction.step, "chief", place);
  if (!place || !step) return undefined;
  const record = [{ ...correction, step }];
  if (place.within)
    return { record, effects: [{ kind: "set", step, set: withoutWords(place.steps[0], place.within) }] };
  if (place.steps.length === replay.recipe.steps.length) return undefined;
  return { record, effects: place.steps.map(({ id }) => ({ kind: "remove", step: { ...step, id } })) };
}

/** Every part of a step that is now split goes with it. Two that are now one card have no order. */
function moveIn(replay: Replay, correction: CorrectionOf<"move">): Outcome {
  const place = placeOf(replay, correction.step);
  const [step, before] = [moved(replay, correction.step, "first", place), moved(replay, correction.before, "first")];
  if (!place || !step || !before || step.id === before.id) return undefined;
  const effects = place.steps.map(({ id }): Correction => ({ kind: "move", step: { ...step, id }, before }));
  return { record: [{ kind: "move", step, before }], effects };
}

function amountIn(replay: Replay, correction: CorrectionOf<"amount">): Outcome {
  const lines = [...replay.fresh.ingredients.entries()].sort(
    ([a], [b]) => Math.abs(a - correction.ingredient) - Math.abs(b - correction.ingredient),
  );
  const food = foodKey(parseIngredient(correction.line).name);
  const found =
    lines.find(([, { text }]) => text === correction.line) ?? lines.find(([, { name }]) => foodKey(name) === food);
  const takers = correction.takers.flatMap((taker) => {
    const step = moved(replay, taker.step, "first");
    return step ? { ...taker, step } : [];
  });
  if (!found || takers.length < correction.takers.length) return undefined;
  return asItIs({ kind: "amount", line: found[1].text, ingredient: found[0], takers });
}
