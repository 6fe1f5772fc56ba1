import { oneLine } from "../draft.ts";
import { addFact, type Facts, splitFrontMatter } from "../text/facts.ts";

/** An ingredient, a piece of cookware or a timer. */
export interface Mark {
  kind: "ingredient" | "cookware" | "timer";
  name: string;
  /** What the step calls it, if that is not its name. */
  alias: string;
  quantity: string;
  unit: string;
  /** `{=1%tsp}`: the amount does not scale. */
  fixed: boolean;
  note: string;
  /** `?` optional, `&` met before, `@` another recipe, `-` hidden, `+` new. */
  modifiers: string;
}

export interface CooklangStep {
  section?: string;
  pieces: (string | Mark)[];
}

export interface Cooklang {
  facts: Facts;
  steps: CooklangStep[];
  notes: string[];
}

const KINDS = new Map<string, Mark["kind"]>([
  ["@", "ingredient"],
  ["#", "cookware"],
  ["~", "timer"],
]);

/** An escaped sign, or a mark with braces, or a mark of one word. Every part is bounded, so time is linear. */
const MARK =
  /\\(.)|([@#~])([@&?+-]{0,3})(?:\([~=\d]{1,4}\))?(?:(?! )((?:[^@#~{}\\]|\\.){0,120})\{([^{}]{0,80})\}|(\.{1,2}\/[^\s,;{}]{0,120}[^\s\p{P}]|[^\s\p{P}~]{1,80}))/uy;
const NOTE = /\(((?:[^()\\]|\\.|\([^()]{0,80}\)){0,300})\)/y;

/** Reads Cooklang's syntax. It refuses nothing: what is not a mark is text. */
export function parseCooklang(source: string): Cooklang {
  const { facts, body } = splitFrontMatter(source);
  const file: Cooklang = { facts, steps: [], notes: [] };
  let section: string | undefined;
  let block: string[] = [];
  const close = (): void => {
    const text = oneLine(block.join(" "));
    if (text.startsWith(">")) file.notes.push(unescaped(oneLine(block.map((row) => row.replace(/^>/, "")).join(" "))));
    else if (text) file.steps.push({ section, pieces: piecesOf(text) });
    block = [];
  };
  for (const whole of withoutBlockComments(body).split("\n")) {
    const row = oneLine(whole.replace(/(?<![\\-])--(?!-).*/, "")).replace(/(?<!\\)\\$/, "");
    const fact = /^>> ?([^:]+):(.*)/.exec(row);
    if (fact) addFact(facts, fact[1] ?? "", fact[2]?.trim());
    else if (row.startsWith("=")) {
      close();
      section = unescaped(row.replace(/^=+|={1,9}$/g, "").trim()) || undefined;
    } else if (whole.trim() === "") close();
    else if (row) {
      if (row.startsWith(">") && !block[0]?.startsWith(">")) close();
      block.push(row);
    }
  }
  close();
  return file;
}

function withoutBlockComments(text: string): string {
  const [first = "", ...rest] = text.split("-]");
  let kept = "";
  let piece = first;
  for (const next of rest) {
    const start = piece.search(/(?<!\\)\[-/);
    kept += start < 0 ? `${piece}-]` : piece.slice(0, start);
    piece = next;
  }
  return kept + piece;
}

function piecesOf(text: string): (string | Mark)[] {
  const pieces: (string | Mark)[] = [];
  const signs = /[\\@#~]/g;
  let from = 0;
  for (let sign = signs.exec(text); sign; sign = signs.exec(text)) {
    MARK.lastIndex = sign.index;
    const [, escaped, symbol = "", modifiers = "", phrase, amount = "", word] = MARK.exec(text) ?? [];
    const kind = KINDS.get(symbol);
    // "~5 minutes" means about five, and is no timer.
    if (!escaped && (!kind || (kind === "timer" && /^\d/.test(word ?? "")))) continue;
    pieces.push(text.slice(from, sign.index));
    from = MARK.lastIndex;
    if (escaped) pieces.push(escaped);
    if (kind) {
      NOTE.lastIndex = from;
      const gap = kind === "ingredient" && phrase !== undefined ? NOTE.exec(text) : null;
      from += gap?.[0].length ?? 0;
      const [name = "", alias = ""] = (phrase ?? word ?? "").split(/(?<!\\)\|/).map(unescaped);
      const [quantity = "", unit = ""] = amount.split("%").map((part) => part.trim());
      const plain = quantity.replace(/^= ?|\*$|\|.*/g, "").replace(/ ?\/ ?/, "/");
      const fixed = quantity.startsWith("=");
      pieces.push({ kind, name, alias, quantity: plain, unit, fixed, note: unescaped(gap?.[1] ?? ""), modifiers });
    }
    signs.lastIndex = from;
  }
  return [...pieces, text.slice(from)].filter((piece) => piece !== "");
}

function unescaped(text: string): string {
  return text.replace(/\\(.)/g, "$1").trim();
}
