import { type Grey, type Passage, passagesOf, type Word } from "@potwatch/recipes/scan";
import sharp from "sharp";
import { extractImages, getDocumentProxy, getResolvedPDFJS } from "unpdf";
import { refusal } from "../catalogue/refusals.ts";
import { MOST_MEGAPIXELS } from "../photos/limits.ts";
import { sized } from "./level.ts";
import { SCAN_LIMITS } from "./limits.ts";

/** A scanner may stamp a few words on a page that is otherwise a picture. */
const LEAST_CHARACTERS = 80;
/** In points. A browser prints the date, the address and the page's number that small, and that near the edge. */
const RUNNING = { size: 9, margin: 30 };
const LEAST_SCAN_PIXELS = 400 * 400;

const FAULTS: Record<string, "pdfLocked" | "pdfDamaged"> = {
  PasswordException: "pdfLocked",
  InvalidPDFException: "pdfDamaged",
};

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** The text of each page, or for a scan a way to get the picture of each. */
export async function openPdf(
  bytes: Uint8Array,
  onProgress: (share: number) => void,
): Promise<{ passages: Passage[] } | { scans: (() => Promise<Grey | undefined>)[] }> {
  const options = { verbosity: 0, isEvalSupported: false, maxImageSize: MOST_MEGAPIXELS * 1e6 };
  // PDF.js takes no Buffer.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options).catch((error: Error) => {
    const why = FAULTS[error.name];
    throw why ? refusal({ why }) : error;
  });
  const count = pdf.numPages;
  if (count > SCAN_LIMITS.pdfPages) throw refusal({ why: "tooManyPages", count, most: SCAN_LIMITS.pdfPages });
  const pages: Passage[][] = [];
  for (let number = 1; number <= count; number++) {
    pages.push(passagesOf(await wordsOn(pdf, number)));
    onProgress(0);
  }
  const hasText = (page: Passage[]): boolean => page.map(({ text }) => text).join("").length >= LEAST_CHARACTERS;
  if (pages.some(hasText)) return { passages: pages.flat() };
  if (count > SCAN_LIMITS.scannedPages) throw refusal({ why: "tooManyScans", count, most: SCAN_LIMITS.scannedPages });
  return { scans: pages.map((_, at) => () => scanOn(pdf, at + 1)) };
}

async function wordsOn(pdf: Pdf, number: number): Promise<Word[]> {
  const { Util } = await getResolvedPDFJS();
  const page = await pdf.getPage(number);
  const { transform, height } = page.getViewport({ scale: 1 });
  return (await page.getTextContent()).items.flatMap((item) => {
    if (!("str" in item) || item.str.trim() === "") return [];
    const [along = 0, up = 0, , size = 0, left = 0, baseline = 0] = Util.transform(transform, item.transform);
    // What runs up the margin or across the corner is a stamp.
    if (Math.abs(up) > 0.2 * along) return [];
    if (Math.abs(size) <= RUNNING.size && Math.min(baseline, height - baseline) < RUNNING.margin) return [];
    return { text: item.str, left, right: left + item.width, baseline, size: Math.abs(size) };
  });
}

async function scanOn(pdf: Pdf, number: number): Promise<Grey | undefined> {
  const [image] = (await extractImages(pdf, number)).sort((a, b) => b.data.length - a.data.length);
  if (!image || image.width * image.height < LEAST_SCAN_PIXELS) return undefined;
  const { data, width, height, channels } = image;
  return sized(sharp(data, { raw: { width, height, channels } }).flatten({ background: "white" }), image);
}
