import { findFood, parseIngredient } from "@potwatch/food";
import { columnsOf } from "./columns.ts";
import { leftOf, median, rightOf, sizeOf, type Word } from "./word.ts";

/** An ingredient, a heading or a paragraph, on one line however the page wrapped it. */
export interface Passage {
  text: string;
  unsure?: boolean;
  /** There is more space above it than between the lines of a list. */
  apart?: boolean;
}

interface Line extends Word {
  /** The width of its first word. */
  opening: number;
}

const AMOUNT = /^(?:[•·*-] )?[\d¼-¾⅐-⅞]/;
const BULLET = /^[•·▪*–-] /;
const STEP = /^(?:[Ss]tep )?\d{1,2}(?:[.):] | \p{Lu}\p{Ll}+ \p{Ll})/u;
const FACT = /^(?:serves|makes|yields?|prep|(?:cook|total)\w* time)\b/i;
const PAGE_NUMBER = /^(?:\d{1,3}|page \d+(?: of \d+)?)$/i;
const LEFT_OPEN =
  /(?:[,&/–-]|\([^)]*|\b(?:and|or|of|for|to|in|into|with|plus|the|an?|about|at|from|such as|\p{L}+ly))$/u;
const CARRIES_ON =
  /^(?:\(|(?:and|or|of|for|to|in|into|with|plus|at|from)\b|(?:\p{Ll}+ly )?\p{Ll}+ed(?:$|,| (?:and|into|in)\b))/u;

/** The text of a page, read column by column. */
export function passagesOf(words: Word[]): Passage[] {
  return columnsOf(words).flatMap((column) =>
    unwrapped(linesOf(column)).filter(
      ({ text }, at, all) => !(PAGE_NUMBER.test(text) && (at === 0 || at === all.length - 1)),
    ),
  );
}

/** Each word joins the line whose last word is level with it, so that a line may slope or bow. */
function linesOf(words: Word[]): Line[] {
  const rows: Word[][] = [];
  for (const word of words.toSorted((a, b) => a.left - b.left)) {
    const row = rows.find((each) => {
      const last = each.at(-1) ?? word;
      return Math.abs(last.baseline - word.baseline) < 0.55 * Math.max(last.size, word.size);
    });
    if (row) row.push(word);
    else rows.push([word]);
  }
  return rows.map(lineOf).sort((a, b) => a.baseline - b.baseline);
}

function lineOf(row: Word[]): Line {
  const size = sizeOf(row);
  const spaced = row.map(({ text, left }, at) =>
    left - (row[at - 1]?.right ?? left) > 0.1 * size ? ` ${text}` : text,
  );
  const text = spaced.join("").replace(/\s+/g, " ").trim();
  const [left, right] = [leftOf(row), rightOf(row)];
  const opening = ((right - left) * `${text} `.indexOf(" ")) / text.length;
  const baseline = row[0]?.baseline ?? 0;
  return { text, left, right, size, baseline, opening, unsure: row.some(({ unsure }) => unsure) };
}

function unwrapped(lines: Line[]): Passage[] {
  const pitches = lines.slice(1).map((line, at) => line.baseline - (lines[at]?.baseline ?? 0));
  const size = sizeOf(lines);
  const tight = Math.min(...pitches.filter((pitch) => pitch > 0.9 * size));
  const listPitch = median(
    pitches.filter((_, at) => AMOUNT.test(lines[at + 1]?.text ?? "") && !STEP.test(lines[at + 1]?.text ?? "")),
  );
  const right = rightOf(lines);
  const passages: Passage[] = [];
  let first = lines[0];
  for (const [at, line] of lines.entries()) {
    const [above, open, pitch = 0] = [lines[at - 1], passages.at(-1), pitches[at - 1]];
    const isClose = pitch < Math.min(tight + 0.3 * size, 2.2 * line.size);
    if (above && open && first && isClose) {
      const place = {
        isFull: right - above.right < 1.3 * line.opening + 1.5 * size,
        isIndented: line.left - first.left > 0.5 * size,
        isTighter: pitch < listPitch - 0.15 * size,
      };
      if (continues(open.text, line.text, place)) {
        open.text = joined(open.text, line.text);
        open.unsure ||= line.unsure;
        continue;
      }
    }
    first = line;
    passages.push({
      text: line.text,
      unsure: line.unsure,
      apart: !above || pitch > Math.max(tight, listPitch) + 0.3 * size,
    });
  }
  return passages;
}

/** `isFull`: the next word would not have fitted on the line above. */
function continues(
  above: string,
  text: string,
  place: Record<"isFull" | "isIndented" | "isTighter", boolean>,
): boolean {
  const { isFull, isIndented, isTighter } = place;
  const isEnded = /[.!?:]$/.test(above);
  if (BULLET.test(text) || (isEnded && (STEP.test(text) || FACT.test(text))) || /:$/.test(above)) return false;
  if (isIndented && (BULLET.test(above) || AMOUNT.test(above)) && !(AMOUNT.test(text) && !isFull)) return true;
  if (!isFull) return false;
  if (LEFT_OPEN.test(above)) return true;
  const isProse = STEP.test(above) || (!AMOUNT.test(above) && /^\p{Lu}/u.test(above) && above.split(" ").length > 4);
  if (isProse) return !(isEnded && (isIndented || AMOUNT.test(text)));
  return !AMOUNT.test(text) && (isTighter || isIndented || CARRIES_ON.test(text) || lacksFood(above, text));
}

/** "1 cup plain" wants the "flour" under it. */
function lacksFood(above: string, text: string): boolean {
  const foodOf = (line: string): unknown => findFood(parseIngredient(line).name);
  return AMOUNT.test(above) && /^\p{Ll}/u.test(text) && !foodOf(above) && !!foodOf(`${above} ${text}`);
}

/** A word that was broken at the margin is whole again, unless its hyphen is its own. */
function joined(above: string, below: string): string {
  if (!/[\p{L}\d]-$/u.test(above)) return `${above} ${below}`;
  const isOwn = /\b(?:all|extra|self|semi|medium|low|non|free|full|half|sun|stir|\d+)-$/i.test(above);
  return (isOwn || !/^\p{Ll}/u.test(below) ? above : above.slice(0, -1)) + below;
}
