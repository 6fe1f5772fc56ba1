import { decodeHTML, decodeHTMLStrict } from "entities/decode";
import { oneLine } from "../draft.ts";

/** Elements that begin a new line. */
export const BLOCK =
  /^(?:p|div|br|hr|li|ul|ol|dl|dt|dd|tr|table|h[1-6]|section|article|blockquote|pre|figure|figcaption|header|main)$/i;

/** Others that sites leave open. */
const INLINE = /^(?:[abiu]|em|strong|span|font|small|su[bp]|img|wbr|t[dh]|tbody|input|label|center|html|body)$/i;

/** The lines of a field that may hold HTML, escaped once, twice or not at all. */
export function plainLines(html: string): string[] {
  let text = html;
  for (let round = 0; round < 3 && text.includes("&"); round++) {
    // Few entities are taken without their semicolon: "350&degF" has one, and "fish&notchips" has none.
    text = decodeHTMLStrict(text).replace(/&(?:nbsp|deg|frac\d\d|#\d+);?/g, (entity) => decodeHTML(entity));
  }
  const closed = new Set(text.toLowerCase().match(/(?<=<\/)[a-z]\w*/g));
  return text
    .replace(/<(script|style)\b[^<>]*>[^<]*<\/\1>|<!--[^<>]*-->/gi, "")
    .replace(/<\/?([a-z][\w:-]*)(?:\s[^<>]*|\/)?>/gi, (tag, name: string) => {
      if (BLOCK.test(name)) return "\n";
      // "<about 5 minutes>" is the author's.
      return INLINE.test(name) || /[=/]|^<\w+[:-]/.test(tag) || closed.has(name.toLowerCase()) ? "" : tag;
    })
    .split(/[\r\n]/)
    .map(oneLine)
    .filter(Boolean);
}

export function plainText(html: string): string {
  return plainLines(html).join(" ");
}
