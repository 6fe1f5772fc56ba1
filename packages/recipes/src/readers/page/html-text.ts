import { decodeHTML, decodeHTMLStrict } from "entities/decode";
import { oneLine } from "../draft.ts";

/** Elements that begin a new line. */
export const BLOCK =
  /^(?:p|div|br|hr|li|ul|ol|dl|dt|dd|tr|table|h[1-6]|section|article|blockquote|pre|figure|figcaption|header|main)$/i;

/** The lines of a field that may hold HTML, escaped once, twice or not at all. */
export function plainLines(html: string): string[] {
  let text = html;
  for (let round = 0; round < 3 && text.includes("&"); round++) {
    // Few entities are taken without their semicolon: "350&degF" has one, and "fish&notchips" has none.
    text = decodeHTMLStrict(text).replace(/&(?:nbsp|deg|frac\d\d|#\d+);?/g, (entity) => decodeHTML(entity));
  }
  return text
    .replace(/<(script|style)\b[^<>]*>[^<]*<\/\1>|<!--[^<>]*-->/gi, "")
    .replace(/<\/?([a-z][\w:-]*)(?:\s[^<>]*|\/)?>/gi, (_, name: string) => (BLOCK.test(name) ? "\n" : ""))
    .split(/[\r\n]/)
    .map(oneLine)
    .filter(Boolean);
}

export function plainText(html: string): string {
  return plainLines(html).join(" ");
}
