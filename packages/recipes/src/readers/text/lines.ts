import { decodeHTMLStrict } from "entities/decode";
import { oneLine } from "../draft.ts";

/** A line of typed text, without its Markdown. */
export interface Line {
  text: string;
  /** It had a bullet or a number. */
  listed: boolean;
  indent: number;
  /** It is marked as a heading: with `#`, underlined, or all in bold. */
  heading: boolean;
  /** Of a heading, how many `#` it has. */
  level?: number;
  /** The number that it had. */
  number?: number;
  /** A blank line or a rule stands above it. That is weak evidence, as pasting adds and loses them. */
  apart?: boolean;
  /** It was parted from its neighbours at a comma. */
  parted?: boolean;
  /** What it is known to be, from the form of the whole text. */
  known?: "furniture" | "chatter" | "title" | "about" | "list" | "method";
}

export function plainLine(text: string, more: Partial<Line> = {}): Line {
  return { text, listed: false, indent: 0, heading: false, ...more };
}

const BULLET =
  /^(?:[-*+–—](?: |(?=[\p{L}\d¼-¾]))|[•◦▪▫■□▢☐☑✓✔●○‣⁃·∙►▶➤→\uf0b7\uf0a7]\ufe0f? ?|o (?=\d))(?:\[[ x]?\] ?)?|^\[[ x]?\] ?/iu;
/** Emoji before a line's words are ornament. */
const PICTURES = /^(?:(?![©®▪▫☑✔▶])\p{Extended_Pictographic}\ufe0f? ?){1,2}(?=[\p{L}\d¼-¾])/u;
const NUMBER =
  /^(?:(?:step|schritt|étape|paso|stap) ?\d{1,3}(?![\d/])(?: of \d{1,3})? ?[-–—.:)]? ?|\(?\d{1,3}(?:\.[)-]|[.):]|-(?= \p{L}))(?: |$|(?=\p{L}))|\d{1,2}\ufe0f?\u20e3 ?|\(?[a-z]\) )/iu;
const RULE = /^(?:[-=_*~] ?){3,}$/;

/** The lines that say something. */
export function readLines(text: string): Line[] {
  const lines: Line[] = [];
  const rows = text.replace(/<!--[^<>]*-->/g, "").split(/\r\n?|\n/);
  /** "Step 2" on a line of its own numbers the next. */
  let mark: Line | undefined;
  let apart = false;
  for (const [at, row] of rows.entries()) {
    const plain = oneLine(row).replace(/^(?:> ?)+/, "");
    const previous = lines.at(-1);
    if (/^\|[-:| ]+$/.test(plain) && previous) lines.pop();
    if (/^={3,}$/.test(plain) && previous && rows[at - 1]?.trim() && !previous.listed) {
      Object.assign(previous, { heading: true, level: 1 });
    }
    const isRule = RULE.test(plain) || /^(?:\|[-:| ]+|```\w*)$/.test(plain);
    const indent = (/^[ \t\u00a0]*/.exec(row)?.[0] ?? "").replaceAll("\t", "    ").length;
    const line = readLine(isRule ? "" : plain, indent);
    if (line.text === "") {
      if (line.listed) mark = line;
      else apart = true;
      continue;
    }
    lines.push({ ...line, listed: line.listed || mark !== undefined, number: line.number ?? mark?.number, apart });
    [mark, apart] = [undefined, false];
  }
  // Where most lines stand apart, it says nothing.
  const isSpaced = lines.filter((line) => line.apart).length > lines.length * 0.7;
  return isSpaced ? lines.map((line) => ({ ...line, apart: false })) : lines;
}

function readLine(plain: string, indent: number): Line {
  const hashes = /^#{1,6}(?: |(?=[^#\s]+(?: [^#]*)?$))/.exec(plain)?.[0] ?? "";
  // Chat programs make bold with one star.
  const bold = /^(\*\*|__|\*(?=\p{Lu}))[^*_]{1,60}(?<![.!])\1:?$/u.test(plain);
  const body = withoutMarkdown(hashes ? plain.slice(hashes.length).replace(/ #{1,6}$/, "") : plain);
  const unbulleted = body
    .replace(PICTURES, "")
    .replace(BULLET, "")
    .replace(/^[▢☐] ?/, "");
  const text = /^[-*+]$/.test(unbulleted) ? "" : unbulleted.replace(NUMBER, "");
  const listed = text !== body.replace(PICTURES, "");
  const number = Number(/\d+/.exec(unbulleted.slice(0, unbulleted.length - text.length))?.[0]) || undefined;
  const heading = (hashes !== "" || bold) && !(listed && /[.!]$/.test(text));
  return { text, listed, indent, heading, level: hashes.trim().length || undefined, number };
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
