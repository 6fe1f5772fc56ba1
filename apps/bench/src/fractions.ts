// Fits the network that tells ½ and its like from other glyphs, and writes its weights into packages/recipes.
// Usage: npm run bench -- fractions FOLDER
// FOLDER is a node_modules/@fontsource that holds the families named in docs/photos.md.
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Box, FRACTIONS, glyphsIn, judged, readingsOf, shapeOf } from "@potwatch/recipes/scan";
import sharp from "sharp";
import { type Font, fontIn, set, svgOf } from "./scans/type.ts";
import { Dice } from "./simulator/dice.ts";

const WEIGHTS = new URL("../../../packages/recipes/src/scan/fraction-weights.json", import.meta.url);
const [HIDDEN, ROUNDS, RATE] = [40, 6, 0.02];
const [SIDE, SHEETS] = [900, 3];
const STYLES = ["400-normal", "400-italic", "700-normal"];
const OTHERS = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ01234567890123456789%%%%&&/()°,.?#@*×"];

interface Sample {
  shape: Float32Array;
  kind: number;
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Usage: npm run bench -- fractions FOLDER");
const dice = new Dice(1);

/** Random words and fractions, a little turned, soft and grainy, and cut into glyphs as a photo would be. */
async function sheet(font: Font): Promise<Sample[]> {
  const fractions: (Box & { kind: number })[] = [];
  const scale = dice.between(70, 125) / 100;
  let content = "";
  for (let y = 60; y < SIDE - 20; y += 56) {
    for (let x = 20; x < SIDE - 160; ) {
      const kind = dice.chance(55) ? dice.between(1, FRACTIONS.length - 1) : 0;
      const text = FRACTIONS[kind] || Array.from({ length: dice.between(2, 5) }, () => dice.pick(OTHERS)).join("");
      const build = { scale: dice.between(52, 68) / 100, overlap: dice.between(8, 19) / 100, always: dice.chance(15) };
      const { outline, width, boxes } = set(font, text, x, y, dice.between(30, 40), build);
      const turned = `rotate(${dice.between(-25, 25) / 10} ${x} ${y})`;
      content += `<g transform="${turned}" stroke="black" stroke-width="${dice.below(8) / 10}">${outline}</g>`;
      if (kind > 0 && boxes[0]) fractions.push({ ...boxes[0], kind });
      x += width + 16;
    }
  }
  const side = Math.round(SIDE * scale);
  const soft = sharp(svgOf(SIDE, SIDE, content))
    .resize(side)
    .blur((scale * dice.between(5, 14)) / 10);
  const gain = dice.between(100, 150) / 100;
  const pixels = (await soft.greyscale().removeAlpha().raw().toBuffer()).map((value) =>
    Math.max(0, Math.min(255, 275 - gain * (255 - value) + dice.between(-14, 14))),
  );
  const page = { pixels, width: side, height: side };
  const glyphs = glyphsIn(page);
  return glyphs
    .flatMap((glyph) => readingsOf(glyph, glyphs))
    .flatMap((glyph) => {
      const [x, y] = [(glyph.left + glyph.right) / 2 / scale, (glyph.top + glyph.bottom) / 2 / scale];
      const within = fractions.find(({ left, right, top, bottom }) => x > left && x < right && y > top && y < bottom);
      const isPart = within && (glyph.right - glyph.left) / scale < 0.8 * (within.right - within.left);
      return isPart || glyph.bottom - glyph.top < 14 * scale
        ? []
        : { shape: shapeOf(page, glyph), kind: within?.kind ?? 0 };
    });
}

const samples: Sample[] = [];
for (const family of readdirSync(folder).sort()) {
  for (const file of STYLES.map((style) => join(folder, family, "files", `${family}-latin-${style}.woff`)).filter(
    existsSync,
  )) {
    const font = fontIn(file);
    for (let count = 0; count < SHEETS; count++) samples.push(...(await sheet(font)));
  }
}

const inputs = samples[0]?.shape.length ?? 0;
const layer = (units: number, from: number): Float32Array[] =>
  Array.from({ length: units }, () =>
    Float32Array.from({ length: from + 1 }, () => dice.between(-100, 100) / 100 / Math.sqrt(from)),
  );
const layers = { hidden: layer(HIDDEN, inputs), output: layer(FRACTIONS.length, HIDDEN) };

function nudge(weights: Float32Array, by: number, along: ArrayLike<number>): void {
  for (let at = 0; at < weights.length; at++)
    weights[at] = (weights[at] ?? 0) - by * (at < along.length ? (along[at] ?? 0) : 1);
}

for (let round = 0; round < ROUNDS; round++) {
  const rate = RATE * (1 - round / ROUNDS);
  let wrong = 0;
  for (let count = 0; count < samples.length; count++) {
    const { shape, kind } = dice.pick(samples);
    const { hidden, odds } = judged(shape, layers);
    if ((odds[kind] ?? 0) < 0.5) wrong++;
    if ((odds[kind] ?? 0) > 0.999) continue;
    const errors = odds.map((odd, at) => odd - Number(at === kind));
    for (const [unit, weights] of layers.hidden.entries()) {
      if (!hidden[unit]) continue;
      nudge(
        weights,
        rate * errors.reduce((sum, error, at) => sum + error * (layers.output[at]?.[unit] ?? 0), 0),
        shape,
      );
    }
    for (const [at, weights] of layers.output.entries()) nudge(weights, rate * (errors[at] ?? 0), hidden);
  }
  console.log(`Round ${round + 1}: ${wrong} wrong of ${samples.length}`);
}

const unit = Math.max(...[...layers.hidden, ...layers.output].map((row) => Math.max(...row.map(Math.abs)))) / 127;
const packed = (rows: Float32Array[]): string[] =>
  rows.map((row) => Buffer.from(Int8Array.from(row, (weight) => Math.round(weight / unit)).buffer).toString("base64"));
writeFileSync(
  WEIGHTS,
  `${JSON.stringify({ unit, hidden: packed(layers.hidden), output: packed(layers.output) }, null, 2)}\n`,
);
