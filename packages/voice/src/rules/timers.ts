import { exactDuration } from "@potwatch/cooking";
import { accounting } from "../certainty.ts";
import { askFor, type Call, call, oneOf, optionsOf, perhaps, type Rule, say, unsure } from "../meaning.ts";
import { isUnderWay, type Scene, type Timer } from "../scene.ts";
import { aboutStep, least, matchesFor } from "../steps/find-step.ts";
import { DONE, TAKEN_OUT } from "../steps/stage.ts";
import { clausesOf } from "../words/clauses.ts";
import { NOT_SO } from "../words/doubt.ts";
import { hear } from "../words/hear.ts";
import { type Length, lengthsIn } from "../words/numbers.ts";
import { anyOf, without } from "../words/patterns.ts";
import { stem } from "../words/stems.ts";
import { namingStems } from "../words/vocabulary.ts";

const MOST_LABEL_WORDS = 4;
const TIMER = anyOf(`
  timers?, alarms?, countdown, count down, reminder, remind me, (?:ping|buzz|tell|alert|wake|call|shout|nudge) me in,
  let me know (?:in|when(?= \\d)), (?:beep|ring|ping|buzz|shout|nudge) in, on the clock, ^time
`);
const LENGTH = anyOf("[\\d.]+ (?:hour|minute|second)s?");
const STOPPING = anyOf(`
  cancel, stop, delete, clear, kill, remove, dismiss, silence, end, off, forget, scrap, ditch, drop, lose, rid, not need,
  no need, never mind, done with, finished with
`);
const SILENCE = anyOf(`
  stop, quiet, silence, hush, shush, shh+, shut (?:up|it), shut(?= .* up$), enough, mute, dismiss, (?:i|we) (?:heard|hear|know)(?: you)?, pipe down, got it,
  (?:turn|switch|shut)(?= .*\\boff\\b), ^(?:timer|alarm) off$
`);
const NOISE = anyOf(
  "ringing, beeping, beep, buzzing, noise, racket, alarms?, timers?, thing, make, turn, switch, shut",
);
const SHORTER = anyOf(
  "(?:take|knock|shave|cut)(?= .*\\d.* (?:off|from)\\b), shorten, reduce, subtract, (?:remove|minus)(?= \\d+ minutes), less, fewer",
);
const RESETTING = anyOf("reset, restart, change, make(?= the)");
const ADDING = anyOf(
  "more, extra, longer, extend, (?:add|put) .* (?:to|onto|on the .*timer), snooze, another \\d+ \\w+ (?:on|to)",
);
const AROUND_A_LABEL = anyOf(`
  set, start, make, create, put, add, give, need, want, get, have, like, would, i, me, us, up, new, another, second(?= timer), an?,
  the, my, for, on, in, of, to, about, called, named, labell?ed, (?:call|name|label) it, it, and, going, from now,
  (?:is|are) up, check, now, do, let
`);

const stemsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean)
    .map(stem);

/** A timer with no name has its length for a label. */
const lengthIn = (label: string): number | undefined => lengthsIn(hear(label).text)[0]?.seconds;

/** False of the length in "the 10 minute timer". */
export const isNoName = ({ after }: Length): boolean => !/^ (?:timer|1)\b/.test(after);

/** The timers that the words name, by label or by length, and the words that name none. */
export function timersNamed(words: string, { timers: all }: Scene): { timers: Timer[]; unknown: string[] } {
  const [length] = lengthsIn(words);
  const said = stemsOf(without(words, LENGTH));
  const telling = namingStems(without(words, LENGTH));
  const shared = ({ label }: Timer): number => stemsOf(label).filter((word) => said.includes(word)).length;
  const isNamed = ({ label }: Timer): boolean =>
    namingStems(without(hear(label).text, LENGTH)).some((word) => telling.includes(word));
  const isThatLong = ({ label }: Timer): boolean => length !== undefined && lengthIn(label) === length.seconds;
  const named = all.filter(isNamed);
  const timers = least(named.length > 0 ? named : all.filter(isThatLong), (timer) => -shared(timer));
  return { timers, unknown: telling.filter((word) => !timers.some(({ label }) => stemsOf(label).includes(word))) };
}

const labelIn = (words: string): string => without(words, TIMER, AROUND_A_LABEL);

/** It never resets one that has the same label. */
export function newTimer(words: string, seconds: number): Call {
  const label = labelIn(words).slice(0, 80) || exactDuration(seconds);
  return call("setTimer", { label, seconds, another: true });
}

/** "Stop" is for the ringing, and for nothing else while there is any. A timer that has rung has then done its job. */
export const silencing: Rule = ({ text }, scene) => {
  if (!scene.isRinging || !SILENCE.test(text) || NOT_SO.test(text)) return undefined;
  if (namingStems(without(text, SILENCE, NOISE, /\b(?:alright|already)\b/)).length > 0) return undefined;
  if (
    /\b(?:all (?:the |my )?|both )timers\b/.test(text) ||
    (/\b(?:turn|switch)/.test(text) && !NOISE.test(without(text, /turn|switch/)))
  )
    return undefined;
  return { kind: "quiet", labels: scene.timers.flatMap(({ label, deadline }) => (deadline <= scene.now ? label : [])) };
};

/** "The eggs are done", of eggs that have a timer and are no step. */
export const dismissing: Rule = ({ text }, scene) => {
  const words = without(text, DONE, TAKEN_OUT);
  const { timers, unknown } = timersNamed(words, scene);
  if (words === text || unknown.length > 0 || (scene.dinner && matchesFor(words, scene.dinner, isUnderWay).length > 0))
    return undefined;
  const options = timers.map(({ label }) => call("cancelTimer", { label }));
  return (timers.every(({ deadline }) => deadline <= scene.now) ? oneOf : perhaps)(options);
};

export const cancellingTimer = accounting(
  [STOPPING],
  anyOf(`${TIMER.source}, ${LENGTH.source}, turn, switch, any ?more, every`),
  ({ text }, scene) => {
    const { timers: all, dinner } = scene;
    const words = without(text, STOPPING, TIMER, /\b(?:turn|switch|any ?more|every)\b/);
    const { timers, unknown } = timersNamed(words, scene);
    if (!STOPPING.test(text) || /\b(?:went|gone|going|goes) off\b/.test(text) || SHORTER.test(text)) return undefined;
    if (!TIMER.test(text) && !(timers.length > 0 && /\b(?:cancel|stop|dismiss|rid|kill|delete|forget)\b/.test(text)))
      return undefined;
    const cancel = ({ label }: Timer): Call => call("cancelTimer", { label });
    if (timers.length > 0) return oneOf(timers.map(cancel));
    if (/\b(?:set|start|remind)\b|\b(?:is|are) (?:done|ready|finished|out)\b/.test(text)) return undefined;
    const ofSteps = aboutStep(
      words,
      scene,
      (step) => isUnderWay(step) && !step.handsOn,
      ({ id }) => call("confirmStep", { step: id }),
    );
    if (dinner && matchesFor(words, dinner, isUnderWay).length > 0 && ofSteps) return perhaps(optionsOf(ofSteps));
    if (all.length === 0)
      return say("No timer of your own is running. A step's timer ends when you say that the step is done.");
    const isUnnamed = unknown.length === 0 && lengthsIn(words).length === 0;
    if (isUnnamed && /\b(?:all|every|both)\b/.test(text))
      return { kind: "quiet", labels: all.map(({ label }) => label) };
    const [{ seconds = Number.POSITIVE_INFINITY } = {}] = lengthsIn(words);
    const possible = all.filter(({ deadline }) => deadline - scene.now <= seconds * 1000);
    return (isUnnamed && !/\btimers\b/.test(text) ? oneOf : perhaps)(
      (possible.length > 0 ? possible : all).map(cancel),
    );
  },
);

/** "Take 5 minutes off the bread timer", and "change it to 20 minutes". */
export const changingTimer = accounting(
  [SHORTER, RESETTING],
  anyOf(`${TIMER.source}, ${LENGTH.source}, instead`),
  ({ text }, scene) => {
    const isShorter = SHORTER.test(text);
    const length = lengthsIn(text.replace(/\b(?:to|by) \d+$|\b(?:take|knock) \d+(?= off)/, "$& minutes")).find(
      isNoName,
    );
    if (!isShorter && !RESETTING.test(text)) return undefined;
    const words = without(
      length ? `${length.before.replace(/\d+ $/, "")} ${length.after}` : text,
      SHORTER,
      RESETTING,
      TIMER,
    );
    const { timers, unknown } = timersNamed(words, scene);
    if (
      timers.length === 0 &&
      isShorter &&
      length &&
      scene.dinner &&
      matchesFor(words, scene.dinner, isUnderWay).length > 0
    )
      return say("A step's time cannot be shortened. Tell me when it is done.");
    const meant = timers.length > 0 ? timers : TIMER.test(text) && unknown.length === 0 ? scene.timers : [];
    if (meant.length === 0 || (!length && !/^res/.test(text))) return undefined;
    if (!length && !meant.every(({ label }) => lengthIn(label))) return askFor("length", "For how long?", `${text} to`);
    const options = meant.flatMap(({ label, deadline }) => {
      const left = Math.round((deadline - scene.now) / 1000);
      const seconds =
        isShorter && length && !/\bto $/.test(length.before)
          ? left - length.seconds
          : (length?.seconds ?? lengthIn(label) ?? 0);
      return seconds > 0 ? call("setTimer", { label, seconds }) : [];
    });
    return (
      (options.length === meant.length ? oneOf : perhaps)(options) ??
      say("It has less than that left, so nothing is changed.")
    );
  },
);

export const settingTimer = accounting([TIMER], anyOf(`${AROUND_A_LABEL.source}, ${LENGTH.source}`), (heard) => {
  const isOfTimer = (words: string): boolean =>
    TIMER.test(words) || /^(?:(?:call|name) it|for|[\d.]+ (?:minute|second|hour))/.test(words);
  const text = clausesOf(heard)
    .flatMap((clause) => (isOfTimer(clause.text) ? clause.text : []))
    .join(" ");
  const isAboutOne =
    /\b(?:says?|has|went|gone|left|was|ago)\b|\btimer (?:is|for the \w+ is)\b|^there\b|^time to\b/.test(text);
  if (
    !TIMER.test(text) ||
    isAboutOne ||
    [ADDING, SHORTER, RESETTING].some((words) => words.test(text)) ||
    STOPPING.test(text.split(TIMER)[0] ?? "")
  )
    return undefined;
  const [length, other] = lengthsIn(text.replace(/\b((?:timer(?: for)?|me in) \d+)(?= for| to|$)/, "$1 minutes"));
  if (length?.seconds === 0) return askFor("length", "For how long?", "set a timer for");
  if (!length) {
    const isAsked =
      /^(?:(?:set|start|i need|new|put) (?:(?:an?|the|another) (?:\w+ )?)?)?timer\b|^remind me later/.test(text);
    return isAsked ? askFor("length", "For how long?", `${heard.said} for`) : undefined;
  }
  const timer = newTimer(`${length.before} ${length.after}`, length.seconds);
  // A label stands in one place. Words on both sides of the length are a remark, and may say something else.
  const isScattered = [length.before, length.after].every((side) => namingStems(labelIn(side)).length > 0);
  const isOdd =
    isScattered ||
    NOT_SO.test(text) ||
    /\b(?:that|this) $/.test(length.before) ||
    other !== undefined ||
    /\d/.test(length.before) ||
    namingStems(String(timer.input.label)).length > MOST_LABEL_WORDS;
  return isOdd ||
    /\b(?:will|did|had|should)\b/.test(text) ||
    namingStems(without(/^(.*)\bset\b/.exec(text)?.[1] ?? "", AROUND_A_LABEL)).length > 0
    ? unsure(timer)
    : timer;
});
