import { decodeHTML } from "entities/decode";

/** Without figures, which a page and its data often write differently. */
export const wordsIn = (text: string): string[] =>
  text
    .normalize("NFC")
    .replaceAll("\u00ad", "")
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

/** From 0 to 1: the lesser of the two shares of their words that the texts have in common. */
export function overlap(one: string, other: string): number {
  const [these, those] = [wordsIn(one), wordsIn(other)];
  const left = new Map<string, number>();
  for (const word of those) left.set(word, (left.get(word) ?? 0) + 1);
  const shared = these.filter((word) => (left.set(word, (left.get(word) ?? 0) - 1).get(word) ?? -1) >= 0).length;
  return these.length + those.length === 0 ? 1 : shared / Math.max(these.length, those.length);
}

/** Roughly what selecting all of a page copies: menus, buttons, comments and footer too. */
export function shownText(html: string): string {
  const text = html
    .replace(/<!--.*?-->|<(script|style|head|svg|noscript|template|select)\b.*?<\/\1>/gis, "")
    .replace(/\s+/g, " ")
    .replace(
      /<\/?(?:p|div|br|li|ul|ol|tr|d[dt]|h[1-6]|section|article|header|footer|nav|figure|figcaption|form)\b[^<>]*>/gi,
      "\n",
    )
    .replace(/<\/(?:t[dh]|button)>/gi, " ")
    .replace(/<[^<>]*>/g, "");
  return decodeHTML(text).replace(/\s*\n\s*/g, "\n");
}

export function withoutData(html: string): string {
  return html
    .replace(/<script\b.*?<\/script>/gis, "")
    .replace(/\s(?:itemprop|itemtype|typeof|property)=/gi, " data-was=");
}
