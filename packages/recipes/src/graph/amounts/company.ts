import type { Evidence, Place } from "./evidence.ts";
import { overlap } from "./namings.ts";

/** How likely a line is to go in at each passage, in the paragraph of each, and before each. */
interface Spread {
  at: Float64Array;
  near: Float64Array;
  before: Float64Array;
}

function emptySpread(count: number): Spread {
  return { at: new Float64Array(count), near: new Float64Array(count), before: new Float64Array(count + 1) };
}

function spreadOf(places: readonly Place[], paragraphs: readonly number[]): Spread {
  const { at, near, before } = emptySpread(paragraphs.length);
  const byParagraph = new Map<number, number>();
  for (const { passage, chance } of places) {
    at[passage.index] = (at[passage.index] ?? 0) + chance;
    byParagraph.set(passage.action.paragraph, (byParagraph.get(passage.action.paragraph) ?? 0) + chance);
  }
  paragraphs.forEach((paragraph, index) => {
    near[index] = byParagraph.get(paragraph) ?? 0;
    before[index + 1] = (before[index] ?? 0) + (at[index] ?? 0);
  });
  return { at, near, before };
}

function sumOf(spreads: readonly Spread[], count: number): Spread {
  const sum = emptySpread(count);
  for (const spread of spreads) {
    for (const field of ["at", "near", "before"] as const) {
      for (let index = 0; index < sum[field].length; index++)
        sum[field][index] = (sum[field][index] ?? 0) + (spread[field][index] ?? 0);
    }
  }
  return sum;
}

/**
 * What the other lines' likely places say of each place. Lists run in the order of use, a group goes in together, and
 * one word of the method seldom means two lines.
 */
export function companyOf(all: readonly Place[][], paragraphs: readonly number[]): Evidence[][] {
  const spreads = all.map((places) => spreadOf(places, paragraphs));
  const runs = all.map((places) => places[0]?.line.run ?? 0);
  const groups = new Map(
    [...new Set(runs)].map((run) => [
      run,
      sumOf(
        spreads.filter((_, at) => runs[at] === run),
        paragraphs.length,
      ),
    ]),
  );
  const crowd = sumOf([...groups.values()], paragraphs.length);
  const isUnnamed = all.map((places) => places.some(({ sort }) => sort === "unnamed"));
  const unnamed = sumOf(
    spreads.filter((_, at) => isUnnamed[at]),
    paragraphs.length,
  );
  const claims = paragraphs.map((): Place[] => []);
  for (const places of all)
    for (const place of places) if (place.naming && place.chance > 0.01) claims[place.passage.index]?.push(place);
  return all.map((places, index) => {
    const [own = crowd, group = crowd] = [spreads[index], groups.get(runs[index] ?? 0)];
    const mate = (offset: number): Spread | undefined =>
      runs[index + offset] === runs[index] ? spreads[index + offset] : undefined;
    const [above, below, close] = [mate(-1), mate(1), [-3, -2, 2, 3].flatMap((offset) => mate(offset) ?? [])];
    const mates = groups.size > 1 ? runs.filter((run) => run === runs[index]).length - 1 : 0;
    const ofGroup = (field: keyof Spread, at: number): number =>
      mates > 0 ? ((group[field][at] ?? 0) - (own[field][at] ?? 0)) / mates : 0;
    return places.map(({ passage, naming, line }): Evidence => {
      const at = passage.index;
      const rivals = naming
        ? (claims[at] ?? []).filter((other) => other.line !== line && overlap(other.naming, naming))
        : [];
      const taken = Math.min(
        1,
        rivals.reduce((sum, { chance }) => sum + chance, 0),
      );
      const isPlural =
        naming !== undefined &&
        (naming.by === "class" || passage.words[naming.to - 1] !== passage.nouns[naming.to - 1]);
      return {
        "with the line above": above?.at[at] ?? 0,
        "with the line below": below?.at[at] ?? 0,
        "near the line above": above?.near[at] ?? 0,
        "near the line below": below?.near[at] ?? 0,
        "near both": (above?.near[at] ?? 0) * (below?.near[at] ?? 0),
        "near lines close by": close.reduce((sum, { near }) => sum + (near[at] ?? 0) / close.length, 0),
        "before the line above": above ? 1 - (above.before[at + 1] ?? 0) : 0,
        "after the line below": below?.before[at] ?? 0,
        "near its group": ofGroup("near", at),
        "before all its group": mates > 0 ? 1 - ofGroup("before", at + 1) : 0,
        "after all its group": ofGroup("before", at),
        "with other lines": Math.min(1, (crowd.at[at] ?? 0) - (own.at[at] ?? 0)),
        "with other unnamed lines": naming
          ? 0
          : Math.min(1, (unnamed.at[at] ?? 0) - (isUnnamed[index] ? (own.at[at] ?? 0) : 0)),
        "taken by a rival": isPlural ? 0 : taken,
        "plural, taken by a rival": isPlural ? taken : 0,
      };
    });
  });
}
