import fitted from "./fraction-weights.json" with { type: "json" };
import { type Box, type Grey, glyphsIn, readingsOf, shapeOf } from "./glyphs.ts";
import { sizeOf, type Word } from "./word.ts";

/** Tesseract's English has none of these, and reads ½ as %, Y2 or 12. The first kind is any other glyph. */
export const FRACTIONS = ["", "½", "¼", "¾", "⅓", "⅔", "⅛"];

/** Each row is a unit's weights, with its bias last. */
export type Layer = ArrayLike<number>[];

const [LIKELY, SURE] = [0.5, 0.95];
const unpacked = (rows: string[]): Layer =>
  rows.map((row) =>
    Float32Array.from(
      new Int8Array(Uint8Array.from(atob(row), (each) => each.charCodeAt(0)).buffer),
      (weight) => weight * fitted.unit,
    ),
  );
const LAYERS = { hidden: unpacked(fitted.hidden), output: unpacked(fitted.output) };

function weighed(layer: Layer, inputs: ArrayLike<number>): number[] {
  return layer.map((weights) => {
    let sum = weights[inputs.length] ?? 0;
    for (let at = 0; at < inputs.length; at++) sum += (weights[at] ?? 0) * (inputs[at] ?? 0);
    return sum;
  });
}

/** How likely a shape is to be each of FRACTIONS, by a small network that `npm run bench -- fractions` fits. */
export function judged(shape: Float32Array, layers = LAYERS): { hidden: number[]; odds: number[] } {
  const hidden = weighed(layers.hidden, shape).map((sum) => Math.max(0, sum));
  const scores = weighed(layers.output, hidden);
  const raised = scores.map((score) => Math.exp(score - Math.max(...scores)));
  const total = raised.reduce((sum, each) => sum + each);
  return { hidden, odds: raised.map((each) => each / total) };
}

/** The words, with whatever was made of a fraction's glyph replaced by that fraction. */
export function withFractions(page: Grey, read: Word[]): Word[] {
  const size = sizeOf(read);
  const glyphs = glyphsIn(page);
  let words = read;
  for (const glyph of glyphs) {
    if (glyph.bottom - glyph.top < 0.5 * size) continue;
    const [best] = readingsOf(glyph, glyphs)
      .map((box) => ({ box, odds: judged(shapeOf(page, box)).odds }))
      .filter(({ odds: [other = 1] }) => other < 1 - LIKELY)
      .sort((a, b) => b.box.right - b.box.left - (a.box.right - a.box.left));
    if (!best) continue;
    const likeliest = Math.max(...best.odds.slice(1));
    const fraction = { text: FRACTIONS[best.odds.indexOf(likeliest)] ?? "", unsure: likeliest < SURE };
    words = placed(words, glyphs, best.box, fraction);
  }
  return words;
}

const isLevel = ({ baseline, size }: Word, { top, bottom }: Box): boolean =>
  Math.abs((top + bottom) / 2 - (baseline - 0.35 * size)) < 0.5 * size;

function placed(words: Word[], glyphs: Box[], glyph: Box, fraction: Pick<Word, "text" | "unsure">): Word[] {
  const level = words.filter((word) => isLevel(word, glyph));
  const distance = ({ left, right }: Word): number => Math.max(left - glyph.right, glyph.left - right);
  const nearest = level.toSorted((a, b) => distance(a) - distance(b))[0];
  if (!nearest || distance(nearest) > 4 * nearest.size) return words;
  const over = level
    .filter((word) => distance(word) < -0.25 * (glyph.right - glyph.left))
    .sort((a, b) => a.left - b.left);
  const [left, right] = [
    Math.min(glyph.left, over[0]?.left ?? Infinity),
    Math.max(glyph.right, over.at(-1)?.right ?? 0),
  ];
  const misread = over.map(({ text }) => text).join("");
  // The other glyphs of the word were read as one character each, but for a bullet.
  const isTall = ({ top, bottom }: Box): boolean => bottom - top > 0.4 * nearest.size;
  const others = glyphs.filter((each) => isLevel(nearest, each) && each.left >= left - 2 && each.right <= right + 2);
  const before = misread
    .slice(0, others.filter((each) => each.left < glyph.left && isTall(each)).length)
    .replace(/[Il|]/g, "1");
  const after = misread.slice(
    Math.max(before.length, misread.length - others.filter((each) => each.right > glyph.right).length),
  );
  // Two letters that touch can look like one, but no fraction stands in the middle of a word.
  if (/\p{L}/u.test(before) || (/^(?![YV])\p{L}{3,}\W?$/u.test(misread) && over.every(({ unsure }) => !unsure)))
    return words;
  const word = { ...nearest, ...fraction, left, right, text: before + fraction.text + after };
  return [...words.filter((each) => !over.includes(each)), word];
}
