import { accounting, isAtHand } from "../certainty.ts";
import { call, perhaps, type Rule, unsure } from "../meaning.ts";
import { isOver } from "../scene.ts";
import { matchesFor } from "../steps/find-step.ts";
import { instantIn } from "../words/clock.ts";
import { lengthsIn } from "../words/numbers.ts";
import { anyOf, without } from "../words/patterns.ts";
import { stemsIn } from "../words/stems.ts";
import { MEAL, namingStems } from "../words/vocabulary.ts";

const SERVED = anyOf(`
  served, (?:${MEAL}|everything|it) is (?:all |out )?on the table,
  (?:we|everyone) (?:are|is) (?:all )?(?:eating|sitting down|sat down)(?: now| to eat)?$,
  (?:dished|plated|dishing|plating|serving) (?:it |everything )?(?:up|now),
  ${MEAL} is (?:done|finished|over|up|ready), (?:done|finished) (?:cooking|with ${MEAL})$, time to eat,
  (?:have|has) sat down, tucking in, digging in, (?:grub|food) is up, let us eat$, have eaten
`);
const ABANDONED = anyOf(`
  abandon\\w*, abort, (?:give|giving) up, call(?:ing)? (?:(?:it|${MEAL}|the whole \\w+) off|off ${MEAL}),
  ${MEAL} is (?:off|cancell?ed),
  (?:cancel|scrap|forget|ditch|bin|stop|quit) (?:about )?(?:${MEAL}|everything|it all|the lot|cooking$|the whole \\w+|(?:the|this) session|tonight),
  take ?away, take ?out$, order(?:ing)? (?:a )?(?:pizza|in|something|food), eating out, not eating this,
  not cooking (?:tonight|any ?more)
`);
const NOT_OVER = anyOf(`
  if, when, once, almost, nearly, soon, will be, maybe, might,
  not (?:(?:want|going) to )?(?:yet|give|cancel|abandon|order)
`);
const ADVANCING = anyOf("skip, jump, fast forward, advance, clock");
const UNDOING = anyOf(`
  undo, revert, reverse that, take (?:that|it|(?:the|that) last \\w+) back, take back, scratch that, strike that,
  go back(?: (?:a|1)(?: step)?)?$, rewind, back that out, roll (?:that |it )?back,
  (?:cancel|ignore|disregard|forget) (?:that|what i|(?:the|my|that) last)(?! timer), did not mean, unmark, untick,
  unconfirm
`);
const MISTAKE = anyOf(
  "mistake, by accident, accidentally, wrong (?:step|1|button|thing), that was wrong, spoke too soon",
);

export const undoing = accounting(
  [UNDOING],
  anyOf(`${MISTAKE.source}, no, was, thing, change, said, tap, tapped, press, pressed, hit, click, clicked, action`),
  ({ text }) => (UNDOING.test(text) ? call("undo") : undefined),
);

/** "By accident" also tells how a pan came to be off, so it is tried after the rest. */
export const regretting: Rule = ({ text }) => (MISTAKE.test(text) ? perhaps([call("undo")]) : undefined);

export const ending = accounting(
  [SERVED, ABANDONED],
  anyOf(`${MEAL}, everything, everyone`),
  ({ text }, { dinner }) => {
    if (!dinner || NOT_OVER.test(text)) return undefined;
    if (ABANDONED.test(text)) return call("end", { outcome: "abandoned" });
    // One dish that "is served" does not end the dinner.
    const titles = stemsIn(dinner.dishes.map(({ title }) => title).join(" "));
    const namesADish =
      dinner.dishes.length > 1 && namingStems(without(text, new RegExp(MEAL))).some((word) => titles.has(word));
    if (!SERVED.test(text) || namesADish) return undefined;
    const served = call("end", { outcome: "served" });
    // "Dinner is ready" may call people to the table while the last things are still cooking.
    return /\bserved\b|on the table/.test(text) || dinner.steps.every(isOver) ? served : unsure(served);
  },
);

export const advancingClock = accounting([ADVANCING], anyOf("minutes?, hours?, forward"), ({ text }, { dinner }) => {
  const [length] = lengthsIn(text);
  if (!dinner?.rehearsal || !length || !ADVANCING.test(text)) return undefined;
  return call("advanceClock", { minutes: Math.ceil(length.seconds / 60) });
});

const PLANNING =
  /^(?:(?:let us|i want to|i would like to|(?:we|i) will|help me|i am going to) )?(?<verb>cook|make|plan|rehearse|do|have|(?:we are|i am) (?:having|making|cooking|doing|thinking(?: of)?)|i (?:fancy|feel like)(?: making| cooking)?) (?:(?:a )?(?:new )?(?:dinner|meal)(?:,| of| with) )?(?!it\b|that\b|sure\b|not\b|to\b)(?<rest>.+)/;

const OF_A_PLAN = anyOf(
  `${MEAL}, people, guests, half, quarter, past, noon, \\d*[ap]m, o ?clock, today, tomorrow, tonight, night, evening, ready, eat, eating`,
);

export const planning: Rule = ({ listed }, scene) => {
  const { dinner, now } = scene;
  const { timeZone } = scene.style;
  const words = listed
    .replace(/^(?:for )?(tonight|tomorrow),? (.+)/, "$2 $1")
    .replace(/ (?:too|as well)$| for (?:afters|pudding|dessert)|^.*, (?=let us (?:do|have))/g, "")
    .replace(/,? (?:there (?:is|are|will be) |for )?(?:the )?(\d+) of us\b/, " for $1");
  const asked = (PLANNING.exec(words) ?? /^(?<rest>[^\d]+ for \d+ (?:(?:people )?at|o ?clock for) .+)/.exec(words))
    ?.groups;
  if (!asked?.rest || /\b(?:once|when|after|if|later)\b/.test(asked.rest)) return undefined;
  const [dishes = "", ...tail] = asked.rest.split(
    /,? (?=for \d|for (?:dinner|supper|lunch|half|quarter)|at \d|at (?:half|a quarter|quarter|noon)|by \d|tomorrow|tonight)/,
  );
  const isOutright = asked.verb === "plan" || asked.verb === "rehearse";
  // With a dinner on, "cook the rice" is about its rice.
  const isOfDinner = dinner && matchesFor(dishes, dinner).some(({ strange }) => strange.length === 0);
  const isLoose = !isOutright && asked.verb !== "cook" && asked.verb !== "make";
  if ((isOfDinner && !isOutright) || (isLoose && dinner && tail.length === 0)) return undefined;
  const details = tail.join(" ");
  const servings = /\bfor (\d+)\b(?![:.]| ?[ap]m| o ?clock| \d)/.exec(details)?.[1];
  const evening =
    instantIn(/\btomorrow\b/.test(details) ? "tomorrow 6 pm" : "6 pm", { now, timeZone, near: now }) ?? "";
  const serveAt = instantIn(details, { now, timeZone, near: Date.parse(evening) });
  return {
    kind: "plan",
    dishes,
    servings: servings ? Number(servings) : undefined,
    serveAt,
    rehearsal: asked.verb === "rehearse",
    isClear:
      namingStems(without(details, OF_A_PLAN)).length === 0 &&
      (isOutright || (isLoose ? !dinner && serveAt !== undefined : serveAt !== undefined || !isAtHand(scene))),
  };
};
