import { call, type Rule } from "../meaning.ts";
import { instantIn } from "../words/clock.ts";
import { lengthsIn } from "../words/numbers.ts";
import { anyOf, NEGATION, without } from "../words/patterns.ts";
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
const DROPPING = anyOf(`
  drop, skip, skipping, dropping, forget, scrap, ditch, cancel, lose, remove, cut(?! up), bin, nix, axe, scratch,
  nobody wants, leave (?:out|off), leave(?= .* out$), without, get rid of,
  not (?:bother|bothering|making|doing|having|make|do|want|need|going to), no time for, ^no, never mind,
  (?:off|out of) the (?:menu|plan), give up on
`);
const AROUND_A_DISH = anyOf(`
  take, menu, plan, tonight, today, altogether, entirely, after, any ?more, about, make, making, will, dish, dinner,
  meal, time, no, want
`);
const UNDOING = anyOf(`
  undo, revert, reverse that, take (?:that|it|the last \\w+) back, take back, scratch that, strike that,
  go back(?: (?:a|1)(?: step)?)?$, rewind, back that out, roll (?:that |it )?back,
  (?:cancel|ignore|disregard|forget) (?:that|what i|(?:the|my|that) last)(?! timer), did not mean, unmark, untick,
  unconfirm
`);
const MISTAKE = anyOf(
  "mistake, by accident, accidentally, wrong (?:step|1|button|thing), that was wrong, spoke too soon",
);

export const undoing: Rule = ({ text }) => (UNDOING.test(text) && !/\bnot undo/.test(text) ? call("undo") : undefined);

/** "By accident" also tells how a pan came to be off, so it is tried after the rest. */
export const regretting: Rule = ({ text }) => (MISTAKE.test(text) ? call("undo") : undefined);

export const ending: Rule = ({ text }, { dinner }) => {
  if (!dinner || NOT_OVER.test(text)) return undefined;
  if (ABANDONED.test(text)) return call("end", { outcome: "abandoned" });
  // One dish that "is served" does not end the dinner.
  const titles = stemsIn(dinner.dishes.map(({ title }) => title).join(" "));
  const namesADish =
    dinner.dishes.length > 1 && namingStems(without(text, new RegExp(MEAL))).some((word) => titles.has(word));
  return SERVED.test(text) && !NEGATION.test(text) && !namesADish ? call("end", { outcome: "served" }) : undefined;
};

export const droppingDish: Rule = ({ text, listed }, { dinner }) => {
  if (!dinner || /\bnot (?:drop|skip|forget|cancel)|\byet\b/.test(text)) return undefined;
  for (const part of listed.split(", ").filter((each) => DROPPING.test(each))) {
    const said = namingStems(without(part, DROPPING, AROUND_A_DISH));
    const [dish, other] = dinner.dishes.filter(({ id, title }) => {
      const own = [...stemsIn(`${id} ${title}`)];
      // "No honey" is about an ingredient, and not about the honey roast carrots.
      const heads = [...stemsIn(id), [...stemsIn(title)].at(-1)];
      return said.every((word) => own.includes(word)) && said.some((word) => heads.slice(-2).includes(word));
    });
    if (dish && !other && !/^cut the \w+$|^no \w+ left/.test(part)) return call("change", { dropDish: dish.id });
  }
  return undefined;
};

export const advancingClock: Rule = ({ text }, { dinner }) => {
  const [length] = lengthsIn(text);
  if (!dinner?.rehearsal || !length || !/\b(?:skip|jump|fast forward|advance|clock)\b/.test(text)) return undefined;
  return call("advanceClock", { minutes: Math.ceil(length.seconds / 60) });
};

export const planning: Rule = ({ listed }, { dinner, now, timeZone }) => {
  const asked =
    /^(?:(?:let us|i want to|i would like to|we will|help me) )?(?<verb>cook|make|plan|rehearse) (?<rest>.+)/.exec(
      listed,
    )?.groups;
  // With a dinner on, "cook the rice" is about its rice.
  if (!asked?.rest || (dinner && (asked.verb === "cook" || asked.verb === "make"))) return undefined;
  const [dishes = "", ...tail] = asked.rest.split(
    /,? (?=for \d|for (?:dinner|supper|lunch|half|quarter)|at \d|at (?:half|a quarter|quarter|noon)|by \d|tomorrow|tonight)/,
  );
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
  };
};
