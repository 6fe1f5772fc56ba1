import { RecipeError } from "../recipe-error.ts";

const SAVE_AS_UTF8 = "Save it as UTF-8 and try again.";
const SAMPLE_BYTES = 4096;

/** The signs at 0x80 to 0x9F. Some releases of Node 20 and 22 decode them as control codes. */
const WINDOWS_SIGNS = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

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

function decodeBytes(bytes: Uint8Array, contentType: string): string {
  const wide = wideEncoding(bytes);
  if (wide) return decodeAs(wide, bytes);
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return decodeAs("utf-8", bytes);
  const declared = declaredCharset(bytes, contentType);
  // Bytes that are sound UTF-8 are UTF-8, whatever the page says: a saved page often keeps a declaration that is stale.
  const lenient = decodeAs("utf-8", bytes);
  if (!lenient.includes("\ufffd") && !/2022/.test(declared ?? "")) return lenient;
  if (declared && !/^utf-?(8|16)/i.test(declared)) return decodeAs(declared, bytes);

  const broken = lenient.match(/\ufffd/g)?.length ?? 0;
  const sound = lenient.match(/[\u0080-\ufffc]/g)?.length ?? 0;
  if (sound >= broken) return lenient;
  const western = decodeAs("windows-1252", bytes);
  // Western words have an accent here and there. Whole words of them are another alphabet in an encoding of its own.
  const inRuns = western.match(/[\u00a1-\u00ff]{4,}/g)?.join("").length ?? 0;
  if (inRuns > broken / 3) {
    throw new RecipeError(`The file's encoding is unknown: it is not UTF-8, UTF-16 or Windows-1252. ${SAVE_AS_UTF8}`);
  }
  return western;
}

function wideEncoding(bytes: Uint8Array): string | undefined {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe && c === 0 && d === 0) || (a === 0 && b === 0 && c === 0xfe && d === 0xff)) {
    return "UTF-32";
  }
  if (a === 0xff && b === 0xfe) return "utf-16le";
  if (a === 0xfe && b === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length / sample.length;
  if (zeros(1) > 0.35 && zeros(0) < 0.02) return "utf-16le";
  if (zeros(0) > 0.35 && zeros(1) < 0.02) return "utf-16be";
  return undefined;
}

function declaredCharset(bytes: Uint8Array, contentType: string): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, SAMPLE_BYTES));
  const found =
    /charset\s*=\s*["']?([\w:.-]{1,40})/i.exec(contentType) ??
    /<(?:meta[^<>]{0,200}?charset|\?xml[^<>]{0,50}?encoding)\s?=\s?["']?([\w:.-]{1,40})/i.exec(head);
  return found?.[1];
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(encoding);
  } catch {
    throw new RecipeError(`The file's encoding, "${encoding}", is unknown to Potwatch. ${SAVE_AS_UTF8}`);
  }
  const text = decoder.decode(bytes);
  if (decoder.encoding !== "windows-1252") return text;
  return text.replace(/[\u0080-\u009f]/g, (code) => WINDOWS_SIGNS.charAt(code.charCodeAt(0) - 0x80));
}
