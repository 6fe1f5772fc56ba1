import { accounting } from "../certainty.ts";
import { type Call, call, oneOf, perhaps, say, unsure } from "../meaning.ts";
import { isOver, isUnderWay, type SceneStep } from "../scene.ts";
import { aboutStep, latest, likeliest, matchesFor, ownFirst } from "../steps/find-step.ts";
import { anyOf, without } from "../words/patterns.ts";
import { namingStems } from "../words/vocabulary.ts";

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
const AROUND_RUIN = anyOf("was, were, again, (?:have|need|going) to, will, whole, lot, batch, bottom, bit, slightly");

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
    return /dropped|knocked/.test(text)
      ? undefined
      : say("That has not been started, so there is nothing to plan again.");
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
  "thermometer, probe, probed, temp, temperature, internal, degrees?, reads?, reading, \\d+ ?[cf], celsius, centigrade, fahrenheit, (?:is|are) (?:only |now )?(?:at|up to)(?= \\d), (?<!we |there )(?:is|are) (?:only |now )?(?=\\d{2,3}(?: in the|$))\\d+",
);
const AROUND_A_READING = anyOf(
  "was, says, saying, shows?, showing, meat, bird, joint, stuck, inside, middle, centre, center, core, thickest, thigh, breast, bone, only, about, hit, reached, so far, currently, [cf]",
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
  const isGuessed =
    /\d \D+ \d/.test(text) || (!scale && isFahrenheit && units === "metric") || (probed.length === 0 && !isNamed);
  return isGuessed ? unsure(meaning) : meaning;
});
