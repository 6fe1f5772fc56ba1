import { matchesFor, stepsMeant, withStep } from "../find-step.ts";
import { call, type Meaning, type Rule, say } from "../meaning.ts";
import { type Dinner, isUnderWay, type SceneStep } from "../scene.ts";
import type { Heard } from "../words/hear.ts";
import { lengthsIn } from "../words/numbers.ts";
import { anyOf, either, without } from "../words/patterns.ts";
import { mentionsBeingDone } from "./confirming.ts";

const ERRAND = either(`
  go(?! (?:in|on|with)), leave(?! (?:it|them|the (?!kitchen|house|room))), run, dash, pop(?! the| it| them), nip,
  step, head, answer, take (?:a|this) (?:phone )?call, get the (?:door|phone), pick up, deal with, see to
`);
const LEAVING = anyOf(`
  pause, paused, pausing, on hold, hold everything, brb, be (?:right )?back,
  (?<!(?:them|it|s) )back (?:in (?:\\d+|a )|soon|shortly)\\w*, time ?out, freeze (?:the plan|everything),
  be (?:away|gone), leave (?:it|things) for, a (?:\\w+ )?break,
  (?:have|need|got|going) to ${ERRAND},
  must (?:go|dash|run),
  (?:step|stepping|popping|nipping|heading|running|ducking) (?:out|away|off|outside|upstairs|to),
  (?<=am )going (?:out|outside|upstairs), leaving the (?:kitchen|house|room), i am (?:leaving|off)$, door ?bell,
  at the door, phone is ringing, ^give me (?:a (?:sec|second|moment)|\\d+ minutes?)$,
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
  whole time,
  (?:left|kept|stayed|still) (?:(?!off|low|down)\\w+ )*(?:on(?! (?:a )?low)|going|running|cooking|simmering|alone)
`);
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

export const ALL_PANS = anyOf("everything, all, both, burners, pans");

const isOnHeat = (step: SceneStep): boolean => isUnderWay(step) && step.heatedBy !== null;

export const pausing: Rule = ({ text, said }) => {
  if (!LEAVING.test(text) || NOT_LEAVING.test(text)) return undefined;
  // "The doorbell, rice is half rinsed" is worth hearing again on coming back. A bare "pause" is not.
  return call("pause", { note: text.split(" ").length > 4 ? said : undefined });
};

/** "Hang on" also opens other sentences, so it is tried last. */
export const waiting: Rule = ({ text }) =>
  WAITING.test(text) && (/^ho|^ha/.test(text) || text.split(" ").length <= 5) && !mentionsBeingDone(text)
    ? call("pause")
    : undefined;

function heatIn(text: string): "unchanged" | "lowered" | "off" | undefined {
  if (
    UNTOUCHED.test(text) &&
    !/\b(?:turned|switched|was|been) (?:\w+ )*(?:off|down)\b/.test(text.replace(/\b(?:not|never|nothing was) \w+/, ""))
  )
    return "unchanged";
  if (OFF.test(text)) return "off";
  return LOWERED.test(text) ? "lowered" : undefined;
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
function firstReport(heard: Heard, dinner: Dinner): string {
  const reports = heard.listed.split(/, | but | and /).filter(heatIn);
  if (new Set(reports.map(heatIn)).size <= 1) return heard.text;
  return reports.find((report) => namesAPan(report, heard, dinner)) ?? "";
}

export function returning(
  heard: Heard,
  dinner: Dinner,
  focus: string | undefined,
  back: { awayMinutes?: number } | undefined,
): Meaning | undefined {
  const text = firstReport(heard, dinner);
  const heat = heatIn(text);
  const { minutesAgo, awayMinutes = back?.awayMinutes } = minutesIn(text, heat !== undefined);
  if (!heat) return back && call("resume", { awayMinutes });
  const isForAll = ALL_PANS.test(text) || ((back || dinner.paused) && !namesAPan(text, heard, dinner));
  if (isForAll) return call("resume", { heat, minutesAgo, awayMinutes });
  const pans = stepsMeant(panWords(text), heard, dinner, focus, isOnHeat);
  if (pans.length === 0) return dinner.steps.some(isOnHeat) ? undefined : say("Nothing that I know of is on the heat.");
  return withStep(pans, heard, ({ id }) => ({
    ...call("reportHeat", { step: id, heat, minutesAgo }),
    resume: back && { awayMinutes },
  }));
}

const panWords = (text: string): string => without(text, BACK, ABOUT_HEAT, /\b(?:simmering|cooking|burner)\b/);

function namesAPan(text: string, heard: Heard, dinner: Dinner): boolean {
  return matchesFor(panWords(text), heard, dinner, isOnHeat).length > 0;
}

export const comingBack: Rule = (heard, { dinner, focus }) =>
  dinner && BACK.test(heard.text) && !/\bnot (?:back|resume|continue)/.test(heard.text)
    ? returning(heard, dinner, focus, {})
    : undefined;

export const reportingHeat: Rule = (heard, { dinner, focus }) => {
  const { text } = heard;
  if (!dinner || mentionsBeingDone(text) || /\b(?:will|should|if|do not|timer)\b/.test(text)) return undefined;
  // At the stove, "the rice is still cooking" only says that it is not done.
  const isAboutHeat =
    dinner.paused || /\b(?:heat|turn|switch|lower|low|off|flame|gas|burner|touch|left|unchanged|reduced)/.test(text);
  return isAboutHeat ? returning(heard, dinner, focus, undefined) : undefined;
};
