import { answerTo } from "./answers.ts";
import { reasonToAsk } from "./certainty.ts";
import { orInPart } from "./in-part.ts";
import { bestMeaning, call, type Meaning, optionsOf, type Rule, say } from "./meaning.ts";
import { askWhich } from "./proposals.ts";
import { catchingUp } from "./rules/catch-up.ts";
import { advancingClock, ending, planning, regretting, undoing } from "./rules/dinner.ts";
import { droppingDish, makingAhead } from "./rules/dishes.ts";
import { changingServings } from "./rules/guests.ts";
import { finding, goingWithout, lacking, substituting } from "./rules/ingredients.ts";
import { comingBack, pausing, reportingHeat, waiting } from "./rules/interruptions.ts";
import { changingCooks, changingEquipment } from "./rules/kitchen.ts";
import { extending, timing } from "./rules/longer.ts";
import { settingPace } from "./rules/pace.ts";
import { readingThermometer, ruining } from "./rules/pans.ts";
import { changingPantry } from "./rules/pantry.ts";
import { mentioning, reportingProgress } from "./rules/progress.ts";
import * as questions from "./rules/questions.ts";
import { movingDinner } from "./rules/serving-time.ts";
import { changingList } from "./rules/shopping.ts";
import { cancellingTimer, changingTimer, dismissing, settingTimer, silencing } from "./rules/timers.ts";
import type { Scene } from "./scene.ts";
import { matchesFor } from "./steps/find-step.ts";
import { SUPPOSING } from "./words/doubt.ts";
import { type Heard, hear } from "./words/hear.ts";

export const MOST_CHARACTERS = 300;

/** These change nothing. */
const QUESTIONS: Rule[] = [
  questions.helping,
  questions.askingPace,
  questions.readingList,
  questions.checkingPantry,
  questions.askingAmount,
  questions.askingTime,
  questions.readingStep,
];

/** The first that is sure wins, so those with the most telling words come first. */
const STATEMENTS: Rule[] = [
  silencing,
  changingPantry,
  changingList,
  changingTimer,
  cancellingTimer,
  dismissing,
  undoing,
  advancingClock,
  settingTimer,
  settingPace,
  catchingUp,
  makingAhead,
  readingThermometer,
  changingEquipment,
  finding,
  substituting,
  goingWithout,
  changingCooks,
  movingDinner,
  changingServings,
  droppingDish,
  ending,
  ruining,
  extending,
  pausing,
  comingBack,
  lacking,
  reportingHeat,
  regretting,
  planning,
  timing,
  reportingProgress,
];

const LAST_RESORTS: Rule[] = [questions.askingStatus, waiting, questions.wondering, mentioning];

/** "The rice is done, what's next?" The answer to the first part says what is next anyway. */
const CLOSING_QUESTION =
  /(?<=\S)[\s,.;!—–-]+(?:(?:so|and|now|then)\s+)*(?:what(?! do you| i\b)|where(?! (?:we|i)\b)|how (?:are|am|is|long|much|many)|now what)\b.*$/is;

const isStatement = ({ isQuestion, text }: Heard): boolean => !isQuestion && !SUPPOSING.test(text);

function interpret(heard: Heard, scene: Scene): Meaning | undefined {
  const opening = hear(heard.said.replace(CLOSING_QUESTION, ""));
  const told =
    opening.said !== heard.said && isStatement(opening) ? bestMeaning(STATEMENTS, opening, scene) : undefined;
  if (told?.kind === "call") return told;
  const answer = QUESTIONS.map((rule) => rule(heard, scene)).find(Boolean);
  const isTelling = / (?:is|are|have|am) /.test(opening.text) && told?.kind === "either";
  if (answer || isTelling) return answer ?? told;
  if (heard.isQuestion) return call("status");
  if (!isStatement(heard)) return mentioning(heard, scene) ?? say("All right, nothing is changed.");
  const stated = orInPart(bestMeaning(STATEMENTS, heard, scene), STATEMENTS, heard, scene);
  return stated ?? LAST_RESORTS.map((rule) => rule(heard, scene)).find(Boolean);
}

/** A meaning that can be acted on: what was in doubt has become a question. */
export type Understood = Exclude<Meaning, { kind: "either" }>;

function settled(meaning: Meaning, scene: Scene): Understood {
  const reason = reasonToAsk(meaning, scene);
  return meaning.kind === "either" || reason !== undefined ? askWhich(optionsOf(meaning), scene, reason) : meaning;
}

/** What a cook's words ask for. The same words in the same scene always mean the same. */
export function understand(said: string, scene: Scene): Understood {
  if (said.length > MOST_CHARACTERS)
    return { kind: "say", speech: "That is too much for me at once. Say one thing at a time." };
  const heard = hear(said);
  const answer = scene.question && answerTo(scene.question, heard, scene, (words) => interpret(words, scene));
  // What the cook has just picked is not asked about again.
  if (answer?.kind === "call" && scene.question?.about !== "detail") return answer;
  const lost = scene.dinner
    ? "I did not follow that, so nothing is changed. Say “help” to hear what I know."
    : "No dinner is being cooked. Say “cook” and a recipe's name, or say “help”.";
  return settled(answer ?? interpret(heard, scene) ?? { kind: "say", speech: lost, isUnknown: true }, scene);
}

const PLAIN_NEWS = new Set(["startStep", "confirmStep", "setTimer", "changeShopping"]);

/** The second half of "the onions are done and the rice is on". It may be only a remark, so less is taken from it. */
export function understandRest(rest: string, done: Meaning, scene: Scene): Understood | undefined {
  const heard = hear(rest);
  const meaning = isStatement(heard) ? bestMeaning(STATEMENTS, heard, scene) : undefined;
  const [first] = optionsOf(done);
  const isNamed = scene.dinner !== undefined && matchesFor(heard.text, scene.dinner).length > 0;
  const options = optionsOf(meaning).filter(({ command, input }) =>
    input.step ? isNamed && input.step !== first?.input.step : command !== "undo" && command !== "resume",
  );
  if (!meaning || options.length === 0) return undefined;
  if (meaning.kind === "call")
    return PLAIN_NEWS.has(meaning.command) ? settled(meaning, scene) : askWhich(options, scene);
  return / (?:done|ready|finished|on|in|out)\b|\w(?:ed|ing)\b/.test(heard.text) && first?.input.step
    ? askWhich(options, scene)
    : undefined;
}
