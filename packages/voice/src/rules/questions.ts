import { askFor, call, type Rule, say } from "../meaning.ts";
import { isOver, isUnderWay } from "../scene.ts";
import { likeliest, matchesFor } from "../steps/find-step.ts";
import { bareName, ingredientAmong } from "../words/foods.ts";
import { anyOf, either, groupsIn, without } from "../words/patterns.ts";
import { namingStems } from "../words/vocabulary.ts";
import { MENTIONS_LIST } from "./shopping.ts";
import { timersNamed } from "./timers.ts";

const EXAMPLES = [
  "what's next",
  "start the rice",
  "the onions are done",
  "five more minutes on the rice",
  "pause",
  "I'm back",
  "we lost a burner",
  "dinner at half seven",
  "how much stock",
  "set a timer",
  "add eggs to the list",
  "undo",
];
const STORE = "(?:in|at) (?:the |our |my )?(?:pantry|cupboards?|fridge|freezer|house|home|stock|larder|kitchen)";
const HAVE_WE = either(`
  do (?:we|i) (?:still )?have(?! to), have (?:we|i)(?: still)?(?: got|(?= any)), (?:is|are) there(?: still)?,
  (?:are we|am i) (?:out of|(?:running )?low on), (?:if|whether) (?:(?:we|i) have(?: got)?|there (?:is|are)),
  how are we (?:doing )?(?:for|on), ^(?:we )?got(?= any), (?:pantry|cupboard|fridge) for
`);
const IN_THE_HOUSE = [
  "\\bhow (?:much|many) (?<name>.+?) (?:do (?:we|i) (?:still )?have(?! to)|have (?:we|i)|(?:is|are) (?:there|left)|(?:we|i) have(?! to))",
  `\\bhow (?:much|many) (?<name>.+?) (?:is |are )?${STORE}`,
  `\\b${HAVE_WE} (?<name>.+?)(?: left)?(?: ${STORE}| in)?$`,
  `^(?:any|is|are) (?<name>.+?)(?: left)? ${STORE}`,
  "^any (?<name>.+) left$",
].map((source) => new RegExp(source));
const READ_OUT = anyOf(`
  what, ^(?:let me (?:hear|see)|read|show|tell|give|list|go through|run through),
  ^check (?:the|my) (?:shopping|grocery|list), ^(?:the |my )?(?:shopping|grocery) list$
`);
const HOW_LONG = anyOf(`
  how (?:much )?(?:long|longer), how (?:much|many) (?:more )?(?:time|minutes), time (?:is )?(?:left|remaining),
  (?:minutes|long) (?:left|to go), how (?:far|much is left), ^(?:\\w+ )?left on, when (?:is|are|will|does|do|should|can),
  what is (?:left )?on the .*timer, what is left on, check (?:on )?the .*timer, timer (?:at|say)
`);
const ABOUT_TIME = anyOf(`
  left, remaining, until, till, before, will, does, need, needs, take, done, ready, finished, timer, still, more,
  should, what, how, come, much
`);
const READING = anyOf(`
  ^read, how do i, what does (?:it|the step|the recipe) say, instructions, more details?, what do i need for
`);
const STATUS = anyOf(`
  what (?:is |comes )?(?:up )?(?:next|now), now what, ^(?:the )?next(?: step| 1| up| thing)?$, status, update,
  overview, state of play, up to date, lost track, run me through, the plan$, recap, progress, summary, rundown,
  briefing, where (?:are we|am i|were we|was i|we are|things), what (?:to do|i should|is going on|is left),
  catch me up, fill me in, up to speed, on (?:track|time|schedule), next (?:step|thing|job|task),
  (?:tell me|know) (?:what|when|where|how), (?:walk|talk) me through, what is happening,
  remind me (?:what|where|when), eta, i am (?:lost|free)
`);

export const helping: Rule = ({ text }) => {
  if (/^help(?: me)?$|\bwhat (?:can|do) (?:i say|you do)\b|^what do$/.test(text))
    return say(`Say things like: ${EXAMPLES.join("; ")}.`);
  return /\brepeat\b|\bsay (?:that|it) again\b|^(?:come again|pardon|what|again|what was that)$/.test(text)
    ? { kind: "repeat" }
    : undefined;
};

export const askingPace: Rule = ({ text, isQuestion }) =>
  isQuestion && /\bmy pace\b|\byou learn/.test(text) ? call("getPace") : undefined;

export const readingList: Rule = ({ text, isQuestion }) => {
  const isAsked = isQuestion || READ_OUT.test(text);
  const isOfList =
    MENTIONS_LIST.test(text) ||
    /\bwhat .*\b(?:to buy|from the (?:shops?|store|supermarket)|at the (?:shops?|store))/.test(text);
  return isAsked && isOfList ? call("listShopping") : undefined;
};

export const checkingPantry: Rule = ({ text, listed }) => {
  const plain = groupsIn(text, IN_THE_HOUSE)?.name;
  // Commas part several foods, but one may also stand before the name of whoever is asked.
  const name = plain?.includes(" and ") ? (groupsIn(listed, IN_THE_HOUSE)?.name ?? plain) : plain;
  if (!name || /\b(?:to do|time|long|minutes?|anything|something|timers?|steps?)\b/.test(name)) return undefined;
  return call("searchPantry", { q: bareName(name) });
};

export const askingTime: Rule = ({ text, isQuestion }, scene) => {
  const { dinner, timers, focus } = scene;
  const isAfterAStep = isQuestion && /^(?:is|are|has|have|how (?:is|are))\b|\b(?:done|ready|timer)$/.test(text);
  if (!HOW_LONG.test(text) && !isAfterAStep) return undefined;
  const words = without(text, /\b(?:far|along|how|when|long|longer|many|minutes|time|check|is|doing)\b/, ABOUT_TIME);
  const [named, namesake] = timersNamed(text, scene).timers;
  if (named) return namesake ? call("status") : { kind: "time_left", label: named.label };
  const isOfTheMeal = /\b(?:dinner|supper|lunch|eat|meal|food|everything|serve)\b/.test(text);
  const matches = dinner && !isOfTheMeal ? matchesFor(words, dinner) : [];
  const cooking = dinner && !isOfTheMeal ? matchesFor(words, dinner, (step) => isUnderWay(step) && !step.handsOn) : [];
  const [next] = likeliest(
    [...matches, ...cooking.filter(({ strange }) => strange.length === 0)],
    (step) => isUnderWay(step) && !step.handsOn,
    isUnderWay,
    (step) => !isOver(step),
    isOver,
  );
  if (next) return { kind: "time_left", step: next.id };
  if (/\bit\b/.test(text) && focus && !isOfTheMeal) return { kind: "time_left", step: focus };
  const [only, other] = timers;
  return only && !other && (!dinner || /\btimer\b/.test(text))
    ? { kind: "time_left", label: only.label }
    : call("status");
};

export const askingAmount: Rule = ({ text, said }, { dinner }) => {
  const rest =
    /\b(?:how (?:much|many)|(?:amount|quantity|measurement|measure) (?:of|for)|what (?:amount|quantity))\b(.*)/.exec(
      text,
    )?.[1] ??
    /^(?:what is the )?(.*) (?:amount|quantity)\b/.exec(text)?.[1] ??
    /^(?:is|was) (?:it|that) [\d.]+ \w+ of\b(.*)/.exec(text)?.[1];
  if (rest === undefined || /^ (?:more )?(?:time|longer|minutes|steps|is left|people)/.test(rest)) return undefined;
  const ingredient = ingredientAmong(
    (namingStems(rest.replace("again", "")).length > 0 ? rest : text).split(/ (?:for|in|into) the /)[0] ?? "",
    dinner,
  );
  if (!ingredient && rest === "") return askFor("food", "Of what?", said);
  return ingredient
    ? { kind: "amount", ingredient }
    : say(dinner ? "That is not among this dinner's ingredients." : "No dinner is being cooked.");
};

export const readingStep: Rule = (heard, { dinner, focus }) => {
  if (!dinner || !READING.test(heard.text)) return undefined;
  const matches = matchesFor(without(heard.text, READING), dinner);
  const steps =
    matches.length > 0
      ? likeliest(matches, (step) => !isOver(step), isOver)
      : dinner.steps.filter(({ id }) => id === (focus ?? dinner.next[0]));
  return steps[0] ? { kind: "read", step: steps[0].id } : undefined;
};

/** Any other wish to be told something gets the briefing, which changes nothing. */
export const wondering: Rule = ({ text }, { dinner }) =>
  dinner && /\b(?:what|when|where|how|which|tell me|show me|let me know)\b/.test(text) ? call("status") : undefined;

export const askingStatus: Rule = ({ text }) => (STATUS.test(text) ? call("status") : undefined);
