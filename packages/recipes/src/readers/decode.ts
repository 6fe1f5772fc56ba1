import { decodeBuffer, getEncoding } from "encoding-sniffer";
import { chardet } from "jschardet";
import { RecipeError } from "../recipe-error.ts";

const SAMPLE_BYTES = 4096;
/** What Windows-1252 makes of UTF-8 with a stray byte in it, as in "crÃ¨me" and "donâ€™t". */
const GARBLED_UTF8 = /[Â-ÅÎ-Ñ][^\p{ASCII}À-ÿ]|[â-èê-ð][^\p{ASCII}À-ÿ]{2,3}/gu;
const OTHER_ALPHABET = /[À-ÿ]{4,}/gu;

/** The encoding that the bytes fit: Unicode, or what a header says, or else what a page says or Windows-1252. */
export function encodingOf(bytes: Uint8Array, charset?: string): string {
  const declared = getEncoding(bytes, { maxBytes: SAMPLE_BYTES, transportLayerEncodingLabel: charset });
  const includeEncodings = ["utf-8", "utf-16le", "utf-16be", declared, charset ? declared : "windows-1252"];
  const found = chardet.detect(bytes, { includeEncodings, noMatchEncoding: declared, maxBytes: bytes.length + 1 });
  return getEncoding(bytes, { userEncoding: (found.encoding ?? declared).replace("16-", "16") });
}

/** The text of a file, with `\n` line ends. `contentType` is the header that a fetched page came with. */
export function decodeText(bytes: Uint8Array, contentType = ""): string {
  const charset = /charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType)?.[1];
  const userEncoding = encodingOf(bytes, charset);
  const text = decodeBuffer(bytes as Buffer, { userEncoding });
  const sample = text.slice(0, SAMPLE_BYTES);
  const controls = sample.match(/[^\P{Cc}\s\x7f-\x9f](?!\[)/gu)?.length ?? 0;
  if (controls > 1 && controls > sample.length / 50) {
    throw new RecipeError("This is not text, a web page or a zip archive. Paste the recipe's text instead.");
  }
  const share = (signs: RegExp): number => text.length - text.replace(signs, "").length;
  const shows = (signs: RegExp): boolean => userEncoding === "windows-1252" && share(signs) > share(/\P{ASCII}+/gu) / 3;
  if (shows(OTHER_ALPHABET)) throw new RecipeError("The file's encoding is unknown. Save it as UTF-8 and try again.");
  return tidyText(shows(GARBLED_UTF8) ? new TextDecoder().decode(bytes) : text);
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
