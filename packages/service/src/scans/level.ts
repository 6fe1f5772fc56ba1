import { type Grey, turnToLevel, type Word } from "@potwatch/recipes/scan";
import sharp, { type Sharp } from "sharp";

/** A whole page of small print then has letters some 30 pixels tall, which Tesseract reads best. */
const PAGE_PIXELS = 3000;
const MARGIN_PIXELS = 90;
const MOST_ENLARGED = 3;
const LIGHT = { shrunk: 6, window: 15 };
/** As shares of the light on the paper around. */
const [INK, PAPER] = [0.3, 0.92];

export const imageOf = ({ pixels, width, height }: Grey): Sharp =>
  sharp(pixels, { raw: { width, height, channels: 1 } });

async function greyOf(image: Sharp): Promise<Grey> {
  const { data, info } = await image.greyscale().raw().toBuffer({ resolveWithObject: true });
  return { pixels: data, width: info.width, height: info.height };
}

export const turned = (page: Grey, degrees: number): Promise<Grey> =>
  greyOf(imageOf(page).rotate(degrees, { background: "white" }));

export function sized(image: Sharp, { width, height }: Record<"width" | "height", number>): Promise<Grey> {
  // By area, so that a long screenshot keeps its width.
  const scale = Math.min(MOST_ENLARGED, PAGE_PIXELS / Math.sqrt((4 / 3) * width * height));
  return greyOf(image.resize(Math.ceil(width * scale), Math.ceil(height * scale), { fit: "fill" }));
}

/** Dark print on even white, its lines level. */
export async function levelled(photo: Grey): Promise<Grey> {
  const page = await evenlyLit(photo);
  return turned(page, turnToLevel(page));
}

/** Most of any patch of a page is paper, so the median there is the light that falls on it, to a shadow's very edge. */
async function evenlyLit(photo: Grey): Promise<Grey> {
  const { width, height } = photo;
  const [across, down] = [width, height].map((side) => Math.max(LIGHT.window, Math.round(side / LIGHT.shrunk)));
  const small = await greyOf(imageOf(photo).resize(across, down, { fit: "fill" }));
  const patches = await greyOf(imageOf(small).median(LIGHT.window));
  const light = (await greyOf(imageOf(patches).resize(width, height, { fit: "fill", kernel: "linear" }))).pixels;
  const pixels = photo.pixels.map((value, at) => {
    const share = (value + 1) / ((light[at] ?? 0) + 1);
    return 255 * Math.max(0, Math.min(1, (share - INK) / (PAPER - INK)));
  });
  return { pixels, width, height };
}

/** Without the table and the margins, the print is large enough to check on a phone. */
export async function cutTo(page: Grey, words: Word[]): Promise<Grey> {
  if (words.length === 0) return page;
  const span = (places: number[], most: number): [from: number, length: number] => {
    const from = Math.max(0, Math.floor(Math.min(...places) - MARGIN_PIXELS));
    return [from, Math.min(most, Math.ceil(Math.max(...places) + MARGIN_PIXELS)) - from];
  };
  const [left, width] = span(
    words.flatMap((word) => [word.left, word.right]),
    page.width,
  );
  const [top, height] = span(
    words.flatMap(({ baseline, size }) => [baseline - size, baseline]),
    page.height,
  );
  return greyOf(imageOf(page).extract({ left, top, width, height }));
}
