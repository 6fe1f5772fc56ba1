import { askWhich, likeliest, matchesFor, spoken, stepsMeant, withStep } from "../find-step.ts";
import { askFor, call, type Rule, say } from "../meaning.ts";
import { isOver, isUnderWay, type SceneStep } from "../scene.ts";
import { lengthsIn } from "../words/numbers.ts";
import { anyOf, NEGATION, without } from "../words/patterns.ts";
import { isPast, stem, wordsIn } from "../words/stems.ts";
import { namingStems } from "../words/vocabulary.ts";
import { isInDoubt, mentionsBeingDone, tellsOfBeginning } from "./confirming.ts";
import { timerNamed } from "./timers.ts";

const MORE_TIME = anyOf(`more, another, extra, longer, further, additional, extend, add, give, giving, needs?, wants?, leave,
  leaving, keep, snooze, plus, tack, could (?:do with|use), let, put, bump`);
const LONGER = anyOf(`extend, snooze, longer, more time, extra time, few (?:more )?minutes, (?:needs?|give .*) a (?:bit|little) more$`);
const ABOUT_TIME = anyOf("time, timer, minutes?, seconds?, hours?, few, little, not, done, ready, yet, still, cooked");
const RUINED = anyOf(`burnt, burned, ruined, scorched, charred, blackened, (?:gone|went|turned|are|is) (?:\\w+ )?black, spoiled,
  spoilt, wrecked, destroyed, inedible, curdled, split, dropped, spilled, spilt, knocked, on the floor, in the bin, binned,
  charcoal, cinders?, crisp(?<=to a crisp), mush, write off, (?:messed|screwed|mucked)(?: \\w+)* up, botched, overcooked,
  boiled dry, gone wrong, disaster, beyond saving, redo, redoing, remake, (?:start|do|make|making|starting) .*(?:again|over), from scratch`);
const ONLY_NEARLY = anyOf(`(?:not|never|nearly|almost|slightly|bit|little) (?:\\w+ )?(?:burn|ruin|scorch|char|overcook|drop|split)\\w*,
  (?:but|still) .*(?:fine|ok|okay), if, might, maybe, not (?:redo|start)`);
const STARTING = anyOf(`start, starting, started, begin, beginning, begun, began, kick(?:ing|ed)? off, under ?way, getting on with,
  (?:moving|move|cracking|crack|working) on, on to, onto, doing, i am on, (?:put|putting|popped|popping|got|stuck|tipped|tipping)(?= .*\\b(?:on|in|into)\\b),
  (?:is|are|gone|going|goes|go|went) (?:now )?(?:on|in|into), in (?:go|goes|with), on (?:go|goes), here goes, ^go$, ^on it$, let us (?:go|do)`);
const ABOUT_TO = anyOf("about to, going to, ready to, i will, we will, let us, time to");

const isReady = ({ status }: SceneStep): boolean => status === "ready";
const isWaiting = ({ status }: SceneStep): boolean => status === "waiting";

export const extending: Rule = (heard, { dinner, focus, timers, now }) => {
  const text = heard.text.replace(/\b(another|extra|give .*|needs?) (\d+)(?: more)?(?= on\b| for\b|$)|\b(\d+) more(?= on\b| for\b|$)/, "$1 $2$3 more minutes");
  const length = lengthsIn(text).findLast(({ after }) => !/^ ago/.test(after));
  if (!(length ? MORE_TIME.test(text) : LONGER.test(text)) || /\b(?:not|no) (?:need|want|give|add|extend|longer|more)/.test(text)) return undefined;
  const words = without(text, MORE_TIME, ABOUT_TIME);
  const timer = timerNamed(words, timers);
  const askHowLong = askFor("How much longer?", `${heard.said}, another`);
  if (timer) {
    const left = Math.max(0, Math.round((timer.deadline - now) / 1000));
    return length ? call("timer_set", { label: timer.label, seconds: left + length.seconds }) : askHowLong;
  }
  if (!dinner) return undefined;
  const steps = stepsMeant(words, heard, dinner, focus, isUnderWay);
  if (steps.length === 0) return say("That is not under way, so there is no time to add to.");
  return length ? withStep(steps, heard, ({ id }) => call("cook_extend_step", { step: id, seconds: length.seconds })) : askHowLong;
};

export const ruining: Rule = (heard, { dinner }) => {
  if (!dinner || !RUINED.test(heard.text) || ONLY_NEARLY.test(heard.text)) return undefined;
  const words = without(heard.text.replace(/\b(?:start|do|make|making|starting) (.*)(?:again|over)\b/, "$1"), RUINED);
  const matches = matchesFor(words, heard, dinner);
  if (matches.length === 0) return namingStems(words).length > 0 ? undefined : askWhich(dinner.steps.filter(isUnderWay), heard);
  const own = matches.filter((match) => match.own.length > 0);
  const steps = likeliest(own.length > 0 ? own : matches, isUnderWay, isReady, isOver, isWaiting);
  // Of one dish's finished steps the last holds all the others' food.
  const isOneDish = steps.every((step) => isOver(step) && step.dish === steps[0]?.dish);
  return withStep(isOneDish ? steps.slice(-1) : steps, heard, ({ id }) => call("cook_redo", { step: id }));
};

export const starting: Rule = (heard, { dinner, focus }) => {
  const text = without(heard.text, ABOUT_TO);
  if (!dinner || NEGATION.test(text) || isInDoubt(text) || mentionsBeingDone(text)) return undefined;
  const words = without(text, STARTING, /\btimer\b/);
  const matches = matchesFor(words, heard, dinner);
  const doing = wordsIn(text).flatMap((word) => (/..ing$/.test(word) && !new RegExp(`the ${word}`).test(text) ? stem(word) : []));
  const isDoing = matches.some((match) => match.own.some((word) => doing.includes(word)) && !match.step.text.includes(text));
  const isSaid = STARTING.test(heard.text) || (ABOUT_TO.test(heard.text) && matches.length > 0);
  const begun = matches.filter((match) => tellsOfBeginning(text, match));
  if (!isSaid && !isDoing && begun.length === 0) return undefined;
  const start = ({ id }: SceneStep) => call("cook_start_step", { step: id });
  if (matches.length === 0) {
    if (namingStems(words).some((word) => word !== "cook")) return undefined;
    const ready = dinner.steps.filter(isReady);
    if (ready.length === 0) return say("Nothing is ready to start. Ask me what is next.");
    return withStep(ready.some(({ id }) => id === focus) ? ready.filter(({ id }) => id === focus) : ready, heard, start);
  }
  const own = matches.filter((match) => match.own.length > 0);
  const steps = likeliest(own.length > 0 && !matches.some(({ step }) => isReady(step)) ? own : matches, isReady, isUnderWay, isWaiting);
  return steps.length === 0 ? say("That is done already.") : withStep(steps, heard, start);
};

/** The last resort for words about a step: it is left as it is, or the cook is asked. */
export const mentioning: Rule = (heard, { dinner }) => {
  if (!dinner) return undefined;
  const { text } = heard;
  const [step, other] = likeliest(matchesFor(text, heard, dinner), isUnderWay, isReady);
  if (isInDoubt(text) && (step || mentionsBeingDone(text) || /\byet\b/.test(text))) {
    const more = step && !other && isUnderWay(step) ? ` If ${spoken(step)} needs longer, say how many more minutes.` : "";
    return say(`All right, nothing is marked as done.${more}`);
  }
  if (!step || other || !wordsIn(text).some(isPast)) return undefined;
  const question = { about: "step" as const, said: "done", options: [step.id] };
  return { kind: "ask", speech: `Is ${spoken(step)} done?`, question };
};
