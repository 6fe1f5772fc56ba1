import { matchesFor } from "../find-step.ts";
import { askFor, call, type Meaning, type Rule, say } from "../meaning.ts";
import { isUnderWay } from "../scene.ts";
import { instantIn } from "../words/clock.ts";
import { lengthsIn } from "../words/numbers.ts";
import { anyOf, groupsIn, NEGATION, without } from "../words/patterns.ts";
import { stemsIn } from "../words/stems.ts";
import { namingStems } from "../words/vocabulary.ts";

const MEAL = "(?:dinner|supper|lunch|the meal|this meal|the food|food)";
const ABOUT_THE_MEAL =
  anyOf(`${MEAL}, eat, eating, serve, serving, sit down, table, guests?, everyone, everybody, everything, they, target, aim,
  make (?:it|that), (?:move|push|change|bring|put) (?:it|that|things|the time), running, delay, postpone, reschedule, ready (?:at|by|for), arriv\\w+, (?:home|here) (?:until|till|at|by)`);
const LATER = anyOf(
  "back, later, late, delay, delayed, postpone, behind, push, hold, stuck, extra(?= .*(?:dinner|supper|lunch|eat)), more(?= .*(?:dinner|supper|lunch|eat))",
);
const EARLIER = anyOf("forward, earlier, early, sooner, up");
const PEOPLE = "(?:people|persons?|guests?|mouths?|servings?|portions?|friends?|diners?|of us|of the guests|adults)";
const FEWER = anyOf(
  "fewer, less, cancell?ed, down (?!to)\\w+, dropped out, pulled out, bailed, short, not (?:be )?(?:coming|make it|come|eating|joining), minus",
);
const MORE = anyOf("more, extra, another, additional, plus, add, joining, bringing, staying, turned up, showed up");
const SERVED =
  anyOf(`served, (?:${MEAL}|everything|it) is (?:all |out )?on the table, (?:we|everyone) (?:are|is) (?:all )?(?:eating|sitting down|sat down)(?: now| to eat)?$,
  (?:dished|plated|dishing|plating|serving) (?:it |everything )?(?:up|now), ${MEAL} is (?:done|finished|over|up|ready), (?:done|finished) (?:cooking|with ${MEAL})$, time to eat, (?:have|has) sat down, tucking in, digging in, (?:grub|food) is up, let us eat$, have eaten`);
const ABANDONED =
  anyOf(`abandon\\w*, abort, (?:give|giving) up, call(?:ing)? (?:(?:it|${MEAL}|the whole \\w+) off|off ${MEAL}), ${MEAL} is (?:off|cancell?ed),
  (?:cancel|scrap|forget|ditch|bin|stop|quit) (?:about )?(?:${MEAL}|everything|it all|the lot|cooking$|the whole \\w+|(?:the|this) session|tonight), take ?away, take ?out$,
  order(?:ing)? (?:a )?(?:pizza|in|something|food), eating out, not eating this, not cooking (?:tonight|any ?more)`);
const DROPPING =
  anyOf(`drop, skip, skipping, dropping, forget, scrap, ditch, cancel, lose, remove, cut(?! up), bin, nix, axe, scratch, nobody wants, leave (?:out|off), leave(?= .* out$), without, get rid of,
  not (?:bother|bothering|making|doing|having|make|do|want|need|going to), no time for, ^no, never mind, (?:off|out of) the (?:menu|plan), give up on`);
const AROUND_A_DISH = anyOf(
  "take, menu, plan, tonight, today, altogether, entirely, after, any ?more, about, make, making, will, dish, dinner, meal, time, no, want",
);
const UNDOING =
  anyOf(`undo, revert, reverse that, take (?:that|it|the last \\w+) back, take back, scratch that, strike that, go back(?: (?:a|1)(?: step)?)?$, rewind, back that out, roll (?:that |it )?back,
  (?:cancel|ignore|disregard|forget) (?:that|what i|(?:the|my|that) last)(?! timer), did not mean, unmark, untick, unconfirm`);
const MISTAKE = anyOf(
  "mistake, by accident, accidentally, wrong (?:step|1|button|thing), that was wrong, spoke too soon",
);

export const undoing: Rule = ({ text }) =>
  UNDOING.test(text) && !/\bnot undo/.test(text) ? call("cook_undo") : undefined;

/** "By accident" also tells how a pan came to be off, so it is tried after the rest. */
export const regretting: Rule = ({ text }) => (MISTAKE.test(text) ? call("cook_undo") : undefined);

export const movingDinner: Rule = (heard, { dinner, now, timeZone }) => {
  const { text, said } = heard;
  if (
    !dinner ||
    !ABOUT_THE_MEAL.test(text) ||
    /^back\b(?! dinner)|\b(?:am|are) back\b|\bbe (?:right )?back\b|\bago\b|\btimer\b|\b(?:pause|on hold|(?<!put dinner )(?<!put it )off|oven)\b/.test(
      text,
    )
  )
    return undefined;
  const moveTo = (at: number): Meaning =>
    at < now
      ? say("That time has passed. Give me one to come.")
      : call("cook_change", { serveAt: new Date(at).toISOString() });
  // "From seven to half past seven", "at eight instead of seven"
  const wished = text
    .replace(/\b(?:back|forward|up|dinner|it)(?: by)? (?:15|20|30|45|10(?<=by 10))$/, "$& minutes")
    .replace(/\bfrom .*? (?=to |till )|\b(?:instead of|rather than|not(?= at| \d)) .*/, "");
  const instant = instantIn(
    wished.replace(
      /\b(?:make (?:it|that|dinner)|(?:aim|ready|table) for|dinner is) (\d+)(?= instead| tonight|$)/,
      (whole, hour) => (/make (?:it|that)/.test(whole) ? whole : `at ${hour}`),
    ),
    { now, timeZone, near: dinner.target },
  );
  if (instant) return moveTo(Date.parse(instant));
  const [length] = lengthsIn(wished);
  if (!length) {
    const isAsked =
      /^(?:let us )?(?:move|push|delay|postpone|change|bring)\b|\beat (?:later|earlier)/.test(text) && !/\d/.test(text);
    return isAsked ? askFor("To what time?", `${said} dinner at`) : undefined;
  }
  // "They need five more minutes" is about the carrots, if the carrots are named.
  if (!new RegExp(MEAL).test(text) && matchesFor(text, heard, dinner, isUnderWay).length > 0) return undefined;
  if (/\bin $/.test(length.before)) return moveTo(now + length.seconds * 1000);
  if (EARLIER.test(text)) return moveTo(dinner.target - length.seconds * 1000);
  return LATER.test(text) ? moveTo(dinner.target + length.seconds * 1000) : undefined;
};

export const changingServings: Rule = ({ text }, { dinner }) => {
  if (!dinner || lengthsIn(text).length > 0) return undefined;
  const change = (servings: number) => call("cook_change", { servings });
  const total = groupsIn(text, [
    new RegExp(
      `\\b(?:(?<!room )for|serves?|feed|feeding|(?:we|there) (?:are|will (?:only |now )?be|is)(?: going to be)?(?: now| only)?|make (?:it|that)(?= \\d+ ${PEOPLE})|(?:up|down|servings|scale it|scale) to|(?:party|total) of|head ?count is(?: now)?) (?<count>\\d+)\\b(?![:.]| (?:more|extra|fewer|less|additional|days?|weeks?|short|down|burners?|\\d))`,
    ),
    /\b(?<count>\d+) (?:of us(?! (?:is|are|can) not)|in total|in all|altogether|(?:are )?eating|servings|portions)\b/,
  ]);
  if (total) return change(Number(total.count));
  if (/\bdouble (?:it|the recipe|everything|the servings)/.test(text)) return change(dinner.servings * 2);
  if (/\bhalve (?:it|the recipe|everything|the servings)/.test(text)) return change(Math.ceil(dinner.servings / 2));
  const party = new RegExp(
    `\\b(?:${PEOPLE}|someone|places?|plates?|coming|joining|staying for|for ${MEAL}|cancell?ed|bailed|not (?:make it|come)|dropped out|pulled out)\\b`,
  );
  if (!party.test(text)) return undefined;
  const count = Number(/\b\d+\b/.exec(text)?.[0] ?? (/\b(?:an?|another|someone) /.test(text) ? 1 : 0));
  if (count === 0)
    return /\b(?:more|fewer|extra) (?:people|guests)/.test(text)
      ? askFor("How many will you be in all?", "dinner for")
      : undefined;
  if (FEWER.test(text)) return change(dinner.servings - count);
  if (MORE.test(text)) return change(dinner.servings + count);
  return /\d/.test(text) ? change(count) : undefined;
};

export const ending: Rule = ({ text }, { dinner }) => {
  if (
    !dinner ||
    /\b(?:if|when|once|almost|nearly|soon|will be|maybe|might|not (?:(?:want|going) to )?(?:yet|give|cancel|abandon|order))\b/.test(
      text,
    )
  )
    return undefined;
  if (ABANDONED.test(text)) return call("cook_end", { outcome: "abandoned" });
  // One dish that "is served" does not end the dinner.
  const titles = stemsIn(dinner.dishes.map(({ title }) => title).join(" "));
  const namesADish =
    dinner.dishes.length > 1 && namingStems(without(text, new RegExp(MEAL))).some((word) => titles.has(word));
  return SERVED.test(text) && !NEGATION.test(text) && !namesADish ? call("cook_end", { outcome: "served" }) : undefined;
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
    if (dish && !other && !/^cut the \w+$|^no \w+ left/.test(part)) return call("cook_change", { dropDish: dish.id });
  }
  return undefined;
};

export const advancingClock: Rule = ({ text }, { dinner }) => {
  const [length] = lengthsIn(text);
  if (!dinner?.rehearsal || !length || !/\b(?:skip|jump|fast forward|advance|clock)\b/.test(text)) return undefined;
  return call("cook_advance_clock", { minutes: Math.ceil(length.seconds / 60) });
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
