import { type Grey, glyphsIn } from "./glyphs.ts";

const MOST_DEGREES = 20;
const LEAST_LETTER_PIXELS = 7;
const ROW_PIXELS = 4;

/** How far clockwise to turn a page so that its lines are level. It may then be upside down. */
export function turnToLevel(page: Grey): number {
  const { width, height } = page;
  // Letters vote, and not pixels: the edge of the page has more of those than any line.
  const centres = glyphsIn(page).flatMap(({ left, right, top, bottom }) =>
    Math.min(right - left, bottom - top) < LEAST_LETTER_PIXELS ? [] : { x: (left + right) / 2, y: (top + bottom) / 2 },
  );

  /** Level lines make rows that are full of ink or empty, with sharp steps between. */
  function sharpness(degrees: number): number {
    const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
    const rows = new Int32Array(Math.ceil((2 * (width + height)) / ROW_PIXELS));
    for (const { x, y } of centres) {
      const row = Math.floor((x * sin + y * cos + width + height) / ROW_PIXELS);
      rows[row] = (rows[row] ?? 0) + 1;
    }
    return rows.reduce((sum, count, at) => sum + (count - (rows[at - 3] ?? 0)) ** 2, 0);
  }
  function best(around: number[], reach: number, step: number): number {
    const angles = around.flatMap((centre) =>
      Array.from({ length: (2 * reach) / step + 1 }, (_, at) => centre - reach + at * step),
    );
    const scores = angles.map(sharpness);
    return angles[scores.indexOf(Math.max(...scores))] ?? 0;
  }
  return centres.length === 0 ? 0 : best([best([0, 90], MOST_DEGREES, 0.5)], 0.5, 0.125);
}
