import { askFor, call, type Rule, say } from "../meaning.ts";
import type { Scene } from "../scene.ts";
import { lengthsIn } from "../words/numbers.ts";
import { anyOf, without } from "../words/patterns.ts";
import { stem } from "../words/stems.ts";

type Timer = Scene["timers"][number];

const TIMER = anyOf(`
  timers?, alarm, countdown, count down, reminder, remind me, (?:ping|buzz|tell|alert|wake|call) me in,
  let me know (?:in|when(?= \\d)), (?:beep|ring|ping|buzz) in, on the clock, ^time
`);
const STOPPING = anyOf(`
  cancel, stop, delete, clear, kill, remove, dismiss, silence, end, off, forget, scrap, ditch, drop, rid, not need,
  no need, never mind, done with, finished with
`);
const ADDING = anyOf("more, extra, longer, extend, (?:add|put) .* (?:to|onto), snooze");
const AROUND_A_LABEL = anyOf(`
  set, start, make, create, put, add, give, need, want, get, have, like, would, i, me, us, up, new, another, an?,
  the, my, for, on, in, of, to, about, called, named, labell?ed, (?:call|name|label) it, it, and, going, from now,
  (?:is|are) up, check, now
`);

const stemsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .map(stem);

/** The timer all of whose label is in the words, the longest label first. */
export function timerNamed(text: string, timers: Timer[]): Timer | undefined {
  const said = stemsOf(text);
  return timers
    .toSorted((a, b) => b.label.length - a.label.length)
    .find(({ label }) => stemsOf(label).every((word) => said.includes(word)));
}

export const cancellingTimer: Rule = ({ text, said }, { timers }) => {
  const named = timerNamed(text, timers);
  if (!STOPPING.test(text) || /\b(?:went|gone|going|goes) off\b|\bnot (?:cancel|stop)/.test(text)) return undefined;
  if (!TIMER.test(text) && !(named && /\b(?:cancel|stop|dismiss)\b/.test(text))) return undefined;
  if (named) return call("cancelTimer", { label: named.label });
  if (/\b(?:is|are) (?:done|ready|finished|out)\b/.test(text)) return undefined;
  if (lengthsIn(text).length > 0 && /\b(?:set|start|remind)\b/.test(text)) return undefined;
  const [only, other] = timers;
  if (!only) return say("No timer of your own is running. A step's timer ends when you say that the step is done.");
  const isUnnamed = without(text, TIMER, STOPPING, AROUND_A_LABEL, /\b(?:that|this|turn|switch|do|any ?more)\b/) === "";
  if (isUnnamed && !other) return call("cancelTimer", { label: only.label });
  return askFor(
    `Which timer? You have ${timers
      .slice(0, 5)
      .map(({ label }) => label)
      .join(", ")}.`,
    said,
  );
};

export const settingTimer: Rule = ({ text, said }) => {
  if (!TIMER.test(text) || ADDING.test(text) || /\bnot\b/.test(text)) return undefined;
  const [length] = lengthsIn(text.replace(/\b(timer(?: for)? \d+)$/, "$1 minutes"));
  if (!length)
    return /^(?:(?:set|start|i need|new) (?:an? (?:\w+ )?)?)?timer\b(?! for the .* (?:is|has|went))|^remind me later/.test(
      text,
    )
      ? askFor("For how long?", `${said} for`)
      : undefined;
  const { seconds, before, after } = length;
  const plain = seconds % 60 === 0 ? `${seconds / 60} minute` : `${seconds} second`;
  return call("setTimer", { label: without(`${before} ${after}`, TIMER, AROUND_A_LABEL) || plain, seconds });
};
