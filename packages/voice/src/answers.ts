import { findFood } from "@potwatch/food";
import { type Call, call, isSure, type Meaning, optionsOf, perhaps, say } from "./meaning.ts";
import { ALL_PANS, returning } from "./rules/interruptions.ts";
import { timersNamed } from "./rules/timers.ts";
import type { Detail, Question, Scene } from "./scene.ts";
import { matchesFor } from "./steps/find-step.ts";
import { DONE, STARTING } from "./steps/stage.ts";
import { NOT_SO, NOT_YET, SECOND_THOUGHT } from "./words/doubt.ts";
import { bareName } from "./words/foods.ts";
import { type Heard, hear } from "./words/hear.ts";
import { anyOf, either, without } from "./words/patterns.ts";
import { stemsIn } from "./words/stems.ts";
import { namingStems } from "./words/vocabulary.ts";

const AGREEING = either(`
  yes, yeah, yep, yup, aye, sure, correct, ok, okay, right, exactly, definitely, go (?:on|ahead), do (?:it|that), it is, they are,
  i did, i have, i am, that 1, that is (?:right|it|the 1)
`);
const DECLINING = either(`
  no, nope, nah, neither, none, not yet, not that 1, never mind, cancel, stop, forget it, leave it, nothing, it is not, they are not,
  do not, of them, of those
`);
const YES = new RegExp(`^(?:${AGREEING} ?)+$`);
const NO = new RegExp(`^(?:${DECLINING} ?)+$`);
const PLACES = ["first|1st|former|1", "second|2nd|2", "third|3rd|3", "fourth|4th|4", "last|latter"].map(
  (words) => new RegExp(`^(?:the |number )?(?:${words})(?: 1| step| timer)?$`),
);
const POINTING = anyOf("i meant?, 1$, timer");

type Interpret = (heard: Heard) => Meaning | undefined;

/** "Started" or "done" picks among the things that could be said of a step. */
function byStage(text: string, options: Call[]): Call[] | undefined {
  const command = DONE.test(text) ? "confirmStep" : STARTING.test(text) ? "startStep" : undefined;
  const isBare = command && namingStems(without(text, DONE, STARTING, /\bonly\b/)).length === 0;
  return isBare ? options.filter((option) => option.command === command) : undefined;
}

/** The options that the words pick, if they do nothing else. */
function picked({ text }: Heard, options: Call[], scene: Scene): Call[] {
  if (YES.test(text)) return options;
  if ([NOT_SO, SECOND_THOUGHT].some((doubt) => doubt.test(text))) return [];
  const place = PLACES.findIndex((words) => words.test(without(text, /^i meant?\b/)));
  if (place >= 0)
    return options
      .slice(0, PLACES.length - 1)
      .filter((_, at, all) => at === (place < PLACES.length - 1 ? place : all.length - 1));
  const staged = NOT_YET.test(text) ? [] : byStage(text, options);
  // "The rice is on" names an option too, but it is news of its own.
  if (staged || /\b(?:is|are|am|have|set|start|cancel)\b/.test(text)) return staged ?? [];
  const words = without(text, POINTING);
  const { dinner } = scene;
  const isOffered = ({ id }: { id: string }): boolean => options.some(({ input }) => input.step === id);
  const steps = dinner
    ? matchesFor(words, dinner, isOffered).flatMap(({ step, strange }) => (strange.length > 0 ? [] : step.id))
    : [];
  const { timers, unknown } = timersNamed(words, scene);
  const labels = unknown.length > 0 ? [] : timers.map(({ label }) => label);
  const kind = /^(?:a |the )?(?:new|separate|another)(?: dinner)?$/.test(words)
    ? "planDinner"
    : /^(?:add it|add it to this(?: dinner)?|this|this dinner)$/.test(words) && "change";
  const said = namingStems(words);
  const hasTitle = ({ titles = [] }: Call): boolean =>
    said.length > 0 && said.every((word) => stemsIn(titles.join(" ")).has(word));
  return options.filter(
    (option) =>
      steps.includes(String(option.input.step)) ||
      labels.includes(String(option.input.label)) ||
      option.command === kind ||
      hasTitle(option),
  );
}

/** A bare "done" is no answer here: it may be about the step that the cook has gone on to. */
function earlierSteps(text: string): "done" | "skipped" | "later" | undefined {
  if (/^(?:no )?(?:i |we )?(?:have |am |will )?skip\w*(?: (?:it|them|those|that))?$/.test(text)) return "skipped";
  if (/^(?:no )?(?:(?:i will )?do (?:it|them|those) )?(?:later|afterwards|still to do|not yet|no)$/.test(text))
    return "later";
  const isYes =
    YES.test(without(text, /\b(?:too|already|done|all|both|those are)\b/)) ||
    /^(?:both|those) (?:are )?done/.test(text);
  return isYes && !/^it is done$/.test(text) ? "done" : undefined;
}

export const askAboutHeat = (awayMinutes: number | undefined): Meaning & { kind: "ask" } => ({
  kind: "ask",
  speech:
    "While you were away, was the heat unchanged, lowered or off, and since when? If the pans differ, name one at a time.",
  question: { about: "heat", awayMinutes },
});

function aboutHeat(
  heard: Heard,
  scene: Scene,
  { step, awayMinutes }: { step?: string; awayMinutes?: number },
): Meaning | undefined {
  if (DONE.test(heard.text) || /\b(?:list|timer|tick|cross|check)\b/.test(heard.text)) return undefined;
  const meaning = returning({ awayMinutes })(heard, scene);
  if (meaning?.kind !== "call")
    return meaning?.kind === "either" && meaning.options[0]?.input.heat ? meaning : undefined;
  const { heat, minutesAgo } = meaning.input;
  if (!heat) return undefined;
  // Asked about one pan, "off" says nothing of the others.
  const isForThatPan = step && meaning.command === "resume" && !ALL_PANS.test(heard.text);
  return isForThatPan ? { ...call("reportHeat", { step, heat, minutesAgo }), resume: { awayMinutes } } : meaning;
}

const FIGURES =
  /^(?:(?:about|another|maybe|say|for|at|to|make it|of us|people|o ?clock|minutes?|seconds?|hours?|more|and|half|a|quarter|past|[ap]m|noon|tomorrow|[\d:.]+) ?)+$/;

/** Only words that are the thing asked for, and nothing more, complete a request. Any others are a new sentence. */
const IS_WANTED: Record<Detail, (text: string, scene: Scene) => boolean> = {
  length: (text) => FIGURES.test(text),
  figure: (text) => FIGURES.test(text),
  food: (text) =>
    text.split(/ and /).every((name) => findFood(bareName(name.replace(/^use /, ""))) || /^\p{L}+$/u.test(name)),
  step: (text, { dinner }) => dinner !== undefined && matchesFor(text, dinner).length > 0,
};

function aboutDetail(
  { wants, said }: Question & { about: "detail" },
  heard: Heard,
  scene: Scene,
  interpret: Interpret,
): Meaning | undefined {
  if (YES.test(heard.text) || !IS_WANTED[wants](heard.text, scene)) return undefined;
  // "Undo" and "help" are single words too, and "the rice is burnt" names a step.
  const own = interpret(heard);
  if (isSure(own) ? wants !== "step" || optionsOf(own)[0]?.command !== "startStep" : heard.text === "help")
    return undefined;
  const unit = wants === "length" && /\d$/.test(heard.text) ? " minutes" : "";
  // "Make it 8", answered with "eight people".
  const figure = /\d+$/.exec(said)?.[0];
  const rest = without(heard.text, /^(?:about|another|maybe|say|for|at|to|use|make it)\b/, new RegExp(`^${figure}\\b`));
  return interpret(hear(`${said} ${rest}${unit}`));
}

/** What the words mean as an answer. Nothing, if the cook has moved on to something else. */
export function answerTo(question: Question, heard: Heard, scene: Scene, interpret: Interpret): Meaning | undefined {
  const { text } = heard;
  if (heard.isQuestion || text === "" || (scene.isRinging && text === "stop")) return undefined;
  const declined = NO.test(text) ? say("All right, nothing is changed.") : undefined;
  switch (question.about) {
    case "detail":
      return declined ?? aboutDetail(question, heard, scene, interpret);
    case "choice": {
      const options = picked(heard, question.options, scene);
      return declined ?? (options.length === 1 ? options[0] : perhaps(options));
    }
    case "earlier": {
      const earlier = earlierSteps(text);
      return earlier && call(question.command, { step: question.step, earlier });
    }
    case "heat":
      return declined ?? aboutHeat(heard, scene, question);
    case "away":
      if (declined) return perhaps([call("confirmStep", { step: question.step })]);
      if (/^(?:yes|yeah|yep|i was|yes i was)$/.test(text)) return askAboutHeat(question.awayMinutes);
      return aboutHeat(heard, scene, { awayMinutes: question.awayMinutes });
    case "ranLong":
      return /^(?:(?:it|they) (?:is|are|looks?) )?fine$/.test(text)
        ? call("confirmStep", { step: question.step })
        : declined;
  }
}
