import { convertAmount, type Ingredient, parseUnit } from "@potwatch/food";
import type { StepIngredient } from "../recipe.ts";
import type { Task } from "./effort.ts";
import type { Prose } from "./prose.ts";
import type { Stage } from "./stages.ts";
import { COMPOUND_HEADS, FOODS, GROUPS, PIECES } from "./tables/foods.ts";
import { VERBS } from "./tables/verbs.ts";
import { numberOf, singular, wordsOf } from "./words.ts";

/** The part of an ingredient that one stage takes. */
interface Taking {
  stage: number;
  share: number;
}

interface Entry {
  ingredient: Ingredient;
  /** The telling words of its name, the last of which is what it is. */
  words: string[];
  takings: Taking[];
}

const MOST_NAMESAKES = 12;

function entryOf(ingredient: Ingredient): Entry {
  const all = wordsOf(ingredient.name.slice(0, 80))
    .map(singular)
    .filter((word) => /^\p{L}{3}/u.test(word));
  const words = all.filter((word) => !PIECES.has(word));
  return { ingredient, words: words.length > 0 ? words : all.slice(-1), takings: [] };
}

function indexByWord(entries: readonly Entry[]): Map<string, Entry[]> {
  const index = new Map<string, Entry[]>();
  for (const entry of entries) {
    const head = entry.words.at(-1) ?? "";
    // "The parmesan" is the parmesan cheese, but "the chicken" is not the chicken stock.
    const standsAlone = !COMPOUND_HEADS.has(head) || /^(cheese|extract|seed|flake|powder|juice|zest|sauce)$/.test(head);
    const names = entry.words.filter(
      (word) => word === head || (standsAlone && (FOODS.has(word) || !(VERBS.has(word) || /(ed|ly|ing)$/.test(word)))),
    );
    for (const name of new Set(names)) index.set(name, [...(index.get(name) ?? []), entry].slice(0, MOST_NAMESAKES));
  }
  return index;
}

function leftOf({ takings }: Entry): number {
  return 1 - takings.reduce((sum, { share }) => sum + share, 0);
}

/** "Half the butter", or "2 tablespoons of the butter" where the list has more. */
function shareBefore(before: readonly string[], { quantity, unit }: Ingredient): number {
  const phrase = before.slice(before.findLastIndex((word) => /^(,|and|with|in|to)$/.test(word)) + 1);
  if (phrase.some((word) => word === "remaining" || word === "rest")) return 1;
  if (phrase.includes("half")) return 0.5;
  const at = phrase.findLastIndex((word) => numberOf(word) !== null);
  const count = (numberOf(phrase[at]) ?? 0) + (phrase[at]?.includes("/") ? (numberOf(phrase[at - 1]) ?? 0) : 0);
  if (count > 0 && count < 1 && phrase[at + 1] === "of") return count;
  const stated = count > 0 ? parseUnit(phrase[at + 1] ?? "") : null;
  const amount = stated && unit ? convertAmount({ quantity: count, unit: stated }, unit) : null;
  return amount && quantity && amount < 0.95 * quantity ? amount / quantity : 1;
}

/** How well the word at `at` names an entry: "brown sugar" over "sugar", and an unused line over its twin. */
function fitOf(entry: Entry, words: readonly string[], at: number): number {
  const [before = "", word, next = ""] = [words[at - 1], words[at], words[at + 1]];
  if (COMPOUND_HEADS.has(next) && !entry.words.includes(next)) return -1;
  const hasQualifier = entry.words.includes(before) || entry.words.includes(next);
  return (
    (hasQualifier ? 8 : 0) +
    (entry.words.at(-1) === word ? 4 : 0) +
    (leftOf(entry) > 0.01 ? 2 : 0) +
    1 / entry.words.length
  );
}

function takeNamed(task: Task, stage: number, index: ReadonlyMap<string, Entry[]>): void {
  const words = task.words.map(singular);
  let skipTo = 0;
  words.forEach((word, at) => {
    if (at < skipTo || at === task.verbAt) return;
    const fit = (entry: Entry): number => fitOf(entry, words, at);
    const best = (index.get(word) ?? []).toSorted((a, b) => fit(b) - fit(a))[0];
    if (!best || fit(best) < 0) return;
    for (skipTo = at + 1; best.words.includes(words[skipTo] ?? ""); ) skipTo++;
    const share = Math.min(leftOf(best), shareBefore(task.words.slice(Math.max(0, at - 6), at), best.ingredient));
    if (share > 0.01) best.takings.push({ stage, share });
  });
}

/** The stage that takes an ingredient without naming it: "the spices", "all the ingredients". */
function stageGathering({ words }: Entry, firstNaming: ReadonlyMap<string, number>): number | undefined {
  const kind = FOODS.get(words.at(-1) ?? "");
  const groups = [...GROUPS].filter(([, kinds]) => kind && kinds.includes(kind)).map(([name]) => name);
  return [...groups, "ingredient", "everything"]
    .map((word) => firstNaming.get(word))
    .find((stage) => stage !== undefined);
}

/** The ingredients of each stage. Every ingredient is taken in full, and none twice. */
export function takingsOf(stages: readonly Stage[], { ingredients, hints }: Prose): StepIngredient[][] {
  const entries = ingredients.map(entryOf);
  const index = indexByWord(entries);
  const firstNaming = new Map<string, number>();
  const firstOfParagraph = new Map<number, number>();
  stages.forEach(({ tasks }, stage) => {
    for (const task of tasks) {
      if (task.verb.kind !== "line") takeNamed(task, stage, index);

      if (!firstOfParagraph.has(task.paragraph)) firstOfParagraph.set(task.paragraph, stage);
      for (const word of task.words.map(singular)) if (!firstNaming.has(word)) firstNaming.set(word, stage);
    }
  });
  // A tin is greased with whatever butter the cake leaves, and not the other way round.
  stages.forEach(({ tasks }, stage) => {
    for (const task of tasks) if (task.verb.kind === "line") takeNamed(task, stage, index);
  });
  const marked = new Map(
    hints?.flatMap((hint, paragraph) => (hint?.ingredients ?? []).map((at) => [at, paragraph] as const)).reverse(),
  );
  const taken: StepIngredient[][] = stages.map(() => []);
  // Lists run in the order of use, so what is never named goes with the line above it.
  let neighbour = 0;
  entries.forEach((entry, ingredient) => {
    const markedStage = firstOfParagraph.get(marked.get(ingredient) ?? -1);
    neighbour = entry.takings[0]?.stage ?? markedStage ?? stageGathering(entry, firstNaming) ?? neighbour;
    const shares = new Map<number, number>();
    const rest = { stage: entry.takings.at(-1)?.stage ?? neighbour, share: leftOf(entry) };
    for (const { stage, share } of [...entry.takings, rest]) shares.set(stage, (shares.get(stage) ?? 0) + share);
    for (const [stage, share] of shares)
      taken[stage]?.push(shares.size > 1 ? { ingredient, share: Math.round(share * 1000) / 1000 } : { ingredient });
  });
  return taken;
}
