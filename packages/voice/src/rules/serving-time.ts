import { accounting } from "../certainty.ts";
import { askFor, call, type Meaning, say, unlessBoth, unsure } from "../meaning.ts";
import { matchesFor } from "../steps/find-step.ts";
import { instantIn } from "../words/clock.ts";
import { lengthsIn } from "../words/numbers.ts";
import { anyOf } from "../words/patterns.ts";
import { MEAL } from "../words/vocabulary.ts";

const ABOUT_THE_MEAL = anyOf(`
  ${MEAL}, eat, eating, serve, serving, sit down, table, guests?, everyone, everybody, everything, they, target, aim,
  make (?:it|that), (?:move|push|change|bring|put) (?:it|that|things|the time), running, delay, postpone, reschedule,
  ready (?:at|by|for), arriv\\w+, (?:home|here) (?:until|till|at|by)
`);
const LATER = anyOf(`
  back, later, late, delay, delayed, postpone, behind, push, hold, held up, stuck, extra(?= .*(?:dinner|supper|lunch|eat)),
  more(?= .*(?:dinner|supper|lunch|eat))
`);
const EARLIER = anyOf("forward, earlier, early, sooner, (?<!held )up");
const ABOUT_SOMETHING_ELSE = anyOf(`
  ^back(?! dinner), (?:am|are) back, be (?:right )?back, ago, timer, pause, on hold, oven,
  (?<!put dinner )(?<!put it )off
`);
const WITHOUT_A_TIME = anyOf("^(?:let us )?(?:move|push|delay|postpone|change|bring), eat (?:later|earlier)");

const CLOCK = anyOf("(?:half|quarter)(?: past| to)? \\d+, \\d+ past \\d+, o ?clock, \\d+:\\d+, noon, midday, midnight");
const AROUND_A_TIME = anyOf(`
  ${LATER.source}, ${EARLIER.source}, [ap]m, ish, minutes?, hours?, will, want, would like, need, make, change, bring, put, time,
  instead, rather than, not(?= at| \\d), until, till, about, around, tomorrow, today, tonight, evening, shift, say
`);

/** The wish with its unit said, and without the time that it replaces: "from seven", "instead of seven". */
function wishIn(text: string): string {
  return text
    .replace(/\b(?:back|forward|up|dinner|it)(?: by)? (?:15|20|30|45|10(?<=by 10))$/, "$& minutes")
    .replace(/\bfrom .*? (?=to |till )|\b(?:instead of|rather than|not(?= at| \d)) .*/, "")
    .replace(/\b(?:make dinner|(?:aim|ready|table) for|dinner is) (\d+)(?= instead| tonight|$)/, "at $1");
}

export const movingDinner = accounting(
  [ABOUT_THE_MEAL, CLOCK],
  AROUND_A_TIME,
  (heard, { dinner, now, style: { timeZone } }) => {
    const { text, said } = heard;
    if (!dinner || !ABOUT_THE_MEAL.test(text) || ABOUT_SOMETHING_ELSE.test(text)) return undefined;
    const moveTo = (at: number): Meaning =>
      at < now
        ? say("That time has passed. Give me one to come.")
        : call("change", { serveAt: new Date(at).toISOString() });
    const wish = wishIn(text);
    const instant = instantIn(wish, { now, timeZone, near: dinner.target });
    // When the guests come need not be when they eat.
    const isOfGuests = !new RegExp(`${MEAL}|\\b(?:eat|serv|push|move|make|sit|table|ready)`).test(text);
    const meant = (at: number): Meaning | undefined => (isOfGuests ? unsure(moveTo(at)) : moveTo(at));
    if (instant) return meant(Date.parse(instant));
    // "Make it eight" could be o'clock or people, and either guess would upset the whole plan.
    const bare = /\bmake (?:it|that) (\d+)$/.exec(text)?.[1];
    if (bare) return askFor("figure", `${bare} people, or ${bare} o'clock?`, `make it ${bare}`);
    const [length] = lengthsIn(wish);
    if (!length)
      return WITHOUT_A_TIME.test(text) && !/\d/.test(text)
        ? askFor("figure", "To what time?", `${said} dinner at`)
        : undefined;
    // "They need five more minutes" is about the carrots, if the carrots are named.
    if (!new RegExp(MEAL).test(text) && matchesFor(text, dinner).length > 0) return undefined;
    if (/\bin $/.test(length.before)) return meant(now + length.seconds * 1000);
    if (EARLIER.test(text)) return unlessBoth(text, [EARLIER, LATER], meant(dinner.target - length.seconds * 1000));
    return LATER.test(text) ? meant(dinner.target + length.seconds * 1000) : undefined;
  },
);
