import { decodeHTMLStrict } from "entities/decode";
import { oneLine } from "../draft.ts";
import { CLUTTER } from "./vocabulary.ts";

/** A line of typed text, without its Markdown. */
export interface Line {
  text: string;
  /** It had a bullet or a number. */
  listed: boolean;
  indent: number;
  /** It is marked as a heading: with `#`, underlined, or all in bold. */
  heading: boolean;
}

const BULLET =
  /^(?:[-*+–—](?: |(?=[\p{L}\d¼-¾]))|[•◦▪▫■□▢☐☑✓✔●○‣⁃·∙►▶➤→\uf0b7\uf0a7] ?|o (?=\d))(?:\[[ x]?\] ?)?|^\[[ x]?\] ?/iu;
const NUMBER =
  /^(?:(?:step|schritt|étape|paso|stap) ?\d{1,3}(?![\d/])(?: of \d{1,3})? ?[-–—.:)]? ?|\(?\d{1,3}(?:\.\)|[.):])(?: |$|(?=\p{L}))|\d{1,2}\ufe0f?\u20e3 ?|\(?[a-z]\) )/iu;
const RULE = /^(?:[-=_*~] ?){3,}$/;

/** The lines that say something. Blank ones are dropped, so that no meaning can hang on them. */
export function readLines(text: string): Line[] {
  const lines: Line[] = [];
  const rows = text.replace(/<!--[^<>]*-->/g, "").split(/\r\n?|\n/);
  let awaitingText = false;
  for (const [at, row] of rows.entries()) {
    const plain = oneLine(row).replace(/^(?:> ?)+/, "");
    const previous = lines.at(-1);
    if (/^\|[-:| ]+$/.test(plain) && previous) lines.pop();
    if (/^={3,}$/.test(plain) && previous && rows[at - 1]?.trim() && !previous.listed) previous.heading = true;
    if (RULE.test(plain) || /^(?:\|[-:| ]+|```\w*)$/.test(plain)) continue;
    const line = readLine(plain, (/^[ \t\u00a0]*/.exec(row)?.[0] ?? "").replaceAll("\t", "    ").length);
    if (line.text === "") {
      // "Step 2" on a line of its own numbers the next.
      awaitingText ||= line.listed;
      continue;
    }
    if (CLUTTER.test(line.text)) continue;
    lines.push({ ...line, listed: line.listed || awaitingText });
    awaitingText = false;
  }
  return lines;
}

function readLine(plain: string, indent: number): Line {
  const hashes = /^#{1,6}(?: |(?=[^#\s]+(?: [^#]*)?$))/.exec(plain)?.[0] ?? "";
  const bold = /^(\*\*|__)[^*_]{1,60}(?<![.!])\1:?$/.test(plain);
  const body = withoutMarkdown(hashes ? plain.slice(hashes.length).replace(/ #{1,6}$/, "") : plain);
  const unbulleted = body.replace(BULLET, "");
  const text = /^[-*+]$/.test(unbulleted) ? "" : unbulleted.replace(NUMBER, "");
  const listed = text !== body;
  return { text, listed, indent, heading: (hashes !== "" || bold) && !(listed && /[.!]$/.test(text)) };
}

function withoutMarkdown(text: string): string {
  const words = text
    .replace(/!\[[^[\]]*\]\([^()]*\)|!\[\[[^[\]]*\]\]/g, "")
    .replace(/\[([^[\]]*)\]\([^()]*\)|\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g, "$1$2")
    .replace(/<(https?:[^<>\s]*)>/g, "$1")
    .replace(/<\/?(?:a|b|i|u|p|em|strong|br|img|span|div|sub|sup|center)(?:\s[^<>]*|\/)?>/gi, " ")
    .replace(/\*\*\*?|__|`/g, "")
    .replace(/(?<![\p{L}\d\\])([*_])(?=\S)([^*_]*[^*_ ])\1(?![\p{L}\d])/gu, "$2")
    .replace(/\\([*_#.()[\]-])|\\$/g, "$1");
  return oneLine(decodeHTMLStrict(words.startsWith("|") ? words.replaceAll("|", " ") : words));
}
