import { timingOf } from "./duration.ts";

const NOTE_NAMES =
  "notes?|tips?|hints?|storage|storing|to store|store|leftovers?|variations?|substitutions?|nutrition\\w*|to reheat|reheating|to freeze|freezing|freezer instructions|(make|do) (- )?ahead|n \\. b|contribut\\w+|source";
const NOTE_OPENING = new RegExp(`^(?:[*(] )*(?:\\S+ ){0,1}(?:${NOTE_NAMES})(?: \\S+){0,2} (?::|- )|^\\* (?!.*\\*)`);
const NOTE_HEADING = new RegExp(`^(?:\\S+ ){0,2}(?:${NOTE_NAMES})(?: (?:and \\S+|instructions|tips?))?(?: :)?$`);
const KEEPING =
  /^(\( )?(\S+ ){0,2}store\b|^(any |the |keep |freeze |refrigerate )*left(over| - over)|\bleftovers\b|\bkeep (\S+ ){0,2}in an? (cool|dark|airtight)|\b((will|can|should|may) (also )?(be )?(keep|kept|last|stored?|frozen|refrigerated|reheated)|keeps (well|for|in)|freezes (well|beaut\w+)|to reheat|stays? fresh|shelf life|best eaten)\b/;
const CHATTER =
  /\b(instagram|subscribe|newsletter|comments?|star rating|pinterest|facebook|affiliate|hashtag|calories|copyright|did you (make|try)|(tried|love|like) this recipe|recipe (by|from|courtesy))\b/;
const AHEAD =
  /\b(can|may|could) (\S+ ){0,3}(made|make|prepared?|done|do|assembled?|cooked|baked|mixed)\b.{0,60}\b(ahead|in advance|(day|night) before|beforehand)\b|\b(make|do) (- )?ahead\b|\b(the (day|night) before|(a|one|1) day (ahead|in advance|before))\b/;
const ADVICE =
  /^(\( |(if|or|alternatively|alternately|otherwise|do not|don't|dont|never|avoid|be (careful|sure not)|take care|feel free|there is no|no need|for (a|an) (\S+ ){0,2}(version|option|alternative)|for \S+er\b|(you|this|it|these|they) (can|could|may|might) also|you (could|may|might|don't|do not|won't|should not)|i (like|prefer|usually|often|used?|find))\b)/;
/** A wait that the author lets the cook skip. */
const OR_AT_ONCE = /^(chill|refrigerate|cover)\b.*\bor (serve|use|enjoy|eat)\b/;
const REMINDER =
  /^((be|make) sure to |remember to )?(stir|baste|turn|shake|toss|skim|check|rotate) ([^ ,;]+ ){0,5}(every (?!thing)|occasionally|from time to time|now and (then|again)|half ?(- )?way)(?!.*\b(until|for|then|and)\b)/;
const METHOD =
  /^(?:\S+ ){0,4}?(oven|stove ?top|stove|slow cooker|crock ?pot|instant pot|pressure cooker|air fryer|microwave|grill)(?: (?:method|instructions|directions|version|option))?(?: :)?$/;

/** "Serve at once, or freeze it": dinner is ready, and what follows is about keeping it. */
export function servesOrKeeps(text: string): boolean {
  return /^(serve|enjoy|eat|use) (\S+ ){0,3}(, )?or (?!with|at|as|over|on\b|cold|warm|hot|chilled)/.test(text);
}

/** "Tip:" and its like: the rest of the paragraph is a note. */
export function opensNote(text: string): boolean {
  return NOTE_OPENING.test(text);
}

export function headsNotes(heading: string): boolean {
  return NOTE_HEADING.test(heading);
}

/** The way of cooking that a heading such as "Slow cooker method" names. */
export function methodNamedBy(heading: string): string | undefined {
  return /^(pre|heat|prep)/.test(heading) ? undefined : METHOD.exec(heading)?.[1];
}

export function saysMakeAhead(text: string): boolean {
  return AHEAD.test(text);
}

/** About keeping the dish, or not about cooking at all. */
export function isNote(text: string, words: readonly string[]): boolean {
  const { seconds, limitSeconds = 0 } = timingOf(words);
  const mustWait = seconds !== undefined && /\b(at least|overnight|before|until)\b/.test(text) && seconds < 86_400;
  if (CHATTER.test(text) || (KEEPING.test(text) && !mustWait)) return true;
  if (/\b(can|may|could)\b/.test(text) && saysMakeAhead(text)) return true;
  const keepsForDays = limitSeconds >= 86_400 || ((seconds ?? 0) > 86_400 && /\b(airtight|keep|months?)\b/.test(text));
  return keepsForDays && (seconds === undefined || seconds > 86_400);
}

/** "Baste every half hour.": a reminder that belongs to the wait before it. */
export function isReminder(text: string): boolean {
  return REMINDER.test(text);
}

/** How to get it back from the fridge or freezer, which follows a note on keeping it. */
export function undoesKeeping(text: string): boolean {
  return /^(thaw|defrost|reheat|re - heat|rewarm)\b/.test(text);
}

/** A warning, a choice or another way. It stays with its step, and takes no time. */
export function isAdvice(text: string): boolean {
  return ADVICE.test(text) || OR_AT_ONCE.test(text);
}
