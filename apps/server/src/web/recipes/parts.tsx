import type { FC, PropsWithChildren } from "hono/jsx";

interface Run<Item> {
  heading?: string;
  /** The index of its first item. */
  start: number;
  items: Item[];
}

/** The items in order, split wherever their heading changes. */
export function runsOf<Item>(
  items: Item[],
  headingOf: (item: Item, at: number) => string | null | undefined,
): Run<Item>[] {
  const runs: Run<Item>[] = [];
  for (const [at, item] of items.entries()) {
    const [heading, open] = [headingOf(item, at) || undefined, runs.at(-1)];
    if (open && open.heading === heading) open.items.push(item);
    else runs.push({ heading, start: at, items: [item] });
  }
  return runs;
}

/** A group of ingredients, or a section of the method. */
export const Part: FC<PropsWithChildren<{ heading?: string }>> = ({ heading, children }) => (
  <div class="recipe-part">
    {heading && <h3>{heading}</h3>}
    {children}
  </div>
);
