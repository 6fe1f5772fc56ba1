import type { Prose } from "../graph/prose.ts";
import { tokensOf, wordsOf } from "../graph/words.ts";
import type { RecipeStep, StepIngredient } from "../recipe.ts";
import { bare } from "./phrases.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Of plurals, cases and Swedish definite forms. */
const ENDING =
  /(?<=...)(?:[aeo]rna|chen|tjes?|jes?|[ae]n|[aeo]r|e?s|et|[aeinox])$|(?<=^ui|^ei)(?:e[nr]|eren)$|(?<=..)'s$/;
const MOST_WORDS = 6;

function stemOf(word: string): string {
  const stem = word.replace(ENDING, "");
  return stem.replace(/(?<=...)[aeo]$/, "").replace(/(.)\1/g, "$1");
}

function stemsOf(text: string, { common, describing }: Vocabulary): string[] {
  return bare(tokensOf(text))
    .map(({ word }) => word)
    .filter(
      (word) =>
        /^\p{L}{2}/u.test(word) &&
        !common.has(word) &&
        !describing.has(word) &&
        !describing.has(word.replace(/e?[nrs]?$/, "")),
    )
    .map(stemOf);
}

/** 2 for the same word, 1 where one is part of the other: "Öl" for "Olivenöl", "Zwiebelwürfel" for "Zwiebel". */
function likeness(food: string, said: ReadonlySet<string>, compounds: boolean): number {
  if (said.has(food)) return 2;
  for (const word of said) {
    const [short, long] = word.length < food.length ? [word, food] : [food, word];
    const isStart = short.length >= (compounds ? 4 : 5) && long.startsWith(short);
    if (
      isStart ||
      (compounds && long.length > short.length + 2 && (short.length > 2 || short === "ol") && long.endsWith(short))
    )
      return 1;
  }
  return 0;
}

/** The lines that each step takes: each line goes to the first step that names it best. */
export function ingredientsOf(steps: readonly RecipeStep[], prose: Prose, vocabulary: Vocabulary): StepIngredient[][] {
  const compounds = !!vocabulary.language.compounds;
  const said = steps.map(({ text }) => new Set(stemsOf(text, vocabulary)));
  const sections = steps.map(
    ({ instruction = 0 }) => new Set(stemsOf(prose.sections?.[instruction] ?? "", vocabulary)),
  );
  /** The first step under the group's heading, or else the first that names it. */
  const startOf = (group = ""): number => {
    const stems = stemsOf(group, vocabulary).slice(0, MOST_WORDS);
    const firstIn = (texts: Set<string>[]): number => texts.findIndex((text) => stems.some((stem) => text.has(stem)));
    return firstIn(sections) < 0 ? firstIn(said) : firstIn(sections);
  };
  const lastTaken = new Map<string, number>();
  const named = prose.ingredients.map(({ name, text, group }, line) => {
    const hinted = steps.findIndex(({ instruction = 0 }) => prose.hints?.[instruction]?.ingredients?.includes(line));
    const stems = stemsOf((name || text).split(/[,(]/)[0] || text, vocabulary).slice(0, MOST_WORDS);
    const head = compounds ? stems.at(-1) : stems[0];
    const scores = said.map((words) =>
      stems.reduce((sum, stem) => sum + likeness(stem, words, compounds) * (stem === head ? 2 : 1), 0),
    );
    const bestFrom = (start: number): number => {
      const best = Math.max(0, ...scores.slice(start));
      // A later step that gives the whole name does not take the line from one that gives most of it.
      return best === 0 ? -1 : scores.findIndex((score, at) => at >= start && score >= best * 0.6);
    };
    const key = stems.join(" ");
    const repeated = lastTaken.get(key);
    const starts = repeated === undefined ? [] : [Math.max(repeated + 1, startOf(group)), repeated + 1];
    const step = [...starts.map(bestFrom), bestFrom(0), hinted].find((at) => at >= 0);
    if (step !== undefined) lastTaken.set(key, step);
    return step;
  });

  const takesAll = steps.map(({ text }) =>
    vocabulary.senses(wordsOf(text)).some(({ meaning }) => meaning === "everything"),
  );
  const taken = steps.map((): StepIngredient[] => []);
  prose.ingredients.forEach(({ group }, ingredient) => {
    const step = named[ingredient];
    const inGroup = named.map((at, line) => (prose.ingredients[line]?.group === group ? at : undefined));
    const isPlaced = (at: number | undefined): boolean => at !== undefined;
    const neighbour = inGroup.slice(0, ingredient).findLast(isPlaced) ?? inGroup.find(isPlaced);
    const withAll = takesAll.indexOf(true, Math.max(0, startOf(group)));
    taken[step ?? (withAll < 0 ? neighbour : withAll) ?? Math.max(0, startOf(group))]?.push({
      ingredient,
      ...(step === undefined ? { guessed: true } : {}),
    });
  });
  return taken;
}
