import { accounting } from "../certainty.ts";
import { askFor, type Call, call, oneOf, optionsOf, perhaps, type Rule } from "../meaning.ts";
import { isUnderWay, type Scene, type SceneStep, type Timer } from "../scene.ts";
import { aboutStep, hasItsFood, latest, matchesFor } from "../steps/find-step.ts";
import { lengthsIn } from "../words/numbers.ts";
import { anyOf, NEGATION, without } from "../words/patterns.ts";
import { namingStems } from "../words/vocabulary.ts";
import { isNoName, newTimer, timersNamed } from "./timers.ts";

/** Food that came out longer ago than this is not what "it" means. */
const JUST_DONE_MS = 15 * 60_000;
const BACK_IN = anyOf("back (?:in|on|into|under)(?! \\d)");
const MORE_TIME = anyOf(`
  more, another, extra, longer, further, additional, extend, add, give, giving, needs?, wants?, leave, leaving, keep,
  snooze, plus, tack, could (?:do with|use), let, put(?! .* (?:low|clock)), bump, push, ${BACK_IN.source}
`);
const LONGER = anyOf(`
  extend, snooze, longer, more time, extra time, few (?:more )?minutes, (?<=(?:needs?|give .*) )a (?:bit|little) more$,
  (?<=(?:put|putting|goes|going|gone|go|is|are) (?:\\w+ ){0,3})${BACK_IN.source}
`);
const UNDERDONE = anyOf(`
  not (?:quite |really |yet |even )?(?:done|ready|cooked|soft|tender|there|brown\\w*|golden|crispy?|thick|through|boiling|finished)(?: enough| through)?,
  still (?:a (?:bit|little) |too |pretty |quite )?(?:hard|firm|crunchy|raw|pink|pale|runny|watery|thin|cold|wet|chewy), under(?:done|cooked)
`);
const ABOUT_TIME = anyOf(`
  ${UNDERDONE.source}, was, were, time, timer, minutes?, seconds?, hours?, few, little, yet, still, (?:i|we) will, putting, bung, stick, pop,
  whack, say, about, or so, maybe, like, after all, really, middle, oven, grill, under, heat, again, i (?:think|reckon), so
`);
/** "Another five" is minutes. */
const BARE_FIGURE =
  /\b(another|extra|give (?:it|them|that|those|the \w+(?: \w+)?)|needs?|add|back (?:in|on)(?: the \w+| it goes| they go)? for) (\d+)(?: more)?(?= on\b| for\b| to the\b|$)|\b(\d+) more(?= on\b| for\b|$)/;

const wasCooked = (step: SceneStep): boolean => step.status === "done" && (!step.handsOn || step.heatedBy !== null);

/** The finished steps that the words would put back on the heat. None, if they fit one that is under way as well. */
function goingBack(words: string, isBack: boolean, { dinner, now }: Scene): { steps: SceneStep[]; isClear: boolean } {
  const isJustDone = (step: SceneStep): boolean => wasCooked(step) && now - (step.endsAt ?? 0) < JUST_DONE_MS;
  const matches = dinner ? matchesFor(words, dinner, (step) => isUnderWay(step) || wasCooked(step)) : [];
  const unnamed = isBack && namingStems(words).length <= 1 ? (dinner?.steps.filter(isJustDone) ?? []) : [];
  const fitting = matches.length > 0 ? matches.map(({ step }) => step) : unnamed;
  const steps = fitting.some(isUnderWay) ? [] : latest(fitting);
  const isPlain = isBack || matches.some((match) => hasItsFood(match, words));
  return { steps, isClear: steps.every((step) => isJustDone(step) && isPlain) };
}

/** More time for a step, for one that was called done too soon, or for a timer. */
export const extending = accounting([MORE_TIME, LONGER, UNDERDONE], ABOUT_TIME, (heard, scene) => {
  const { dinner, now } = scene;
  const text = heard.text.replace(BARE_FIGURE, "$1 $2$3 more minutes");
  const length = lengthsIn(text).findLast((each) => !/^ ago/.test(each.after) && isNoName(each));
  const isWished = length ? MORE_TIME.test(text) || UNDERDONE.test(text) : LONGER.test(text);
  if (!isWished && !UNDERDONE.test(text)) return undefined;
  const words = without(text, BACK_IN, ABOUT_TIME, MORE_TIME, /[\d.]+/);
  const back = goingBack(words, BACK_IN.test(text) || /\b(?:was|were) not\b/.test(text), scene);
  const howMuch = askFor("length", "How much longer?", `${heard.said}, another`);
  // "Not done" is no news of a step that is under way.
  if (!isWished) return back.steps.length > 0 ? howMuch : undefined;

  const seconds = length?.seconds ?? 0;
  const extend = ({ id }: SceneStep): Call => call("extendStep", { step: id, seconds });
  const lengthen = ({ label, deadline }: Timer): Call =>
    call("setTimer", { label, seconds: Math.max(0, Math.round((deadline - now) / 1000)) + seconds });
  const namesAStep = dinner !== undefined && matchesFor(words, dinner, isUnderWay).length > 0;
  const isRival = (step: SceneStep): boolean => back.steps.length === 0 || namesAStep || step.status === "due";
  const running = aboutStep(words, scene, (step) => isUnderWay(step) && isRival(step), extend);
  const ofSteps = [...back.steps.map(extend), ...optionsOf(running)];
  const saysTimer = /\btimer\b/.test(text);
  const named = timersNamed(`${words} ${/\bthe [\d.]+ \w+ timer/.exec(text) ?? ""}`, scene).timers;
  const unnamed = scene.timers.filter(({ deadline }) => deadline <= now || ofSteps.length === 0 || saysTimer);
  const timers = named.length > 0 || namingStems(words).length > 0 ? named : unnamed;
  const isOfTimer = ofSteps.length === 0 || (named.length > 0 && (saysTimer || !namesAStep));
  const options = [...(isOfTimer ? [] : ofSteps), ...timers.map(lengthen)];
  if (options.length > 0 && !length) return howMuch;
  // "It has five more minutes" may only read the timer out, and "twenty minutes from now" may be all that is left.
  const isWish = !/\b(?:has|had|got|from now)\b/.test(text.replace(/\b(?:has|had|got) (?:not|to|gone)\b/g, ""));
  return (isWish && (isOfTimer || (back.isClear && running?.kind !== "either")) ? oneOf : perhaps)(options);
});

/** A length of time with no word to say what for may be more for the pan that it names, or a timer. */
export const timing: Rule = (heard, scene) => {
  const { text } = heard;
  const [length, other] = lengthsIn(text);
  if (
    !length ||
    other ||
    NEGATION.test(text) ||
    /\b(?:ago|says?|is|are|was|were|took|takes?|been|left|in \d|done|ready|off)\b/.test(text)
  )
    return undefined;
  const words = `${length.before} ${length.after}`;
  if (namingStems(words).length > 2) return undefined;
  const more = aboutStep(words, scene, isUnderWay, ({ id }) =>
    call("extendStep", { step: id, seconds: length.seconds }),
  );
  return perhaps([...optionsOf(more).slice(0, 3), newTimer(words, length.seconds)]);
};
