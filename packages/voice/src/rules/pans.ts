import { accounting } from "../certainty.ts";
import { askFor, type Call, call, oneOf, optionsOf, perhaps, type Rule, say, unsure } from "../meaning.ts";
import { isOver, isUnderWay, type SceneStep, type Timer } from "../scene.ts";
import { aboutStep, hasItsFood, least, likeliest, matchesFor, ownFirst } from "../steps/find-step.ts";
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
  extend, snooze, longer, more time, extra time, few (?:more )?minutes, (?:needs?|give .*) a (?:bit|little) more$,
  (?:put|putting|goes|going|gone|go|is|are) (?:\\w+ ){0,3}${BACK_IN.source}
`);
const UNDERDONE = anyOf(`
  not (?:quite |really |yet |even )?(?:done|ready|cooked|soft|tender|there|brown\\w*|golden|crispy?|thick|through|boiling|finished)(?: enough| through)?,
  still (?:a (?:bit|little) |too |pretty |quite )?(?:hard|firm|crunchy|raw|pink|pale|runny|watery|thin|cold|wet|chewy), under(?:done|cooked)
`);
const ABOUT_TIME = anyOf(`
  ${UNDERDONE.source}, time, timer, minutes?, seconds?, hours?, few, little, yet, still, (?:i|we) will, putting, bung, stick, pop,
  whack, say, about, or so, maybe, like, after all, really, middle, oven, grill, under, heat, again, i (?:think|reckon), so
`);
const RUINED = anyOf(`
  burnt, burned, ruined, scorched, charred, blackened, (?:gone|went|turned|are|is) (?:\\w+ )?black, spoiled, spoilt,
  wrecked, destroyed, inedible, curdled, split, dropped(?! the heat| .*\\bin\\b), cremated, torched, nuked,
  killed(?! the (?:heat|gas)), murdered, frazzled, incinerated, caught(?! up), (?:is|are) toast,
  (?:threw|throw|throwing|chuck|chucked)(?= .*(?:out|away)), no good, oversalted, overdone, unusable, beyond repair,
  fell(?! apart), spilled, spilt, knocked, (?:dog|cat) (?:ate|got|stole), on the floor, in the (?:bin|trash), binned, charcoal, cinders?,
  crisp(?<=to a crisp), mush, write off, (?:messed|screwed|mucked)(?= .*up), botched, overcooked, boiled dry,
  gone wrong, disaster, beyond saving, redo, redoing, remake,
  (?:start|do|make|making|starting)(?= .*(?:again|over)(?! where)), from scratch
`);
/** Food that has caught, or is overdone, is often still eaten. */
const MAY_BE_SAVED = anyOf(
  "charred, caught, split, overdone, overcooked, spilled, spilt, knocked, dropped, fell, disaster, bit, slightly",
);
const MUST_BE_MADE_AGAIN = anyOf("again, over, redo, binned, bin, trash, ruined, floor, scratch");
const ONLY_NEARLY = anyOf("nearly, almost, (?:but|still) .*(?:fine|ok|okay), if, might, going to burn");
const AROUND_RUIN = anyOf("again, (?:have|need|going) to, will, whole, lot, batch, bottom, bit, slightly");

const wasCooked = (step: SceneStep): boolean => step.status === "done" && (!step.handsOn || step.heatedBy !== null);
const latest = (steps: SceneStep[]): SceneStep[] => least(steps, ({ endsAt = 0 }) => -endsAt);

/** More time for a step, for one that was called done too soon, or for a timer. */
export const extending = accounting([MORE_TIME, LONGER, UNDERDONE], ABOUT_TIME, (heard, scene) => {
  const { dinner, now } = scene;
  const text = heard.text.replace(
    /\b(another|extra|give .*|needs?|add|back (?:in|on)(?: the \w+)? for) (\d+)(?: more)?(?= on\b| for\b| to the\b|$)|\b(\d+) more(?= on\b| for\b|$)/,
    "$1 $2$3 more minutes",
  );
  const length = lengthsIn(text).findLast((each) => !/^ ago/.test(each.after) && isNoName(each));
  const isWished = length ? MORE_TIME.test(text) || UNDERDONE.test(text) : LONGER.test(text);
  if (!isWished && !UNDERDONE.test(text)) return undefined;
  const words = without(text, BACK_IN, ABOUT_TIME, MORE_TIME);
  const seconds = length?.seconds ?? 0;
  const extend = ({ id }: SceneStep): Call => call("extendStep", { step: id, seconds });
  const lengthen = ({ label, deadline }: Timer): Call =>
    call("setTimer", { label, seconds: Math.max(0, Math.round((deadline - now) / 1000)) + seconds });
  const { timers } = timersNamed(`${words.replace(/[\d.]+/g, "")} ${/\bthe [\d.]+ \w+ timer/.exec(text) ?? ""}`, scene);
  const isJustDone = (step: SceneStep): boolean => wasCooked(step) && now - (step.endsAt ?? 0) < JUST_DONE_MS;
  const matches = dinner ? matchesFor(words, dinner, (step) => isUnderWay(step) || wasCooked(step)) : [];
  const isBack = BACK_IN.test(text) || /\b(?:was|were) not\b/.test(text);
  const finished =
    matches.length > 0
      ? matches.map(({ step }) => step)
      : isBack && namingStems(words).length <= 1
        ? (dinner?.steps.filter(isJustDone) ?? [])
        : [];
  const reopened = finished.some(isUnderWay) ? [] : latest(finished);
  const running = aboutStep(
    words,
    scene,
    (step) => isUnderWay(step) && (reopened.length === 0 || matches.length > 0 || step.status === "due"),
    extend,
  );
  const isUnnamed = timers.length === 0 && matches.length === 0 && namingStems(words).length === 0;
  const rung = scene.timers.filter(
    ({ deadline }) => isUnnamed && (deadline <= now || (!running && reopened.length === 0) || /\btimer\b/.test(text)),
  );
  const ofSteps =
    timers.length > 0 && (matches.length === 0 || /\btimer\b/.test(text))
      ? []
      : [...reopened.map(extend), ...optionsOf(running)];
  const options = [...ofSteps, ...[...timers, ...rung].map(lengthen)];
  if (!isWished)
    return reopened.length > 0 ? askFor("length", "How much longer?", `${heard.said}, another`) : undefined;
  if (options.length === 0) return undefined;
  if (!length) return askFor("length", "How much longer?", `${heard.said}, another`);
  const isClear =
    running?.kind !== "either" &&
    reopened.every((step) => isJustDone(step) && (isBack || matches.some((match) => hasItsFood(match, words))));
  return (isClear || ofSteps.length === 0 ? oneOf : perhaps)(options);
});

export const ruining = accounting([RUINED], AROUND_RUIN, ({ text }, scene) => {
  const { dinner, question } = scene;
  if (!dinner || !RUINED.test(text) || ONLY_NEARLY.test(text)) return undefined;
  const words = without(text, RUINED, AROUND_RUIN);
  const matches = matchesFor(words, dinner);
  const redo = ({ id }: SceneStep): Call => call("redo", { step: id });
  if (matches.length === 0) {
    if (namingStems(words).length > 0) return undefined;
    return question?.about === "ranLong"
      ? call("redo", { step: question.step })
      : perhaps(dinner.steps.filter(isUnderWay).map(redo));
  }
  const found = likeliest(matches, isUnderWay, isOver);
  // Of one dish's finished steps the last holds all the others' food.
  const steps = found.every((step) => isOver(step) && step.dish === found[0]?.dish) ? latest(found).slice(-1) : found;
  if (steps.length === 0)
    return /dropped/.test(text) ? undefined : say("That has not been started, so there is nothing to plan again.");
  const isClear =
    (!MAY_BE_SAVED.test(text) || MUST_BE_MADE_AGAIN.test(text)) &&
    steps.every((step) => isUnderWay(step) || !matchesFor(words, dinner, isUnderWay).length) &&
    ownFirst(steps, scene).length === steps.length;
  return (isClear ? oneOf : perhaps)(steps.map(redo));
});

const READING =
  /\b(?<figure>\d{2,3}(?:\.\d)?)(?![\d:.]| (?:more|minute|second|hour|gram|ml|people))(?: degrees?)?(?: ?(?<scale>c|f|celsius|centigrade|fahrenheit)\b)?/;
const TARGET =
  /\b(?:(?:i )?want(?: it)?(?: at| to reach)?|aiming (?:for|at)|target(?: is| of)?|going for|(?:should|needs to) (?:reach|get to|be)) (?<figure>\d{2,3})\b/;
const PROBING = anyOf(
  "thermometer, probe, probed, temp, temperature, internal, degrees?, reads?, reading, \\d+ ?[cf], celsius, centigrade, fahrenheit, (?:is|are) (?:only |now )?(?:at|up to)(?= \\d)",
);
const AROUND_A_READING = anyOf(
  "says, saying, shows?, showing, meat, bird, joint, stuck, inside, middle, centre, center, core, thickest, thigh, breast, bone, only, about, hit, reached, so far, currently, [cf]",
);
/** No food that is still cooking is hotter, so a higher figure is in Fahrenheit. */
const MOST_CELSIUS = 105;

export const readingThermometer = accounting([PROBING, TARGET], AROUND_A_READING, (heard, scene) => {
  const text = without(heard.text, TARGET);
  const { figure, scale } = READING.exec(text)?.groups ?? {};
  if (
    !figure ||
    !PROBING.test(text) ||
    /\b(?:oven|oil|grill|fryer|check|checking|sure|outside|kitchen|dinner|until|needs?|should)\b/.test(text)
  )
    return undefined;
  const { units } = scene.style;
  const isFahrenheit = scale ? scale.startsWith("f") : units === "us" || Number(figure) > MOST_CELSIUS;
  const [celsius, targetCelsius] = [figure, TARGET.exec(heard.text)?.groups?.figure].map(
    (said) => said && (isFahrenheit ? Math.round((Number(said) - 32) / 0.18) / 10 : Number(said)),
  );
  const isCooking = (step: SceneStep): boolean => isUnderWay(step) && step.heatedBy !== null;
  const words = without(text, PROBING, AROUND_A_READING);
  const isNamed = scene.dinner !== undefined && matchesFor(words, scene.dinner).length > 0;
  const probed = isNamed ? [] : (scene.dinner?.steps.filter((step) => isCooking(step) && step.hasMeat) ?? []);
  const report = ({ id }: SceneStep): Call => call("reportTemperature", { step: id, celsius, targetCelsius });
  const meaning = oneOf(probed.map(report)) ?? aboutStep(words, scene, isCooking, report);
  if (!meaning) return say("Nothing of that name is cooking, so the reading is not noted.");
  const isGuessed = (!scale && isFahrenheit && units === "metric") || (probed.length === 0 && !isNamed);
  return isGuessed ? unsure(meaning) : meaning;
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
