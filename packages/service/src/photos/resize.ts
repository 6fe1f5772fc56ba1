import { createHash } from "node:crypto";
import sharp, { type Metadata } from "sharp";
import { withImage, within } from "./image.ts";
import type { ResizedPhoto } from "./stream.ts";

const FULL_PIXELS = 1280;
const FULL_MOST_BYTES = 2 ** 20;
const CARD = { width: 400, height: 300 };

/** The two sizes that are stored. Throws a Refusal that says what is wrong with the picture. */
export function resizePhoto(bytes: Uint8Array): Promise<ResizedPhoto> {
  return withImage(bytes, async (image, facts) => {
    const full = isResized(bytes, facts) ? bytes : await within(image, FULL_PIXELS).jpeg({ quality: 78 }).toBuffer();
    const { width, height } = await sharp(full).metadata();
    const card = await sharp(full).resize(CARD).webp({ quality: 62, effort: 2 }).toBuffer();
    return { photoId: createHash("sha256").update(full).digest("hex").slice(0, 20), width, height, full, card };
  });
}

/** One of our own, back from an export, is kept to the byte: it is tables and pixels from end to end. */
function isResized(bytes: Uint8Array, { width, height, exif, xmp, iptc, icc }: Metadata): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const isBare = file.indexOf("ffd8ffdb", 0, "hex") === 0 && file.indexOf("ffd9", 0, "hex") === file.length - 2;
  const isDescribed = [exif, xmp, iptc, icc].some(Boolean) || file.includes("fffe", 0, "hex");
  return isBare && !isDescribed && Math.max(width, height) <= FULL_PIXELS && file.length <= FULL_MOST_BYTES;
}
