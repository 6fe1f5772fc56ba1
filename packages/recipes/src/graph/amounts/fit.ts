import { readActions } from "../actions.ts";
import { ownFoodsOf } from "../own-foods.ts";
import type { Prose } from "../prose.ts";
import { companyOf } from "./company.ts";
import type { Evidence, Place } from "./evidence.ts";
import {
  type Candidates,
  candidatesOf,
  type Fitted,
  placeLines,
  ROUNDS,
  tally,
  type Weights,
  weigh,
  withoutHopeless,
} from "./place.ts";
import { likeliest } from "./shares.ts";

/** A recipe, and for each of its paragraphs the lines whose amounts may stand there. */
export interface Example {
  prose: Prose;
  lines: number[][];
}

/** The places of one line, each with the numbers of its evidence's names and their values. */
type Choice = { names: Uint16Array; values: Float64Array; isRight: boolean }[];

const SORTS = ["named", "elsewhere", "unnamed"] as const;
const PASSES = 120;
const STEP = 0.5;
/** Draws the weight of rare evidence towards nothing. */
const RESTRAINT = 1.2;
/** The labels say little of these: they are rare, or tell places within one paragraph apart. The fit is drawn towards these figures instead. */
const SILENT_PRIORS = {
  marked: 8,
  "gathers its sort: again": 1,
  "gathers all: again": 1,
  excepted: -3,
  "gathers all: first": 3,
  "gathers its sort: first": 4,
  "gathers its group": 3,
  "gathers under its heading: first": 2,
  "makes its group: first": 4,
  "counted among the next": 5,
  "gathers another sort": -2,
};
const NAMED_PRIORS = {
  marked: 8,
  excepted: -3,
  "runs on": -3,
  contradicted: -2,
  "as: result": -0.5,
  "as: source": -0.5,
  "named in a heading": -1,
  "a part's name alone": -1,
  "over its amount": -1,
  "all of its class": 1,
  "thrown away": -1.5,
  "in a purpose": -1.5,
  "compared or replaced": -1.5,
};
const PRIORS: Record<string, number> = { ...SILENT_PRIORS, ...NAMED_PRIORS };
const HELD = 3;

/** Makes the right places as likely as it can: a conditional logit, by AdaGrad over all choices at once. */
function descend(choices: readonly Choice[], priors: readonly number[]): Float64Array {
  const [weights, squares] = [Float64Array.from(priors), new Float64Array(priors.length)];
  for (let pass = 0; pass < PASSES; pass++) {
    const slope = weights.map((weight, at) => (priors[at] ? HELD * (priors[at] - weight) : -RESTRAINT * weight));
    for (const places of choices) {
      const odds = places.map(({ names, values }) => {
        let score = 0;
        for (let at = 0; at < names.length; at++) score += (weights[names[at] ?? 0] ?? 0) * (values[at] ?? 0);
        return Math.exp(score);
      });
      const total = odds.reduce((sum, each) => sum + each, 0);
      const right = odds.reduce((sum, each, at) => sum + (places[at]?.isRight ? each : 0), 0);
      places.forEach(({ names, values, isRight }, place) => {
        const pull = (odds[place] ?? 0) * ((isRight ? 1 / right : 0) - 1 / total);
        if (Math.abs(pull) < 1e-4) return;
        names.forEach((name, at) => {
          slope[name] = (slope[name] ?? 0) + pull * (values[at] ?? 0);
        });
      });
    }
    slope.forEach((each, at) => {
      squares[at] = (squares[at] ?? 0) + each * each;
      weights[at] = (weights[at] ?? 0) + (STEP * each) / Math.sqrt((squares[at] ?? 0) + 1e-9);
    });
  }
  return weights;
}

function fitted(examples: readonly Example[], candidates: readonly Candidates[], company?: Evidence[][][]): Weights {
  const keys = SORTS.flatMap((sort) =>
    Object.keys(sort === "named" ? NAMED_PRIORS : SILENT_PRIORS).map((name) => `${sort}|${name}`),
  );
  const numbers = new Map(keys.map((key, at) => [key, at]));
  const numbered = (key: string): number => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  const choices = examples.flatMap(({ lines }, recipe) =>
    (candidates[recipe]?.all ?? []).map((places, line) => {
      const isAllowed = ({ passage }: Place): boolean => lines[passage.action.paragraph]?.includes(line) ?? false;
      const first = places.find((place) => place.naming && isAllowed(place)) ?? places.find(isAllowed);
      return places.flatMap((place, at) => {
        const { sort, general, evidence, passage } = place;
        const isRight = passage.action.paragraph === first?.passage.action.paragraph;
        // Later paragraphs that the labels allow count neither way, or the fit would learn to like second namings.
        if (!isRight && isAllowed(place)) return [];
        const [names, values]: [number[], number[]] = [[], []];
        const count = (name: string, size: number): void => {
          if (size < 0.005) return;
          // Each figure has a weight that the sorts share, and one of its own for what sets it apart.
          for (const owner of name in PRIORS ? [sort] : [sort, "all"]) {
            names.push(numbered(`${owner}|${name}`));
            values.push(size);
          }
        };
        for (const each of [general, evidence, company?.[recipe]?.[line]?.[at]]) tally(each, count);
        return { names: Uint16Array.from(names), values: Float64Array.from(values), isRight };
      });
    }),
  );
  const priors = [...numbers.keys()].map((key, at) => (at < keys.length ? (PRIORS[key.split("|")[1] ?? ""] ?? 0) : 0));
  const weights = descend(
    choices.filter((choice) => choice.some(({ isRight }) => isRight)),
    priors,
  );
  const weightOf = (key: string): number => weights[numbers.get(key) ?? -1] ?? 0;
  const tableOf = (sort: string): Record<string, number> => {
    const names = [...numbers.keys()].flatMap((key) => (key.startsWith(`${sort}|`) ? key.slice(sort.length + 1) : []));
    const rounded = names
      .sort()
      .map((name) => [name, Number((weightOf(`${sort}|${name}`) + weightOf(`all|${name}`)).toFixed(1))]);
    return Object.fromEntries(rounded.filter(([, weight]) => weight !== 0));
  };
  return { named: tableOf("named"), elsewhere: tableOf("elsewhere"), unnamed: tableOf("unnamed") };
}

/** The weights of `tables/weights.ts`. The same examples always give the same weights. */
export function fitWeights(examples: readonly Example[]): Fitted {
  const everywhere = examples.map(({ prose }) => candidatesOf(readActions(prose, ownFoodsOf(prose)).actions, prose));
  const alone = fitted(examples, everywhere);
  for (const { all } of everywhere) weigh(all, alone);
  const candidates = everywhere.map(withoutHopeless);
  let inCompany = alone;
  for (let round = 1; round < ROUNDS; round++) {
    const company = candidates.map(({ all, paragraphs }) => companyOf(all, paragraphs));
    inCompany = fitted(examples, candidates, company);
    for (const [at, { all }] of candidates.entries()) weigh(all, inCompany, company[at]);
  }
  return { alone, inCompany };
}

/** The paragraph in which these weights put each line. */
export function paragraphsOfLines(prose: Prose, weights: Fitted): (number | undefined)[] {
  const all = placeLines(readActions(prose, ownFoodsOf(prose)).actions, prose, weights);
  return all.map((places) => likeliest(places)?.passage.action.paragraph);
}
