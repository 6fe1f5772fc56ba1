import { findFood, mentionsIn } from "@potwatch/food";
import { capitalised } from "@potwatch/words";
import { isChatter } from "./chat.ts";
import { factsOnLine } from "./facts.ts";
import { type Line, plainLine } from "./lines.ts";
import { partOfHeading } from "./parts.ts";
import type { Part } from "./vocabulary.ts";
import { beginsWithAmount, beginsWithVerb, isMeasured, tellsHow, wordCount } from "./wording.ts";

const TITLE_WORDS = 12;
const LONGEST_FOOD_WORDS = 4;
const SENTENCE_END =
  /(?<=[.!?]\)?)(?<!\b(?:tsps?|tbsps?|tbs|oz|lbs?|pkg|approx|ca|qt|pt|e\.g|i\.e|fl|med|lg)\.|[\d¼-¾] ?(?:c|t|gr?|ml)\.|(?:^|[.!:] )\d{1,2}\.) (?![^()]{0,80}\))/iu;
const SENTENCE_START = /^[^\p{Ll}]/u;
/** A word or two that may be a heading, with the mark after it. */
const LABEL = /(?:^|(?<=[.!?;,] )|(?<= )(?=\p{Lu}))(\p{L}+(?: \p{L}+)?(?: \([^()]{1,30}\))?)(?: ?: ?| [-–—] )/gu;
const BARE_LABEL =
  /(?<=^| )(Ingredients|INGREDIENTS|Method|METHOD|Directions|DIRECTIONS|Instructions|INSTRUCTIONS) (?=[^\p{Ll}:(–—])/gu;
const LEAD_IN =
  /^(?:(.{0,120}?)[,:]? ?(?:[-–—] )?(?:all |what )?\b(?:you(?:['’]?ll| will| just)? need(?: is| are)?|you(?:['’]?ll| will) want(?! to)|I use)\b:?|(?:take|get|grab)(?= )|([^:]{1,120}):|(.{1,120}?) [-–—](?= \d)) ?/i;
/** After a comma, these go on about the food before. */
const REMARK =
  /^(?:\(|\p{L}+ly\b|(?:\p{L}{3,}ed|beaten|cut|torn|ground|frozen|fresh|soft|cold|warm)(?:$| (?:and|or|in|into|to|for|with|on|at|if|\p{L}+(?:ly|wise))\b| ?\()|(?:to|for|or|plus|at|about|such|like|if|from|with|without|as|in|into|optional|room|more|not|any|I|see)\b|.* (?:removed|discarded|only|reserved|separated|trimmed|diced|chopped|sliced|minced)$)/iu;

/** Lays out on lines of their own what was typed in one: "Ingredients: …", or a whole recipe as a paragraph. */
export function unfolded(lines: Line[]): Line[] {
  const listed = lines.filter(
    ({ text }) => isMeasured(text) && text.length < 80 && itemsIn(text).filter(beginsWithAmount).length < 2,
  );
  if (listed.length >= 2) return lines.flatMap((line) => (line.known ? line : (underLabel(line) ?? line)));
  const isOneLine = lines.filter(({ text, known }) => !known && !isChatter(text)).length === 1;
  let under: Part | undefined;
  return lines.flatMap((line, at) => {
    under = partOfHeading(line.text) ?? under;
    // One bullet among others is one food, however many amounts it gives.
    if (under === "ingredients" && line.listed && (lines[at - 1]?.listed || lines[at + 1]?.listed))
      return underLabel(line) ?? line;
    if (line.known || line.heading || (line.text.length < 60 && factsOnLine(line.text).length > 0)) return line;
    let found = under === "method" || line.number !== undefined;
    const pieces = atLabels(line.text).flatMap((text) => {
      const labelled = underLabel(plainLine(text));
      const list = labelled || found ? undefined : aroundList(text);
      found ||= list !== undefined || partOfHeading(labelled?.[0]?.text ?? "") === "ingredients";
      return labelled ?? list ?? (isOneLine || text !== line.text ? titleAndProse(text) : [line]);
    });
    return pieces.length > 1 ? pieces : line;
  });
}

function atLabels(written: string): string[] {
  const text = written.replace(BARE_LABEL, "$1: ");
  const starts = [...text.matchAll(LABEL)].flatMap(({ 1: label = "", index }) => {
    const last = label.replace(/^\p{L}+ (?=\p{Lu})/u, "");
    return partOfHeading(label) ? [index] : partOfHeading(last) ? [index + label.length - last.length] : [];
  });
  return [0, ...starts].map((start, at) => text.slice(start, starts[at]).trim()).filter(Boolean);
}

/** "Ingredients: 2 eggs, salt" and "Method: 1. Mix. 2. Fry." */
function underLabel(line: Line): Line[] | undefined {
  const [, label = "", rest = ""] = /^(.{1,60}?)(?: ?: ?| [-–—] )(.+)$/.exec(line.text) ?? [];
  const part = partOfHeading(label);
  if ((part !== "ingredients" && part !== "method") || factsOnLine(line.text).length > 0) return undefined;
  // On a card, "Method: Stovetop" is a label.
  if (part === "method" && wordCount(rest) <= 3 && !/[.!]$|\d/.test(rest)) return undefined;
  const heading = { ...line, text: label, heading: true, listed: false };
  if (part === "method") return [heading, ...(/(?:^| )2[.)] /.test(rest) ? prose(rest) : [plainLine(rest)])];
  const sentences = sentencesIn(rest);
  const end = sentences.findIndex((sentence, at) => at > 0 && !isMeasured(sentence));
  const [list, after] = end < 0 ? [sentences, []] : [sentences.slice(0, end), sentences.slice(end)];
  return [
    heading,
    ...list.flatMap(itemsIn).map((item) => plainLine(item, { known: "list", parted: true })),
    ...prose(after.join(" ")),
  ];
}

/** A paragraph in which one sentence only lists foods. */
function aroundList(text: string): Line[] | undefined {
  const sentences = sentencesIn(text);
  for (const [at, sentence] of sentences.entries()) {
    const [leadIn = "", ...names] = (!isMeasured(sentence) && LEAD_IN.exec(sentence)) || [];
    const list = sentence.slice(leadIn.length);
    const items = itemsIn(list);
    const isList = items.filter(isMeasured).length >= (/need/.test(leadIn) ? 1 : 2) && items.length > 1;
    const opens = isMeasured(items[0] ?? "") || (wordCount(items[0] ?? "") <= 8 && !tellsHow(items[0] ?? ""));
    const name = names.find(Boolean)?.replace(/^(?:for|to make) (?:the |my |a )?/i, "");
    const isMethod = items
      .slice(0, items.findLastIndex(isMeasured))
      .some((item) => beginsWithVerb(item) && !findFood(item.split(" ").slice(0, 2).join(" ")));
    if (!isList || !opens || isMethod || (name && beginsWithVerb(name) && at > 0)) continue;
    // Without a full stop, the list runs on into the method.
    const order = items.findIndex(
      (item) => beginsWithVerb(item) && /^\S+ (?:the|it|all|everything|together|them)\b/i.test(item),
    );
    const foods = order > 1 ? items.slice(0, order) : items;
    const after = [items.slice(foods.length).join(", "), ...sentences.slice(at + 1)].join(" ").trim();
    return [
      ...titleAndProse(sentences.slice(0, at).join(" ")),
      ...(name ? [plainLine(capitalised(name))] : []),
      ...foods.map((item) => plainLine(item, { known: "list", parted: true })),
      ...prose(after),
    ];
  }
  return undefined;
}

function sentencesIn(text: string): string[] {
  // Where line ends were lost, a capital is all that shows the method's start: "300 ml milk Whisk the eggs".
  const parted = text.split(SENTENCE_END).flatMap((sentence) => {
    const order = isMeasured(sentence)
      ? [...sentence.matchAll(/(?<=[\p{Ll}).] )\p{Lu}\p{Ll}+ \p{Ll}+/gu)].find(
          ({ 0: words, index }) => beginsWithVerb(words) && !/, \d/.test(sentence.slice(index, index + 60)),
        )
      : undefined;
    return order ? [sentence.slice(0, order.index - 1), sentence.slice(order.index)] : sentence;
  });
  return parted.filter(Boolean);
}

function titleAndProse(text: string): Line[] {
  const sentences = sentencesIn(text);
  const at = sentences.findIndex((sentence) => !isChatter(sentence));
  const [, name = "", rest = ""] = /^(.+?)(?:: | [-–—] |\.?$)(.*)$/.exec(sentences[at] ?? "") ?? [];
  if (!name || wordCount(name) > TITLE_WORDS || (beginsWithVerb(name) && /\d| the /.test(name)) || isMeasured(name))
    return prose(text);
  return [
    ...sentences.slice(0, at).map((each) => plainLine(each)),
    plainLine(name),
    ...prose([rest, ...sentences.slice(at + 1)].join(" ").trim()),
  ];
}

/** A line for each order, with the remarks that follow it, or for each numbered step. */
function prose(text: string): Line[] {
  const steps = text.split(/(?:^|(?<=[.!)]) )(?:step )?\d{1,2}[.):] /i).filter(Boolean);
  if (steps.length > 1) return steps.map((step, at) => plainLine(step, { listed: true, number: at + 1 }));
  const lines: Line[] = [];
  let open: Line | undefined;
  for (const sentence of sentencesIn(text)) {
    const standsAlone = isChatter(sentence) || factsOnLine(sentence.replace(/\.$/, "")).length > 0;
    if (open && !standsAlone && !(beginsWithVerb(sentence) && SENTENCE_START.test(sentence)))
      open.text += ` ${sentence}`;
    else {
      const line = plainLine(sentence);
      lines.push(line);
      open = standsAlone ? undefined : line;
    }
  }
  return lines;
}

/** The items of "2 eggs, beaten, 100 g flour and salt". */
function itemsIn(sentence: string): string[] {
  const text = sentence.replace(/[.,;]$/, "");
  const marked = text.split(/(?:;| [•·▢|*]| -(?= \d)(?<!\d -)) (?![^()]{0,80}\))/);
  if (marked.length > 2 || (marked.length > 1 && !text.includes(",")))
    return marked.map((item) => item.replace(/^(?:and|[-•▢]) /i, ""));
  const pieces = text.split(/[,;] (?![^()]{0,80}\))/);
  const items: string[] = [];
  for (const piece of pieces.flatMap((each) => beforeAmounts(each, pieces.length < 3))) {
    const last = items.at(-1);
    const describesNext = last !== undefined && /\b(?:boneless|skinless|large|small|ripe|bone-in)$/i.test(last);
    items.push(
      last !== undefined && (REMARK.test(piece) || describesNext)
        ? `${items.pop()}, ${piece}`
        : piece.replace(/^(?:and|[-•▢]) /i, ""),
    );
  }
  return items;
}

/** "2 eggs and 100 g flour"; and, where commas are not used, "2 eggs 100 g flour". */
function beforeAmounts(text: string, unpunctuated: boolean): string[] {
  const pieces = text.split(/(?<=\p{L}{3}) (?:and|&) (?=[\d¼-¾]|(?:an?|some) (?!half))(?![^()]{0,80}\))/u);
  if (!unpunctuated) return pieces;
  const next =
    /(?<=[\p{L})])(?<!\b(?:or|to|about|of|plus|x|into|in|from|for|and|at|each|cups?|g|oz|tbsp|tsp|cans?)) (?=[\d¼-¾])(?![^()]{0,80}\))/iu;
  return pieces.flatMap((piece) => piece.split(next));
}

/** The foods that a method gives amounts for, where there is no list: "Whisk 2 eggs with 300 ml milk". */
export function foodsMeasuredIn(paragraph: string): string[] {
  return mentionsIn(paragraph).flatMap(({ start, end }) => {
    const phrase = /^(?: of)?(?: [\p{L}'’-]+){1,4}/u.exec(paragraph.slice(end, end + 100))?.[0] ?? "";
    const words = phrase
      .replace(/ (?:and|with|in|into|to|for|until|then|over|on|at|or|the|a)\b.*/i, "")
      .trim()
      .split(" ");
    for (let count = Math.min(words.length, LONGEST_FOOD_WORDS + 1); count > 0; count--) {
      const name = words.slice(0, count).join(" ");
      if (findFood(name.replace(/^of /, ""))) return [`${paragraph.slice(start, end)} ${name}`];
    }
    return [];
  });
}
