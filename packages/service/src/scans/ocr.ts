// biome-ignore-all lint/plugin: reads a printed page
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import {
  type Grey,
  isGarbled,
  mended,
  type Passage,
  passagesOf,
  type Word,
  withFractions,
} from "@potwatch/recipes/scan";
import Tesseract from "tesseract.js";
import { cutTo, imageOf, levelled, turned } from "./level.ts";

/** Tesseract's confidence, out of 100. A wrong figure does more harm than a wrong letter. */
const [LEGIBLE, SURE_WORD, SURE_FIGURE] = [55, 60, 80];

export interface PageRead {
  passages: Passage[];
  /** As it was read: upright, level and evenly lit, and cut to its print. */
  page: Grey;
}

export type ReadPage = (photo: Grey, onProgress: (share: number) => void) => Promise<PageRead>;

/** Starts Tesseract, from installed files alone. It lasts as long as the process. */
export async function pageReader(): Promise<ReadPage> {
  const data = dirname(createRequire(import.meta.url).resolve("@tesseract.js-data/eng"));
  let tell = (_share: number): void => {};
  const worker = await Tesseract.createWorker("eng", Tesseract.OEM.LSTM_ONLY, {
    langPath: join(data, "4.0.0_best_int"),
    cacheMethod: "none",
    logger: ({ status, progress }) => status === "recognizing text" && tell(progress),
  });
  await worker.setParameters({
    tessedit_pageseg_mode: Tesseract.PSM.AUTO,
    user_defined_dpi: "300",
    textord_tabfind_vertical_text: "0",
  });

  async function recognised(page: Grey): Promise<{ page: Grey; confidence: number; words: Word[] }> {
    const file = await imageOf(page).toColourspace("b-w").png({ compressionLevel: 1 }).toBuffer();
    const { blocks, confidence } = (await worker.recognize(file, {}, { text: false, blocks: true })).data;
    const lines = (blocks ?? []).flatMap(({ paragraphs }) => paragraphs.flatMap((paragraph) => paragraph.lines));
    return { page, confidence, words: lines.filter(isPrint).flatMap(wordsOf) };
  }

  return async (photo, onProgress) => {
    tell = onProgress;
    let best = await recognised(await levelled(photo));
    if (best.confidence < LEGIBLE) {
      const other = await recognised(await turned(best.page, 180));
      if (other.confidence > best.confidence) best = other;
    }
    const words = best.confidence < LEGIBLE ? [] : withFractions(best.page, best.words);
    // Tesseract's boxes may touch where it saw a space.
    const passages = passagesOf(words.map((word) => ({ ...word, text: `${word.text} ` }))).map((passage) => {
      const text = mended(passage.text);
      return { ...passage, text, unsure: passage.unsure || isGarbled(text) };
    });
    return { passages, page: await cutTo(best.page, words) };
  };
}

/** Not what Tesseract makes of a picture, a rule or the edge of the page. */
const isPrint = ({ words }: Tesseract.Line): boolean =>
  words.some(({ text, confidence }) => (confidence >= LEGIBLE ? /\p{L}{3}|\d/u : /\p{Ll}{4}/u).test(text));

function wordsOf({ words, baseline: { x0, y0, x1, y1 }, rowAttributes }: Tesseract.Line): Word[] {
  return words.map(({ text, confidence, bbox }) => ({
    text,
    left: bbox.x0,
    right: bbox.x1,
    baseline: y0 + ((y1 - y0) * (bbox.x0 - x0)) / Math.max(1, x1 - x0),
    size: rowAttributes.rowHeight,
    unsure: !/^[•+*«»]+$/.test(text) && confidence < (/\d/.test(text) ? SURE_FIGURE : SURE_WORD),
  }));
}
