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
  const shared = new Uint16Array(lines.length);
  let best: Place | undefined;
  for (const [block, shown] of blocks.entries()) {
    shared.fill(0);
    for (const word of shown) for (const line of linesWith.get(word) ?? []) shared[line] = (shared[line] ?? 0) + 1;
    const worth = (place: Place | undefined): number => (place ? place.score - GAP_COST * (block - place.block) : 0);
    // The best run of the lines above, which has not yet taken this block.
    let previous: Place | undefined;
    for (let line = 0; line < lines.length; line++) {
      const rival = bestOfLine[line];
      const likeness = (2 * (shared[line] ?? 0)) / (shown.size + (words[line]?.size ?? 0));
      if (likeness >= LEAST_LIKENESS) {
        const place = { line, block, score: worth(previous) + likeness, previous };
        if (place.score > worth(rival)) bestOfLine[line] = place;
        if (place.score > (best?.score ?? 0)) best = place;
      }
      if (worth(rival) > worth(previous)) previous = rival;
    }
  }
  const places: (number | undefined)[] = lines.map(() => undefined);
  for (let place = best; place; place = place.previous) places[place.line] = place.block;
  return places;
}
