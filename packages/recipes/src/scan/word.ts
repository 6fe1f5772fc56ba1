/** Some text and where it stands on an upright page. `y` grows downwards. */
export interface Word {
  text: string;
  left: number;
  right: number;
  baseline: number;
  /** The height of its type, from ascender to descender. */
  size: number;
  /** It may have been misread. */
  unsure?: boolean;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

export const leftOf = (words: Word[]): number => words.reduce((least, { left }) => Math.min(least, left), Infinity);
export const rightOf = (words: Word[]): number => words.reduce((most, { right }) => Math.max(most, right), -Infinity);
export const sizeOf = (words: Word[]): number => median(words.map(({ size }) => size));
