import type { Entries } from "./listener.ts";

export type PictureReason =
  | { why: "notAPicture" | "heic" | "pictureDamaged" | "onePhotoSource" }
  | { why: "pdfLocked" | "pdfDamaged" | "pdfWithoutText" | "noPrint" | "scansWaiting" | "scanStopped" }
  | { why: "scanFailed"; fault: string }
  | { why: "pictureTooHeavy" | "pdfTooHeavy"; most: number }
  | { why: "tooManyPages" | "tooManyScans"; count: number; most: number }
  | { why: "pictureTooLarge"; width: number; height: number; most: number };

const INVALID = "INVALID_INPUT";
const ONLY_ITS_PAGES = "Print the recipe's own pages to a new PDF.";

// biome-ignore format: a table, one refusal to a row
export const PICTURES: Entries<PictureReason> = {
  notAPicture: [INVALID, () => "This is not a picture that Potwatch reads. Send a JPEG, PNG, WebP, AVIF or GIF."],
  heic: [INVALID, () => "This is a HEIC photo, which Potwatch cannot open. Save it as a JPEG, or set the camera to Most Compatible."],
  pictureDamaged: [INVALID, () => "This picture is damaged or cut short. Take or save it again."],
  pictureTooHeavy: [INVALID, ({ most }) => `This picture is too large: the limit is ${most} MB. Send a smaller copy.`],
  pictureTooLarge: [INVALID, ({ width, height, most }) =>
    `This picture is too large: it is ${width} by ${height}, and the limit is ${most} megapixels. Send a smaller copy.`],
  pdfLocked: [INVALID, () => "This PDF is locked with a password. Open it, and print it to a new PDF."],
  pdfDamaged: [INVALID, () => "This PDF is damaged or cut short. Download or save it again."],
  pdfWithoutText: [INVALID, () => "This PDF has no text, and no picture that Potwatch can open. Scan it in grey or colour, or send a screenshot."],
  pdfTooHeavy: [INVALID, ({ most }) => `This PDF is too large: the limit is ${most} MB. ${ONLY_ITS_PAGES}`],
  tooManyPages: [INVALID, ({ count, most }) => `This PDF has ${count} pages, and the limit is ${most}. ${ONLY_ITS_PAGES}`],
  tooManyScans: [INVALID, ({ count, most }) => `This PDF is a scan of ${count} pages, and the limit for a scan is ${most}. ${ONLY_ITS_PAGES}`],
  noPrint: [INVALID, () => "No printed text could be made out. Photograph one page, flat, close and in good light. Handwriting needs a model."],
  scansWaiting: ["BUSY", () => "Too many photos and PDFs are waiting to be read. Send this one again in a few minutes."],
  scanFailed: [INVALID, ({ fault }) => `It could not be read, and may be damaged: ${fault}`],
  scanStopped: [INVALID, () => "Reading this took too much time or memory, and was stopped. Send a smaller file, or paste the recipe's text."],
  onePhotoSource: [INVALID, () => "Give one of url, base64 and remove: true."],
};
