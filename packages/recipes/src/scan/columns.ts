import { leftOf, rightOf, sizeOf, type Word } from "./word.ts";

/** In heights of the type. Anything narrower beside a gutter is a row of amounts, bullets or step numbers. */
const [LEAST_GUTTER, LEAST_COLUMN] = [1.1, 5];
const MOST_DEPTH = 6;

interface Band {
  words: Word[];
  top: number;
  bottom: number;
}

/** The bands from `from` up to `until`, through which a gutter runs at `x`. */
interface Run {
  x: number;
  from: number;
  until: number;
}

/** A page's words as blocks of one column each, in the order in which they are read. */
export function columnsOf(words: Word[], depth = 0): Word[][] {
  if (words.length === 0) return [];
  const bands = bandsOf(words);
  const size = sizeOf(words);
  const found = depth < MOST_DEPTH && bestRun(bands, size);
  if (!found) return [words];
  const { x, from, until } = trimmed(bands, found, size);
  const beside = wordsIn(bands.slice(from, until));
  return [
    wordsIn(bands.slice(0, from)),
    beside.filter(({ left }) => left < x),
    beside.filter(({ left }) => left >= x),
    wordsIn(bands.slice(until)),
  ].flatMap((part) => columnsOf(part, depth + 1));
}

const wordsIn = (bands: Band[]): Word[] => bands.flatMap(({ words }) => words);

/** Strips right across the page, with nothing but paper between them. */
function bandsOf(words: Word[]): Band[] {
  const bands: Band[] = [];
  const topOf = ({ baseline, size }: Word): number => baseline - 0.7 * size;
  for (const word of words.toSorted((a, b) => topOf(a) - topOf(b))) {
    const last = bands.at(-1);
    if (last && topOf(word) < last.bottom) {
      last.words.push(word);
      last.bottom = Math.max(last.bottom, word.baseline);
    } else bands.push({ words: [word], top: topOf(word), bottom: word.baseline });
  }
  return bands;
}

/** The gutter with the most text on its poorer side. */
function bestRun(bands: Band[], size: number): Run | undefined {
  const all = wordsIn(bands);
  const [first, last] = [leftOf(all) + LEAST_COLUMN * size, rightOf(all) - LEAST_COLUMN * size];
  const half = (LEAST_GUTTER * size) / 2;
  let [best, most] = [undefined as Run | undefined, 0];
  for (let x = first; x < last; x += Math.max(size / 4, (last - first) / 400)) {
    let from = 0;
    for (let until = 0; until <= bands.length; until++) {
      if (bands[until]?.words.every(({ left, right }) => right < x - half || left > x + half)) continue;
      const beside = wordsIn(bands.slice(from, until));
      const sides = [beside.filter(({ left }) => left < x), beside.filter(({ left }) => left >= x)];
      const poorer = Math.min(...sides.map((side) => (isColumn(side, size) ? side.length : 0)));
      if (poorer > most) [best, most] = [{ x, from, until }, poorer];
      from = until + 1;
    }
  }
  return best;
}

function isColumn(words: Word[], size: number): boolean {
  const isOneLine = words.every(({ baseline }) => Math.abs(baseline - (words[0]?.baseline ?? 0)) < 0.8 * size);
  return !isOneLine && rightOf(words) - leftOf(words) >= LEAST_COLUMN * size;
}

/** A heading over or under both columns is short enough to pass for part of one. The widest gap says where they end. */
function trimmed(bands: Band[], { x, from, until }: Run, size: number): Run {
  const sides = [true, false].map((isLeft) =>
    bands.flatMap(({ words }, at) =>
      at >= from && at < until && words.some(({ left }) => left < x === isLeft) ? at : [],
    ),
  );
  const gapAbove = (at: number): number => (bands[at]?.top ?? Infinity) - (bands[at - 1]?.bottom ?? Infinity);
  const run = { x, from, until };
  const [bothBegun, oneEnded] = [
    Math.max(...sides.map((on) => on[0] ?? 0)),
    Math.min(...sides.map((on) => on.at(-1) ?? 0)),
  ];
  for (let at = from + 1; at <= bothBegun; at++) if (gapAbove(at) > Math.max(size, gapAbove(run.from))) run.from = at;
  for (let at = until - 1; at > oneEnded; at--) if (gapAbove(at) > gapAbove(run.until)) run.until = at;
  return run;
}
