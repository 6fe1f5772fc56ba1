import { timingOf } from "./duration.ts";
import { CHATTER, FOR_LONG, GOES_ON, KEEPING, LOOKS_IN, MADE_AHEAD, MUST_WAIT, REMINDER } from "./tables/asides.ts";

const DAY_SECONDS = 86_400;

/** About keeping the dish, or not about cooking at all. */
export function isNote(text: string, words: readonly string[]): boolean {
  const { seconds, limitSeconds = 0 } = timingOf(words);
  const mustWait = seconds !== undefined && MUST_WAIT.test(text) && seconds < DAY_SECONDS && !text.includes("leftover");
  if (CHATTER.test(text) || (KEEPING.test(text) && !mustWait)) return true;
  if (MADE_AHEAD.test(text) && words.some((word) => word === "can" || word === "may" || word === "could")) return true;
  const isForDays = (seconds ?? 0) > DAY_SECONDS;
  return isForDays
    ? limitSeconds >= DAY_SECONDS || FOR_LONG.test(text)
    : seconds === undefined && limitSeconds >= DAY_SECONDS;
}

/** Something to do during the wait before it, which takes no time of its own. */
export function isReminder(text: string): boolean {
  return (REMINDER.test(text) && !GOES_ON.test(text)) || LOOKS_IN.test(text);
}
