import { askFor, call, oneOf, perhaps, type Rule } from "../meaning.ts";
import { isOver } from "../scene.ts";
import { hasItsFood, least, matchesFor } from "../steps/find-step.ts";
import { stageOf } from "../steps/stage.ts";
import { wordsOf } from "../steps/step-words.ts";
import { NOT_SO, SECOND_THOUGHT } from "../words/doubt.ts";
import { anyOf, without } from "../words/patterns.ts";
import { INTENDING, minutesAgoIn, namesakes, naming } from "./progress.ts";

const CARRIED_ON = anyOf(`
  (?:carried|cracked|pressed|ploughed|plowed) on, (?:kept|been) (?:going|cooking), (?:went|gone|got|am|are|raced|jumped|skipped|run|ran) (?:on |way |well |a bit )?ahead(?! and)(?: of you)?,
  (?:forgot|forgotten|forgetting|not been|did not|have not|without|stopped|never) (?:to )?(?:tap|tick|press|tell|told|updat|mark|log|check|click)\\w*(?: (?:you|anything|things|along|off|any of it))*,
  (?:track of|behind on|behind with) (?:the )?(?:tapping|ticking|telling), catch (?:you|yourself|the plan) up, catch up(?: to)?,
  (?:done|did|finished) (?:all (?:of )?(?:that|those|the rest)|everything(?: else| before)?)(?= .*\\b(?:am|are|now|up to)\\b),
  you are (?:\\w+ ){0,2}behind, (?:am|are) (?:way |well |already )?(?:past that|further (?:on|along))
`);
const HERE = anyOf(
  "up to, (?:am|are) (?:now |already )?at, as far as, lost, but, everything, you, stuff, all the way, things, (?:part|bit) where",
);

/** It settles many steps at once, so the step that the cook is at must be the only one that fits. */
export const catchingUp: Rule = ({ text }, { dinner }) => {
  if (!dinner || !CARRIED_ON.test(text) || /\b(?:heat|gas|burners?|hob|away|back)\b/.test(text)) return undefined;
  const news = without(text, CARRIED_ON, HERE);
  if (NOT_SO.test(news) || minutesAgoIn(news)) return undefined;
  const words = naming(news);
  const matches = matchesFor(words, dinner, (step) => !isOver(step) && stageOf(news, step, dinner) !== undefined);
  if (matches.length === 0) return askFor("step", "Which step are you at?", "I carried on, and I am at");
  const options = namesakes(
    least(matches, ({ step, own }) => -own.filter((word) => wordsOf(step, dinner).actions.includes(word)).length),
    dinner,
  ).map(({ step }) => {
    const stage = stageOf(news, step, dinner)?.stage === "done" ? "done" : INTENDING.test(news) ? "next" : "begun";
    return call("catchUp", { step: step.id, stage });
  });
  const isPlain =
    !/\bwent ahead\b/.test(text) &&
    !SECOND_THOUGHT.test(news) &&
    matches.every((match) => match.strange.length === 0 && hasItsFood(match, words));
  return (isPlain ? oneOf : perhaps)(options);
};
