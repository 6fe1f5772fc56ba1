import {
  askIfThatIsDone,
  askWhich,
  likeliest,
  matchesFor,
  preferring,
  preferringOwn,
  spoken,
  stepsMeant,
  withStep,
} from "../find-step.ts";
import { askFor, call, type Meaning, type Rule, say } from "../meaning.ts";
import { isOver, isReady, isUnderWay, type SceneStep } from "../scene.ts";
import { lengthsIn } from "../words/numbers.ts";
import { anyOf, NEGATION, without } from "../words/patterns.ts";
import { isPast, stem, wordsIn } from "../words/stems.ts";
import { namingStems } from "../words/vocabulary.ts";
import { isInDoubt, mentionsBeingDone, tellsOfBeginning } from "./confirming.ts";
import { settingTimer, timerNamed } from "./timers.ts";

const MORE_TIME = anyOf(`
  more, another, extra, longer, further, additional, extend, add, give, giving, needs?, wants?, leave, leaving, keep,
  snooze, plus, tack, could (?:do with|use), let, put(?! .* (?:low|clock)), bump, push
`);
const LONGER = anyOf(`
  extend, snooze, longer, more time, extra time, few (?:more )?minutes, (?:needs?|give .*) a (?:bit|little) more$
`);
const ABOUT_TIME = anyOf(`
  soft, hard, firm, crunchy, time, timer, minutes?, seconds?, hours?, few, little, not, done, ready, yet, still,
  cooked
`);
const RUINED = anyOf(`
  burnt, burned, ruined, scorched, charred, blackened, (?:gone|went|turned|are|is) (?:\\w+ )?black, spoiled, spoilt,
  wrecked, destroyed, inedible, curdled, split, dropped(?! the heat), cremated, torched, nuked,
  killed(?! the (?:heat|gas)), murdered, frazzled, incinerated, caught(?! up), (?:is|are) toast,
  (?:threw|throw|throwing|chuck|chucked)(?= .*(?:out|away)), no good, oversalted, overdone, unusable, beyond repair,
  fell, spilled, spilt, knocked, (?:dog|cat) (?:ate|got|stole), on the floor, in the bin, binned, charcoal, cinders?,
  crisp(?<=to a crisp), mush, write off, (?:messed|screwed|mucked)(?: \\w+)* up, botched, overcooked, boiled dry,
  gone wrong, disaster, beyond saving, redo, redoing, remake,
  (?:start|do|make|making|starting) .*(?:again|over)(?! where), from scratch
`);
const ONLY_NEARLY = anyOf(`
  (?:not|never|nearly|almost|slightly|bit|little) (?:\\w+ )?(?:burn|ruin|scorch|char|overcook|drop|split)\\w*,
  (?:but|still) .*(?:fine|ok|okay), if, might, maybe, not (?:redo|start)
`);
const STARTING = anyOf(`
  start, starting, started, begin, beginning, begun, began, kick(?:ing|ed)? off, under ?way, in progress,
  get(?:ting)?(?= .* going$), (?<=^\\w+ )time$, getting on with, (?:moving|move|cracking|crack|working) on, on to,
  onto, doing, i am on, (?:put|putting|popped|popping|got|stuck|tipped|tipping)(?= .*\\b(?:on|in|into)\\b),
  (?:is|are|gone|going|goes|go|went) (?:now )?(?:on|in|into), in (?:go|goes|with), on (?:go|goes), here goes, ^go$,
  ^on it$, let us (?:go|do)
`);
const AT_WORK =
  /^(?:now |i am |we are )*(?!eating|buying|looking|checking|tasting|smelling|waiting|\w*thing|dressing)\w+ing (?:\w+ )?the /;
const ABOUT_TO = anyOf("about to, going to, (?:am|we are) ready to, i will, we will, let us, time to");

const isWaiting = ({ status }: SceneStep): boolean => status === "waiting";

export const extending: Rule = (heard, { dinner, focus, timers, now }) => {
  const text = heard.text.replace(
    /\b(another|extra|give .*|needs?|add|back (?:in|on) for) (\d+)(?: more)?(?= on\b| for\b| to the\b|$)|\b(\d+) more(?= on\b| for\b|$)/,
    "$1 $2$3 more minutes",
  );
  const length = lengthsIn(text).findLast(({ after }) => !/^ ago/.test(after));
  if (
    !(length ? MORE_TIME.test(text) : LONGER.test(text)) ||
    /\b(?:not|no) (?:need|want|give|add|extend|longer|more)/.test(text)
  )
    return undefined;
  const words = without(text, MORE_TIME, ABOUT_TIME);
  const timer = timerNamed(words, timers);
  const askHowLong = askFor("How much longer?", `${heard.said}, another`);
  if (timer) {
    const left = Math.max(0, Math.round((timer.deadline - now) / 1000));
    return length ? call("setTimer", { label: timer.label, seconds: left + length.seconds }) : askHowLong;
  }
  if (!dinner) return undefined;
  const steps = stepsMeant(words, heard, dinner, focus, isUnderWay);
  if (steps.length === 0) {
    return matchesFor(words, heard, dinner).length > 0
      ? say("That is not under way, so there is no time to add to.")
      : undefined;
  }
  return length
    ? withStep(steps, heard, ({ id }) => call("extendStep", { step: id, seconds: length.seconds }))
    : askHowLong;
};

export const ruining: Rule = (heard, { dinner, question }) => {
  if (!dinner || !RUINED.test(heard.text) || ONLY_NEARLY.test(heard.text)) return undefined;
  const words = without(heard.text.replace(/\b(?:start|do|make|making|starting) (.*)(?:again|over)\b/, "$1"), RUINED);
  const matches = matchesFor(words, heard, dinner);
  const redo = ({ id }: SceneStep): Meaning => call("redo", { step: id });
  if (matches.length === 0) {
    if (namingStems(words).length > 0) return undefined;
    return question?.about === "ranLong"
      ? call("redo", { step: question.step })
      : askWhich(dinner.steps.filter(isUnderWay), heard);
  }
  const steps = likeliest(preferringOwn(matches), isUnderWay, isReady, isOver, isWaiting);
  // Of one dish's finished steps the last holds all the others' food.
  const isOneDish = steps.every((step) => isOver(step) && step.dish === steps[0]?.dish);
  return withStep(isOneDish ? steps.slice(-1) : steps, heard, redo);
};

export const starting: Rule = (heard, { dinner, focus }) => {
  const text = without(heard.text, ABOUT_TO);
  if (!dinner || NEGATION.test(text) || isInDoubt(text) || mentionsBeingDone(text)) return undefined;
  const words = without(text, /\btimer\b|(?<=start |begin )cooking$/, STARTING);
  const matches = matchesFor(words, heard, dinner);
  const doing = wordsIn(text).flatMap((word) =>
    /..ing$/.test(word) && !new RegExp(`the ${word}`).test(text) ? stem(word) : [],
  );
  const isAtWork =
    AT_WORK.test(text) && matches.some(({ step, own }) => own.length > 0 && (isReady(step) || isWaiting(step)));
  const isDoing = isAtWork || matches.some((match) => match.own.some((word) => doing.includes(word)));
  const isSaid = STARTING.test(heard.text) || (ABOUT_TO.test(heard.text) && matches.length > 0);
  const begun = matches.filter((match) => tellsOfBeginning(text, match));
  if (!isSaid && !isDoing && begun.length === 0) return undefined;
  const start = ({ id }: SceneStep) => call("startStep", { step: id });
  if (matches.length === 0) {
    if (namingStems(words).length > 0) return undefined;
    const ready = dinner.steps.filter(isReady);
    if (ready.length === 0) return say("Nothing is ready to start. Ask me what is next.");
    return withStep(preferring(focus, ready), heard, start);
  }
  // "Frying the onions" is half of "slice the onion" and half of "fry the vegetables".
  const open = matches.filter(({ step }) => !isOver(step));
  if (open.some(({ own }) => open.some(({ strange }) => own.some((word) => strange.includes(word))))) {
    return askWhich(
      open.map(({ step }) => step),
      heard,
    );
  }
  const steps = likeliest(
    matches.some(({ step }) => isReady(step)) ? matches : preferringOwn(matches),
    isReady,
    isUnderWay,
    isWaiting,
  );
  return steps.length === 0 ? say("That is done already.") : withStep(steps, heard, start);
};

/** A length of time with no word to say what for: more for the pan that it names, or else a timer. */
export const timing: Rule = (heard, scene) => {
  const [length, other] = lengthsIn(heard.text);
  if (
    !length ||
    other ||
    NEGATION.test(heard.text) ||
    /\b(?:ago|was|were|took|been|left|in \d|done|ready)\b/.test(heard.text)
  )
    return undefined;
  const words = `${length.before} ${length.after}`;
  if (scene.dinner && matchesFor(words, heard, scene.dinner).length > 0) {
    return extending({ ...heard, text: `another ${heard.text}` }, scene);
  }
  return namingStems(words).length <= 2 ? settingTimer({ ...heard, text: `timer ${heard.text}` }, scene) : undefined;
};

/** The last resort for words about a step: it is left as it is, or the cook is asked. */
export const mentioning: Rule = (heard, { dinner }) => {
  if (!dinner) return undefined;
  const { text } = heard;
  const [step, other] = likeliest(matchesFor(text, heard, dinner), isUnderWay, isReady);
  if (isInDoubt(text) && (step || mentionsBeingDone(text) || /\byet\b/.test(text))) {
    const more =
      step && !other && isUnderWay(step) ? ` If ${spoken(step)} needs longer, say how many more minutes.` : "";
    return say(`All right, nothing is marked as done.${more}`);
  }
  return step && !other && wordsIn(text).some((word) => isPast(word) && word !== "put")
    ? askIfThatIsDone(step)
    : undefined;
};
