/** A block that shares less of its words with a line is not that line. */
const LEAST_LIKENESS = 0.45;
/** What each block between two lines costs, so that the recipe card wins over the same foods strewn through a story. */
const GAP_COST = 0.03;

interface Place {
  line: number;
  block: number;
  /** Of the best run of places that ends here. */
  score: number;
  previous?: Place;
}

export function wordsIn(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/\p{L}+|\d+/gu));
}

/** For each line, the block that shows it: the closest run of blocks that has the lines' words in their order. */
export function placesOf(lines: string[], blocks: Set<string>[]): (number | undefined)[] {
  const words = lines.map(wordsIn);
  const linesWith = new Map<string, number[]>();
  for (const [line, own] of words.entries()) {
    for (const word of own) if (!linesWith.get(word)?.push(line)) linesWith.set(word, [line]);
  }
  const bestOfLine: (Place | undefined)[] = lines.map(() => undefined);
  let best: Place | undefined;
  for (const [block, shown] of blocks.entries()) {
    const shared = new Map<number, number>();
    for (const word of shown)
      for (const line of linesWith.get(word) ?? []) shared.set(line, (shared.get(line) ?? 0) + 1);
    const worth = (place: Place | undefined): number => (place ? place.score - GAP_COST * (block - place.block) : 0);
    const alike = [...shared]
      .map(([line, count]) => ({ line, likeness: (2 * count) / (shown.size + (words[line]?.size ?? 0)) }))
      .filter(({ likeness }) => likeness >= LEAST_LIKENESS);
    // The last line first, so that no run takes this block twice.
    for (const { line, likeness } of alike.sort((a, b) => b.line - a.line)) {
      let previous: Place | undefined;
      for (let at = 0; at < line; at++) if (worth(bestOfLine[at]) > worth(previous)) previous = bestOfLine[at];
      const place = { line, block, score: worth(previous) + likeness, previous };
      if (place.score > worth(bestOfLine[line])) bestOfLine[line] = place;
      if (place.score > (best?.score ?? 0)) best = place;
    }
  }
  const places: (number | undefined)[] = lines.map(() => undefined);
  for (let place = best; place; place = place.previous) places[place.line] = place.block;
  return places;
}
