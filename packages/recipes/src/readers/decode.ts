import { decodeBuffer, getEncoding } from "encoding-sniffer";
import { RecipeError } from "../recipe-error.ts";

const SAMPLE_BYTES = 4096;

/** The text of a file, with `\n` line ends. `contentType` is the header that a fetched page came with. */
export function decodeText(bytes: Uint8Array, contentType = ""): string {
  const text = decodeBytes(bytes, contentType);
  const sample = text.slice(0, SAMPLE_BYTES);
  const controls = sample.match(/[^\P{Cc}\s\x7f-\x9f](?!\[)/gu)?.length ?? 0;
  if (controls > 1 && controls > sample.length / 50) {
    throw new RecipeError("This is not text, a web page or a zip archive. Paste the recipe's text instead.");
  }
  return tidyText(text);
}

/** Without byte-order marks or a terminal's colour codes, with `\n` line ends, and with accents composed. */
export function tidyText(text: string): string {
  return text
    .replaceAll("\ufeff", "")
    .replaceAll("\x1a", "")
    .replace(/[^\P{Cc}\s]\[[\d;]{0,20}m/gu, "")
    .replaceAll("\0", "")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .normalize("NFC");
}

/** As a browser would, but a saved file has no header and often a stale declaration, so its bytes count for more. */
function decodeBytes(bytes: Uint8Array, contentType: string): string {
  const decodeAs = (userEncoding: string): string => decodeBuffer(bytes as Buffer, { userEncoding });
  const declared = getEncoding(bytes, {
    maxBytes: SAMPLE_BYTES,
    transportLayerEncodingLabel: /charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType)?.[1],
    defaultEncoding: "utf-8",
  });
  const unicode = decodeAs(unmarkedUtf16(bytes.subarray(0, SAMPLE_BYTES)) ?? "utf-8");
  const broken = unicode.match(/\ufffd/g)?.length ?? 0;
  if (broken === 0 && declared !== "ISO-2022-JP") return unicode;
  if (!declared.startsWith("UTF")) return decodeAs(declared);
  if ((unicode.match(/[\u0080-\ufffc]/g)?.length ?? 0) >= broken) return unicode;
  const western = decodeAs("windows-1252");
  // Western words have an accent here and there. Whole words of them are another alphabet in an encoding of its own.
  if ((western.match(/[\u00a1-\u00ff]{4,}/g)?.join("").length ?? 0) <= broken / 3) return western;
  throw new RecipeError(
    "The file's encoding is unknown: it is not UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 and try again.",
  );
}

function unmarkedUtf16(sample: Uint8Array): string | undefined {
  const zeros = (parity: number): number =>
    sample.filter((byte, at) => !byte && at % 2 === parity).length / sample.length;
  return ["utf-16be", "utf-16le"].find((_, parity) => zeros(parity) > 0.35 && zeros(1 - parity) < 0.02);
}
