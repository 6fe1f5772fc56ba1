import { askIfThatIsDone, matchOf } from "./find-step.ts";
import { call, type Meaning, say } from "./meaning.ts";
import { isInDoubt, mentionsBeingDone } from "./rules/confirming.ts";
import { ALL_PANS, returning } from "./rules/interruptions.ts";
import type { Dinner, Question, Scene } from "./scene.ts";
import { type Heard, hear } from "./words/hear.ts";
import { anyOf, either, NEGATION, without } from "./words/patterns.ts";
import { namingStems } from "./words/vocabulary.ts";

const AGREEING = either(`
  yes, yeah, yep, yup, aye, sure, correct, it is, they are, i did, i have, that 1, that is (?:right|it|the 1),
  (?:it is |they are |all )?done
`);
const DECLINING = either(`
  no, nope, nah, neither, none, not yet, not that 1, never mind, cancel, forget it, nothing, it is not, they are not,
  of them, of those
`);
const YES = new RegExp(`^(?:${AGREEING} ?)+$`);
const NO = new RegExp(`^(?:${DECLINING} ?)+$`);
const PLACES = [
  /\b(?:first|1st|former)\b|^(?:number )?1$/,
  /\b(?:second|2nd)\b|^(?:number )?2$/,
  /\b(?:third|3rd)\b|^(?:number )?3$/,
  /\b(?:fourth|4th)\b|^(?:number )?4$/,
];
const POINTING = anyOf("first, second, third, fourth, former, latter, last, 1st, 2nd, 3rd, 4th, number, mean, meant");

/** The option that the words pick, if they do nothing else. */
function picked({ text }: Heard, options: string[], dinner: Dinner): string | undefined {
  if (options.length === 1 && YES.test(text)) return options[0];
  if (isInDoubt(text)) return undefined;
  const said = namingStems(without(text, POINTING));
  if (said.length === 0)
    return /\b(?:last|latter)\b/.test(text) ? options.at(-1) : options[PLACES.findIndex((place) => place.test(text))];
  const fitting = dinner.steps.filter(
    (step) => options.includes(step.id) && matchOf(step, said, dinner).strange.length === 0,
  );
  const own = fitting.filter((step) => matchOf(step, said, dinner).own.length > 0);
  const [only, other] = own.length > 0 ? own : fitting;
  return other ? undefined : only?.id;
}

/** A bare "done" is no answer here: it may be about the step that the cook has gone on to. */
function earlierSteps(text: string): "done" | "skipped" | "later" | undefined {
  if (/^(?:no )?(?:i |we )?(?:have |am |will )?skip\w*(?: (?:it|them|those|that))?$/.test(text)) return "skipped";
  if (/^(?:no )?(?:(?:i will )?do (?:it|them|those) )?(?:later|afterwards|still to do|not yet|no)$/.test(text))
    return "later";
  const isYes = YES.test(text.replace(/ (?:too|already)$|^(?:both|those) (?:are )?/g, ""));
  return isYes && !/^(?:it is |all )?done$/.test(text) ? "done" : undefined;
}

export const askAboutHeat = (awayMinutes: number | undefined): Meaning & { kind: "ask" } => ({
  kind: "ask",
  speech:
    "While you were away, was the heat unchanged, lowered or off, and since when? If the pans differ, name one at a time.",
  question: { about: "heat", awayMinutes },
});

function aboutHeat(
  heard: Heard,
  dinner: Dinner,
  { step, awayMinutes }: { step?: string; awayMinutes?: number },
): Meaning | undefined {
  if (mentionsBeingDone(heard.text) || /\b(?:list|timer|tick|cross|check)\b/.test(heard.text)) return undefined;
  const meaning = returning(heard, dinner, undefined, { awayMinutes });
  if (meaning?.kind !== "call") return meaning;
  const { heat, minutesAgo } = meaning.input;
  if (!heat) return undefined;
  // Asked about one pan, "off" says nothing of the others.
  const isForThatPan = step && meaning.command === "resume" && !ALL_PANS.test(heard.text);
  return isForThatPan ? { ...call("reportHeat", { step, heat, minutesAgo }), resume: { awayMinutes } } : meaning;
}

type Interpret = (heard: Heard) => Meaning | undefined;

function aboutDetail(said: string, heard: Heard, interpret: Interpret): Meaning | undefined {
  if (interpret(heard)?.kind === "call" || NEGATION.test(heard.text)) return undefined;
  const unit = /^\d+$/.test(heard.text) && !/\b(?:at|add|dinner for)$/.test(said) ? " minutes" : "";
  // "Make it 8", answered with "eight people".
  const figure = /\d+$/.exec(said)?.[0];
  const rest = figure ? without(heard.text, new RegExp(`^${figure}\\b`)) : heard.said;
  return interpret(hear(`${said} ${rest}${unit}`));
}

function aboutStep(
  said: string,
  options: string[],
  heard: Heard,
  dinner: Dinner,
  interpret: Interpret,
): Meaning | undefined {
  const chosen = picked(heard, options, dinner);
  // "The rice is on" names an option too, but it is news of its own.
  const isNews =
    !YES.test(heard.text) && /\b(?:is|are|am|have)\b|^start/.test(heard.text) && interpret(heard)?.kind === "call";
  return chosen && !isNews ? interpret({ ...hear(said), chosen }) : undefined;
}

/** What the words mean as an answer. Nothing, if the cook has moved on to something else. */
export function answerTo(
  question: Question,
  heard: Heard,
  { dinner }: Scene,
  interpret: Interpret,
): Meaning | undefined {
  const { text } = heard;
  if (heard.isQuestion || text === "") return undefined;
  const declined = NO.test(text) ? say("All right, nothing is changed.") : undefined;
  if (question.about === "detail") return declined ?? aboutDetail(question.said, heard, interpret);
  if (!dinner) return undefined;
  switch (question.about) {
    case "step":
      return declined ?? aboutStep(question.said, question.options, heard, dinner, interpret);
    case "earlier": {
      const earlier = earlierSteps(text);
      return earlier && call(question.command, { step: question.step, earlier });
    }
    case "heat":
      return declined ?? aboutHeat(heard, dinner, question);
    case "away": {
      const pan = dinner.steps.find(({ id }) => id === question.step);
      if (declined) return pan && askIfThatIsDone(pan);
      if (/^(?:yes|yeah|yep|i was|yes i was)$/.test(text)) return askAboutHeat(question.awayMinutes);
      return aboutHeat(heard, dinner, { awayMinutes: question.awayMinutes });
    }
    case "ranLong":
      return /^(?:(?:it|they) (?:is|are|looks?) )?fine$/.test(text)
        ? call("confirmStep", { step: question.step })
        : declined;
  }
}
