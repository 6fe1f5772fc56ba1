import { matchOf } from "./find-step.ts";
import { call, type Meaning, say } from "./meaning.ts";
import { isInDoubt } from "./rules/confirming.ts";
import { returning } from "./rules/interruptions.ts";
import type { Dinner, Question, Scene } from "./scene.ts";
import { type Heard, hear } from "./words/hear.ts";
import { anyOf, NEGATION, without } from "./words/patterns.ts";
import { namingStems } from "./words/vocabulary.ts";

const YES = /^(?:(?:yes|yeah|yep|yup|aye|sure|correct|right|ok|okay|it is|they are|i did|i have|that 1|that is (?:right|it|the 1)|(?:it is |they are |all )?done) ?)+$/;
const NO = /^(?:(?:no|nope|nah|neither|none|not yet|not that 1|never mind|cancel|forget it|nothing|it is not|they are not|of them|of those) ?)+$/;
const PLACES = [/\b(?:first|1st|former)\b|^(?:number )?1$/, /\b(?:second|2nd)\b|^(?:number )?2$/, /\b(?:third|3rd)\b|^(?:number )?3$/, /\b(?:fourth|4th)\b|^(?:number )?4$/];
const POINTING = anyOf("first, second, third, fourth, former, latter, last, 1st, 2nd, 3rd, 4th, number, mean, meant");

/** The option that the words pick, if they do nothing else. */
function picked({ text }: Heard, options: string[], dinner: Dinner): string | undefined {
  if (options.length === 1 && YES.test(text)) return options[0];
  if (isInDoubt(text)) return undefined;
  const said = namingStems(without(text, POINTING));
  if (said.length === 0) return /\b(?:last|latter)\b/.test(text) ? options.at(-1) : options[PLACES.findIndex((place) => place.test(text))];
  const fitting = dinner.steps.filter((step) => options.includes(step.id) && matchOf(step, said, dinner).strange.length === 0);
  const own = fitting.filter((step) => matchOf(step, said, dinner).own.length > 0);
  const [only, other] = own.length > 0 ? own : fitting;
  return other ? undefined : only?.id;
}

function earlierSteps(text: string): "done" | "skipped" | "later" | undefined {
  if (/^(?:i |we )?(?:have |am |will )?skip\w*(?: (?:it|them|those|that))?$/.test(text)) return "skipped";
  if (/^(?:no )?(?:(?:i will )?do (?:it|them|those) )?(?:later|afterwards|still to do|not yet)$/.test(text)) return "later";
  return YES.test(text) || /^(?:yes )?(?:(?:they|those) are|it is|that is|i did (?:them|those|it)|both|all)?(?: ?(?:all |both )?done)?(?: too| already)?$/.test(text) ? "done" : undefined;
}

type Interpret = (heard: Heard) => Meaning | undefined;

/** What the words mean as an answer. Nothing, if the cook has moved on to something else. */
export function answerTo(question: Question, heard: Heard, { dinner }: Scene, interpret: Interpret): Meaning | undefined {
  const { text } = heard;
  if (heard.isQuestion || text === "") return undefined;
  const earlier = question.about === "earlier" && earlierSteps(text);
  if (earlier) return call(question.tool, { step: question.step, earlier });
  if (NO.test(text)) return say("All right, nothing is changed.");
  if (question.about === "detail") {
    if (interpret(heard)?.kind === "call" || NEGATION.test(text)) return undefined;
    const unit = /^\d+$/.test(text) && !/\b(?:at|add)$/.test(question.said) ? " minutes" : "";
    return interpret(hear(`${question.said} ${heard.said}${unit}`));
  }
  if (!dinner) return undefined;
  if (question.about === "heat") {
    const meaning = returning(heard, dinner, undefined, { awayMinutes: question.awayMinutes });
    return meaning?.kind === "call" && !meaning.input.heat ? undefined : meaning;
  }
  if (question.about !== "step") return undefined;
  const chosen = picked(heard, question.options, dinner);
  // "The onions are burnt" names an option too, but it is news of its own.
  const isNews = !YES.test(text) && /\b(?:is|are|am|have)\b|^start/.test(text) && interpret(heard)?.kind === "call";
  return chosen && !isNews ? interpret({ ...hear(question.said), chosen }) : undefined;
}
