import { decodeHTML } from "entities/decode";
import { oneLine } from "../draft.ts";
import { UNSEEN } from "./elements.ts";
import { BLOCK } from "./html-text.ts";

/** A page with more blocks than this is read no further. */
const MOST_BLOCKS = 10_000;
const HEADING_TAG = /^(?:h[1-6]|legend|caption|summary|dt|th)$/;
const STRESSED_TAG = /^(?:b|strong|u)$/;
const HEADING_CLASS = /(?:head(?:ing|er|line)|title|group[-_]{0,2}name|bold)(?<=class=["']?[^"'=]{0,200})/i;

/** A run of words that a browser sets on lines of its own. */
export interface Block {
  text: string;
  /** What sets all of it off, as a heading is: `h4`, `strong` or `class`. */
  stress?: string;
  /** Which list item or table row it is in, counted through the page. */
  item?: number;
}

/**
 * The blocks of a page, in order. This is one scan with no tree, several times as quick as parsing, as it runs on
 * every page to find a few headings.
 */
export function blocksOf(html: string): Block[] {
  const blocks: Block[] = [];
  const tags = /<(?:!--|(\/?)([a-z][\w-]*)(?![\w-])([^<>]*)>)/gi;
  let [text, from, items] = ["", 0, 0];
  let item: number | undefined;
  let stressing: { name: string; stress: string } | undefined;
  /** Null once some of the block's words are not set off. */
  let stress: string | null | undefined;
  const close = (): void => {
    const shown = text.trim() && oneLine(decodeHTML(text));
    if (shown) blocks.push({ text: shown, stress: stress ?? undefined, item });
    [text, stress] = ["", undefined];
  };
  for (let tag = tags.exec(html); tag && blocks.length < MOST_BLOCKS; tag = tags.exec(html)) {
    const words = html.slice(from, tag.index);
    const blank = words.trim() === "";
    text += blank ? words.slice(0, 1) : words;
    if (!blank && stress !== null && /[\p{L}\d]/u.test(words.replaceAll("&nbsp;", "")))
      stress = stressing?.stress ?? null;
    const [, closing, written = "", attributes = ""] = tag;
    const name = written.toLowerCase();
    if (!name || (!closing && UNSEEN.has(name) && name !== "button" && name !== "head" && !attributes.endsWith("/"))) {
      const end = html.indexOf(name ? `</${written}` : "-->", tags.lastIndex);
      if (end < 0) break;
      tags.lastIndex = name ? end : end + 3;
    }
    from = tags.lastIndex;
    if (BLOCK.test(name) || name === "button" || (HEADING_TAG.test(name) && name !== "th")) close();
    else text += STRESSED_TAG.test(name) ? "" : " ";
    if (/^(?:li|tr|ul|ol|table)$/.test(name)) item = !closing && /^(?:li|tr)$/.test(name) ? items++ : undefined;
    if (closing) stressing = stressing?.name === name ? undefined : stressing;
    else if (HEADING_TAG.test(name) || name === "button") stressing = { name, stress: name };
    else if (STRESSED_TAG.test(name)) stressing ??= { name, stress: "strong" };
    else if (!stressing && HEADING_CLASS.test(attributes)) stressing = { name, stress: "class" };
  }
  close();
  return blocks.filter((block) => block.stress !== "button");
}
