import type { MarkEvent } from "@potwatch/events";
import type { Projection, StreamKind } from "@potwatch/log";
import type { Marks } from "@potwatch/recipes";
import { type Reader, streamName, type Writer } from "../kernel/context.ts";

/** Null is a mark that the cook took off, which an import must not put back. */
type Said = Omit<MarkEvent, "type" | "recipeId">;
type Marked = Said & { recipeId?: string };

export const marksKind: StreamKind<Marked, MarkEvent> = {
  kind: "marks",
  initial: {},
  evolve: (marks, { type: _type, ...said }) => ({ ...marks, ...said }),
};

function standing({ favourite, rating, note, lastMade }: Said): Marks {
  return Object.fromEntries(Object.entries({ favourite, rating, note, lastMade }).filter(([, mark]) => mark));
}

export const recipeMarks: Projection<Marks, Marked, MarkEvent> = {
  name: "recipe_marks",
  version: 1,
  of: marksKind,
  rows: (marked) => (marked.recipeId ? [{ key: marked.recipeId, value: standing(marked) }] : []),
};

const streamOf = (read: Reader, recipeId: string): string => streamName(marksKind, read.household, recipeId);
const saidOf = (read: Reader, recipeId: string): Said => read.load(marksKind, streamOf(read, recipeId)).state;

export const marksOf = (read: Reader, recipeId: string): Marks => standing(saidOf(read, recipeId));

/** By recipe id, as committed now. Those of a removed recipe wait for it to come back. */
export function allMarks(read: Reader): Map<string, Marks> {
  return new Map(read.rows(recipeMarks).map(({ key, value }) => [key, value]));
}

export function favouritesOf(read: Reader): Set<string> {
  return new Set([...allMarks(read)].flatMap(([id, { favourite }]) => (favourite ? id : [])));
}

export function mark(write: Writer, recipeId: string, wished: Said): void {
  const before = saidOf(write, recipeId);
  const changes = Object.entries(wished).filter(
    ([name, value]) => value !== undefined && (value || null) !== (before[name as keyof Said] || null),
  );
  if (changes.length === 0) return;
  const event: MarkEvent = { type: "RecipeMarked", recipeId, ...Object.fromEntries(changes) };
  write.append(marksKind, [event], streamOf(write, recipeId));
}

/** A file's marks count only where the household has said nothing. */
export function markAsImported(write: Writer, recipeId: string, { lastMade, ...marks }: Marks): void {
  const before = saidOf(write, recipeId);
  const unsaid = Object.entries(marks).filter(([name]) => !(name in before));
  const isLater = lastMade && !(Date.parse(before.lastMade ?? "") >= Date.parse(lastMade));
  mark(write, recipeId, { ...Object.fromEntries(unsaid), ...(isLater && { lastMade }) });
}
