import { imagesIn } from "../dish-photo.ts";
import { plainText } from "./html-text.ts";
import { readScripts } from "./page.ts";
import { findRecipeNodes } from "./schema-org.ts";

/** The addresses of a page's photo of the dish: its recipe's own, then the one that it offers to be shared with. */
export function pageImages(html: string): string[] {
  const stated = findRecipeNodes(readScripts(html).documents).flatMap(({ fields, byId }) => imagesIn(fields, byId));
  const tags = html.match(/<(?:meta|img|link)\s[^<>]{0,4000}>/gi) ?? [];
  const marked = [/=["']?og:image["'\s]/i, /\sitemprop=["']?image["'\s]/i]
    .flatMap((mark) => tags.filter((tag) => mark.test(tag)))
    .flatMap((tag) => /\s(?:content|src|href)=(?:"([^"]+)"|'([^']+)'|([^\s>]+))/i.exec(tag)?.slice(1).join("") ?? []);
  return [...stated, ...marked.map(plainText)];
}
