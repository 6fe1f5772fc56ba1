export { FRACTIONS, judged, type Layer, withFractions } from "./fractions.ts";
export { type Box, type Grey, glyphsIn, readingsOf, shapeOf } from "./glyphs.ts";
export { isGarbled, mended } from "./misreadings.ts";
export { type Passage, passagesOf } from "./paragraphs.ts";
export { turnToLevel } from "./skew.ts";
export type { Word } from "./word.ts";
