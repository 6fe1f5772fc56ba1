import { accounting } from "../certainty.ts";
import { call, optionsOf, perhaps, type Rule, unsure } from "../meaning.ts";
import { type Dinner, isUnderWay, type SceneStep } from "../scene.ts";
import { aboutStep, matchesFor } from "../steps/find-step.ts";
import { DONE } from "../steps/stage.ts";
import { clausesOf } from "../words/clauses.ts";
import { type Heard, hear } from "../words/hear.ts";
import { lengthsIn } from "../words/numbers.ts";
import { anyOf, either, without } from "../words/patterns.ts";

const ERRAND = either(`
  go(?! (?:in|on|with|ahead|for|without)), grab, leave(?! (?:it|them|the (?!kitchen|house|room))), run, dash, pop(?! the| it| them), nip,
  step, head, answer, take (?:a|this) (?:phone )?call, get the (?:door|phone), pick up, deal with, see to
`);
const LEAVING = anyOf(`
  pause, paused, pausing, on hold, hold everything, brb, be (?:right )?back,
  back in \\d+$, (?<=^|\\b(?:be|am|and) )back (?:in (?:\\d+|a )|soon|shortly)\\w*, time ?out, freeze (?:the plan|everything),
  be (?:away|gone), leave (?:it|things) for, a (?:\\w+ )?break,
  (?:have|need|got|going) to ${ERRAND},
  must (?:go|dash|run),
  (?:step|stepping|popping|nipping|heading|running|ducking) (?:out|away|off|outside|upstairs|next door|to),
  (?<=am )going (?:out|outside|upstairs), leaving the (?:kitchen|house|room), i am (?:leaving|off)$, door ?bell,
  at the door, phone is (?:ringing|going), that is the (?:phone|door), ^give me (?:a (?:sec|second|moment)|\\d+ minutes?)$,
  (?:baby|kid|toddler) (?:is|woke|has), called away
`);
const NOT_LEAVING = anyOf(`
  (?:not|no need to|forgot to) pause, (?:was|got) (?:called )?(?:away|gone|out), (?:am|are) back, resume
`);
const WAITING = anyOf(`
  hold on, hang on, hold up, hold that, ^wait, ^stop$, stop (?:for|everything|the clock),
  (?:a|1) (?:moment|sec|second)
`);
/** The dog that got out and the guests who are here are not the cook. */
const I = "(?<=^|\\b(?:i|we|and) (?:have |had )?)";
const BACK = anyOf(`
  ${I}(?:am|are|got|came|come) back,
  ^back(?! that), ready to (?:go again|continue|cook), where (?:we|i) left off,
  keep cooking$, wandered off, back (?:now|again|home|in the kitchen|at the stove|to (?:it|cooking|work)), resume,
  resuming, unpause, carry on, carrying on, continue, keep going, pick (?:it |things )?(?:back )?up(?: where|$),
  ${I}(?:am|are) here, returned, ${I}(?:was|were|been|got) (?:called )?(?:away|gone|out|distracted),
  ${I}(?:stepped|popped|nipped) (?:out|away), had to (?:step|pop|go|leave), get going again
`);
const UNTOUCHED = anyOf(`
  (?:not|never|nobody|forgot to) (?:\\w+ )?(?:turn|switch|touch|change|lower)\\w*, unchanged, untouched, no changes?,
  nothing (?:has |was |is )?(?:changed|touched|turned), (?:the )?same, as (?:it|they) (?:was|were|is|are), as is,
  (?:left|kept|stayed|still)(?= (?:(?!off|low|down)\\w+ )*(?:on(?! (?:a |the )?low)|going|running|cooking|simmering|alone)\\b),
  (?:on|going|running|cooking|simmering|bubbling)(?= (?:away )?(?:the (?:whole|entire) time|throughout))
`);
const NOT_TURNED =
  /\b(?:not|never|nobody|forgot to|nothing \w+) (?:\w+ )?(?:(?:turn|switch).*? (?:off|down)|lower\w*|off)\b|\bmeant to .*? (?:off|down)\b/g;
const RELIT = anyOf("back (?:on|up), (?:on|up) again");
const LOWERED = anyOf(`
  lowered, reduced, dropped the heat, low, lower, (?:turned|turn|knocked|put|dialled|dialed)(?= .*\\bdown\\b), ^down
`);
const OFF = anyOf(`
  (?<!(?:not|wandered|call|left|kick|kicked|tick|check|cross|went|gone) )off, killed, cut the (?:heat|gas|power),
  (?:flame|gas|burner) (?:\\w+ ){0,3}(?:went|blew|has gone) out
`);
const ABOUT_HEAT = anyOf(`
  heat, turned, turn, switched, shut, left, leave, before, ago, minutes?, hours?, everything, things, burners, pans,
  stove, hob, gas, flame, while, when, since, about, around, whole, time, kitchen, still, stayed, kept, took, taken,
  not
`);

export const ALL_PANS = anyOf("everything, all(?! (?!turned|switched|lowered|un)\\w+ed), both, burners, pans");

const isOnHeat = (step: SceneStep): boolean => isUnderWay(step) && step.heatedBy !== null;

const AROUND_LEAVING = anyOf(`
  ${ERRAND}, someone, somebody, phone, door, cooking, everything, timers, minutes?, second, sec, moment, few, while, quick, quickly,
  crying, awake, need, kids?, baby, dog, loo, toilet, bathroom, shops?, upstairs, outside, will, hang, hold, take, taking, kitchen,
  give, laundry, washing, answer, call, knocking, woken, woke, school, neighbou?r, delivery, parcel, son, daughter, about, couple, things?, plan, dinner, let us
`);

export const pausing = accounting([LEAVING], AROUND_LEAVING, ({ text, said }, { dinner }) => {
  if (!LEAVING.test(text) || NOT_LEAVING.test(text)) return undefined;
  // "The doorbell, rice is half rinsed" is worth hearing again on coming back. A bare "pause" is not.
  const pause = call("pause", { note: text.split(" ").length > 4 ? said : undefined });
  // When one of several cooks leaves, the others may well carry on.
  if (!dinner || dinner.cooks === 1 || /\b(?:pause|we)\b/.test(text)) return pause;
  return perhaps([pause, call("change", { cooks: dinner.cooks - 1 })]);
});

/** "Hang on" and "stop" are said for many reasons, so they are tried last. */
export const waiting: Rule = ({ text }, { dinner }) =>
  dinner && WAITING.test(text) && text.split(" ").length <= 5 && !DONE.test(text)
    ? perhaps([call("pause")])
    : undefined;

/** Nothing, unless the words tell of one state of the heat and no other. */
function heatIn(text: string): "unchanged" | "lowered" | "off" | undefined {
  const done = text.replace(NOT_TURNED, "");
  const [isOff, isLowered] = [OFF.test(done), LOWERED.test(done)];
  if (RELIT.test(text) || (isOff && isLowered)) return undefined;
  if (UNTOUCHED.test(text)) return isOff || isLowered || /\bdown\b/.test(done) ? undefined : "unchanged";
  return isOff ? "off" : isLowered ? "lowered" : undefined;
}

function minutesIn(text: string, hasHeat: boolean): { minutesAgo?: number; awayMinutes?: number } {
  const found: ReturnType<typeof minutesIn> = {};
  for (const { seconds, before, after } of lengthsIn(text)) {
    const minutes = Math.max(1, Math.round(seconds / 60));
    const isOfHeat =
      (/^ (?:ago|back)/.test(after) && !/\bleft (?:about )?$/.test(before)) ||
      /\b(?:off|low|down) (?:the heat )?for (?:\w+ ){0,2}$/.test(before);
    if (hasHeat && isOfHeat) found.minutesAgo = minutes;
    else found.awayMinutes = minutes;
  }
  return found;
}

/** "The rice is off, the onions are still on" is two reports, and neither may be taken for both. */
function firstReport(heard: Heard, dinner: Dinner): Heard {
  const reports = clausesOf(heard)
    .flatMap(({ text }) => text.split(" and "))
    .filter(heatIn);
  if (new Set(reports.map(heatIn)).size <= 1) return heard;
  return hear(reports.find((report) => namesAPan(report, dinner)) ?? "");
}

const panWords = (text: string): string =>
  without(text, BACK, ABOUT_HEAT, /\b(?:burner|(?:simmer|cook|bubbl|boil|fry|roast|bak|sizzl)ing)\b/);

const namesAPan = (text: string, dinner: Dinner): boolean => matchesFor(panWords(text), dinner, isOnHeat).length > 0;

const AROUND_A_RETURN = anyOf(`
  ${ABOUT_HEAT.source}, ${UNTOUCHED.source}, oven, rings?, cooker, anything, nothing, again, sorry, like, maybe, so, but, bubbling, cooking, simmering,
  ticking, knocked, put, where, set, under, gone, running, alone, entire, would, any, was, were, throughout
`);

const reporting = (back: { awayMinutes?: number } | undefined): Rule =>
  accounting([BACK, UNTOUCHED, LOWERED, OFF], AROUND_A_RETURN, ({ text }, scene) => {
    const { dinner } = scene;
    if (!dinner) return undefined;
    const heat = heatIn(text);
    const { minutesAgo, awayMinutes = back?.awayMinutes } = minutesIn(text, heat !== undefined);
    if (!heat) return back && call("resume", { awayMinutes });
    const isTheOven = /\boven\b/.test(text) && !ALL_PANS.test(text);
    const isForAll = !namesAPan(text, dinner) && !isTheOven && (ALL_PANS.test(text) || back || dinner.paused);
    if (isForAll) return call("resume", { heat, minutesAgo, awayMinutes });
    const isMeant = (step: SceneStep): boolean => isOnHeat(step) && (!isTheOven || step.heatedBy === "oven");
    const meaning = aboutStep(panWords(text), scene, isMeant, ({ id }) => ({
      ...call("reportHeat", { step: id, heat, minutesAgo }),
      resume: back && { awayMinutes },
    }));
    if (!meaning) return undefined;
    if (back || dinner.paused) return meaning;
    // With nobody away, a pan that is taken off the heat is as likely to be done.
    const done = optionsOf(meaning).map(({ input }) => call("confirmStep", { step: input.step, minutesAgo }));
    return heat === "off"
      ? perhaps([...done, ...optionsOf(meaning)])
      : namesAPan(text, dinner)
        ? meaning
        : unsure(meaning);
  });

/** With `back`, the cook has come back, and the words need say nothing of the heat. */
export const returning =
  (back: { awayMinutes?: number } | undefined): Rule =>
  (heard, scene) =>
    scene.dinner && reporting(back)(firstReport(heard, scene.dinner), scene);

export const comingBack: Rule = (heard, scene) => (BACK.test(heard.text) ? returning({})(heard, scene) : undefined);

export const reportingHeat: Rule = (heard, scene) => {
  const { text } = heard;
  if (DONE.test(text) || /\b(?:will|should|if|do not|timer|tick|cross)\b/.test(text)) return undefined;
  // At the stove, "the rice is still cooking" only says that it is not done.
  const isAboutHeat =
    scene.dinner?.paused ||
    /\b(?:heat|turn|switch|lower|low|off|flame|gas|burner|touch|left|unchanged|reduced)/.test(text);
  return isAboutHeat ? returning(undefined)(heard, scene) : undefined;
};
