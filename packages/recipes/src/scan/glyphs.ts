/** One byte a pixel, row by row: 0 is ink and 255 is paper. */
export interface Grey {
  pixels: Uint8Array;
  width: number;
  height: number;
}

/** `right` and `bottom` are just outside it. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const INK_BELOW = 160;
const [LEAST_PIXELS, TALLEST] = [6, 120];
const SIDE = 16;

/** The boxes of the marks on a page. Marks that reach over one another, as the parts of ½ do, are one glyph. */
export function glyphsIn(page: Grey): Box[] {
  const glyphs: Box[] = [];
  let open: Box[] = [];
  for (const mark of marksIn(page).sort((a, b) => a.left - b.left)) {
    open = open.filter(({ right }) => right >= mark.left);
    const glyph = open.find(({ top, bottom }) => top < mark.bottom && mark.top < bottom);
    if (glyph) Object.assign(glyph, around(glyph, mark));
    else {
      open.push(mark);
      glyphs.push(mark);
    }
  }
  return glyphs;
}

/** What may be a fraction: a glyph, alone or with the small figures that some fonts set clear of their slash. */
export function readingsOf(glyph: Box, glyphs: Box[]): Box[] {
  const height = glyph.bottom - glyph.top;
  const isNear = (gap: number): boolean => gap >= 0 && gap < 0.25 * height;
  const small = glyphs.filter(
    ({ top, bottom }) =>
      bottom > glyph.top && top < glyph.bottom && bottom - top < 0.72 * height && bottom - top > 0.35 * height,
  );
  const above = small.find(({ right, bottom }) => isNear(glyph.left - right) && bottom < glyph.bottom - 0.25 * height);
  const below = small.find(({ left, top }) => isNear(left - glyph.right) && top > glyph.top + 0.25 * height);
  const begun = above ? [glyph, around(above, glyph)] : [glyph];
  const boxes = below ? [...begun, ...begun.map((box) => around(box, below))] : begun;
  return boxes.filter(({ left, right }) => right - left > 0.5 * height && right - left < 1.7 * height);
}

function around(a: Box, b: Box): Box {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  return { left, top, right: Math.max(a.right, b.right), bottom: Math.max(a.bottom, b.bottom) };
}

function marksIn({ pixels, width }: Grey): Box[] {
  const unseen = pixels.map((value) => Number(value < INK_BELOW));
  const beside = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  const marks: Box[] = [];
  for (let start = unseen.indexOf(1); start >= 0; start = unseen.indexOf(1, start)) {
    const mark = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
    const waiting = [start];
    let count = 0;
    unseen[start] = 0;
    for (let at = waiting.pop(); at !== undefined; at = waiting.pop(), count++) {
      const [x, y] = [at % width, Math.floor(at / width)];
      mark.left = Math.min(mark.left, x);
      mark.top = Math.min(mark.top, y);
      mark.right = Math.max(mark.right, x + 1);
      mark.bottom = Math.max(mark.bottom, y + 1);
      for (const step of beside) {
        if (!unseen[at + step]) continue;
        unseen[at + step] = 0;
        waiting.push(at + step);
      }
    }
    if (count >= LEAST_PIXELS && mark.bottom - mark.top <= TALLEST) marks.push(mark);
  }
  return marks;
}

/** A glyph's ink on a small square grid, from 0 to 1 whatever its size and darkness, and then how wide it is. */
export function shapeOf({ pixels, width }: Grey, { left, top, right, bottom }: Box): Float32Array {
  const shape = new Float32Array(SIDE * SIDE + 1);
  const samples = 3 * SIDE;
  for (let row = 0; row < samples; row++) {
    const start = width * Math.floor(top + ((row + 0.5) * (bottom - top)) / samples);
    for (let column = 0; column < samples; column++) {
      const cell = Math.floor(row / 3) * SIDE + Math.floor(column / 3);
      const value = pixels[start + Math.floor(left + ((column + 0.5) * (right - left)) / samples)] ?? 255;
      shape[cell] = (shape[cell] ?? 0) + 255 - value;
    }
  }
  const darkest = Math.max(1, ...shape);
  return shape.map((ink, at) => (at < SIDE * SIDE ? ink / darkest : 2 * Math.log((right - left) / (bottom - top))));
}
