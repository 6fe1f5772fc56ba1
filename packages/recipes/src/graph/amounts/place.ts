import type { Action } from "../actions.ts";
import type { Prose } from "../prose.ts";
import { WEIGHTS } from "../tables/weights.ts";
import { companyOf } from "./company.ts";
import { type Evidence, type Place, placesOf } from "./evidence.ts";
import { linesOf } from "./lines.ts";
import { namingsIn } from "./namings.ts";
import { passagesOf } from "./passages.ts";

export type Weights = Readonly<Record<Place["sort"], Readonly<Record<string, number>>>>;

/** A line is weighed alone first, and then with an eye to where the others go. */
export type Fitted = Record<"alone" | "inCompany", Weights>;

/** The places of each line, and the paragraph of each passage. */
export interface Candidates {
  all: Place[][];
  paragraphs: number[];
}

/** Each round lets every line take account of where the others now go. */
export const ROUNDS = 3;
/** No company makes up for a chance as small as this. */
const HOPELESS = 2e-4;

export function candidatesOf(actions: readonly Action[], prose: Prose): Candidates {
  const [lines, passages] = [linesOf(prose.ingredients), passagesOf(actions, prose)];
  const all = placesOf(lines, passages, namingsIn(passages, lines));
  return { all, paragraphs: passages.map(({ action }) => action.paragraph) };
}

/** Calls `count` with the name and size of each figure in the evidence. */
export function tally(evidence: Evidence | undefined, count: (name: string, size: number) => void): void {
  for (const name in evidence) {
    const value = evidence[name];
    if (typeof value === "string") count(`${name}: ${value}`, 1);
    else if (value) count(name, Number(value));
  }
}

/** Sets each place's chance, so that those of a line add up to one. */
export function weigh(all: readonly Place[][], weights: Weights, company?: Evidence[][]): void {
  all.forEach((places, line) => {
    const odds = places.map(({ sort, general, evidence }, at) => {
      let score = 0;
      const count = (name: string, size: number): void => {
        score += (weights[sort][name] ?? 0) * size;
      };
      for (const each of [general, evidence, company?.[line]?.[at]]) tally(each, count);
      return Math.exp(score);
    });
    const total = odds.reduce((sum, each) => sum + each, 0);
    places.forEach((place, at) => {
      // Only part of the way in each round, or two twins would swap places for ever.
      place.chance = company ? (place.chance + (2 * (odds[at] ?? 0)) / total) / 3 : (odds[at] ?? 0) / total;
    });
  });
}

export function withoutHopeless({ all, paragraphs }: Candidates): Candidates {
  return { all: all.map((places) => places.filter(({ naming, chance }) => naming || chance > HOPELESS)), paragraphs };
}

/** For each line, the places where it might go in, each with its chance. */
export function placeLines(actions: readonly Action[], prose: Prose, weights: Fitted = WEIGHTS): Place[][] {
  const candidates = candidatesOf(actions, prose);
  weigh(candidates.all, weights.alone);
  const { all, paragraphs } = withoutHopeless(candidates);
  for (let round = 0; round < ROUNDS; round++) weigh(all, weights.inCompany, companyOf(all, paragraphs));
  return all;
}
