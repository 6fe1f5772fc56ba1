/** Work on thousands of recipes. It yields often, so that whoever runs it can let other requests in. */
export type Work<Result> = Generator<void, Result, void>;

export function* mapped<Item, Result>(items: readonly Item[], change: (item: Item) => Result): Work<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(change(item));
    yield;
  }
  return results;
}

export function* filtered<Item>(items: readonly Item[], keeps: (item: Item) => boolean): Work<Item[]> {
  const verdicts = yield* mapped(items, keeps);
  return items.filter((_, at) => verdicts[at]);
}

/** The highest score first. */
export function* ranked<Item>(items: readonly Item[], score: (item: Item) => number): Work<Item[]> {
  const scored = yield* mapped(items, (item) => ({ item, score: score(item) }));
  return scored.sort((a, b) => b.score - a.score).map(({ item }) => item);
}
