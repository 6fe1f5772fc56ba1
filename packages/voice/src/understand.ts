import { answerTo } from "./answers.ts";
import { call, firstMeaning, type Meaning, type Rule, say } from "./meaning.ts";
import { confirming } from "./rules/confirming.ts";
import { advancingClock, droppingDish, ending, planning, regretting, undoing } from "./rules/dinner.ts";
import { changingServings } from "./rules/guests.ts";
import { lacking, substituting } from "./rules/ingredients.ts";
import { comingBack, pausing, reportingHeat, waiting } from "./rules/interruptions.ts";
import { changingCooks, changingEquipment } from "./rules/kitchen.ts";
import {
  askingAmount,
  askingStatus,
  askingTime,
  checkingPantry,
  helping,
  readingList,
  readingStep,
  wondering,
} from "./rules/questions.ts";
import { movingDinner } from "./rules/serving-time.ts";
import { changingList } from "./rules/shopping.ts";
import { extending, mentioning, ruining, starting, timing } from "./rules/steps.ts";
import { cancellingTimer, settingTimer } from "./rules/timers.ts";
import type { Scene } from "./scene.ts";
import { type Heard, hear } from "./words/hear.ts";
import { either } from "./words/patterns.ts";

export const MOST_CHARACTERS = 300;

/** These change nothing. */
const QUESTIONS: Rule[] = [helping, readingList, checkingPantry, askingAmount, askingTime, readingStep];

/** The first that fits wins, so those with the most telling words come first. */
const STATEMENTS: Rule[] = [
  changingList,
  cancellingTimer,
  undoing,
  planning,
  advancingClock,
  settingTimer,
  changingEquipment,
  substituting,
  changingCooks,
  movingDinner,
  changingServings,
  droppingDish,
  ending,
  pausing,
  comingBack,
  ruining,
  extending,
  lacking,
  reportingHeat,
  regretting,
  confirming,
  starting,
];

const LAST_RESORTS: Rule[] = [askingStatus, waiting, timing, mentioning, wondering];

/** "The rice is done, what's next?" The answer to the first part says what is next anyway. */
const CLOSING_QUESTION =
  /(?<=\S)[\s,.;!—–-]+(?:(?:so|and|now|then)\s+)*(?:what(?! do you)|where|how (?:are|am|is|long)|now what)\b.*$/is;
const NOT_SO_NOW = either(`
  if, when, once, suppose, imagine, maybe, perhaps, i wonder, last (?:time|week|night), yesterday,
  do not(?! need| bother| have| want| make| think| let me forget| forget)
`);
const SUPPOSING = new RegExp(`^${NOT_SO_NOW}\\b`);

function interpret(heard: Heard, scene: Scene): Meaning | undefined {
  const opening = { ...hear(heard.said.replace(CLOSING_QUESTION, "")), chosen: heard.chosen };
  const isStatement = ({ isQuestion, text }: Heard): boolean => !isQuestion && !SUPPOSING.test(text);
  const told = opening.said !== heard.said && isStatement(opening) && firstMeaning(STATEMENTS, opening, scene);
  if (told) return told;
  const answer = firstMeaning(QUESTIONS, heard, scene);
  if (answer) return answer;
  if (heard.isQuestion) return call("status");
  if (!isStatement(heard)) return mentioning(heard, scene);
  return firstMeaning(STATEMENTS, heard, scene) ?? firstMeaning(LAST_RESORTS, heard, scene);
}

/** What a cook's words ask for. The same words in the same scene always mean the same. */
export function understand(said: string, scene: Scene): Meaning {
  if (said.length > MOST_CHARACTERS) return say("That is too much for me at once. Say one thing at a time.");
  const heard = hear(said);
  const answer = scene.question && answerTo(scene.question, heard, scene, (words) => interpret(words, scene));
  const lost = scene.dinner
    ? "I did not follow that, so nothing is changed. Say “help” to hear what I know."
    : "No dinner is being cooked. Say “cook” and a recipe's name, or say “help”.";
  return answer ?? interpret(heard, scene) ?? say(lost);
}
