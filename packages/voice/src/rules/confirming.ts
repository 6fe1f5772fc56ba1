import { askWhich, likeliest, type Match, matchesFor } from "../find-step.ts";
import { call, type Meaning, type Rule, say } from "../meaning.ts";
import { type Dinner, isOver, isUnderWay, type SceneStep } from "../scene.ts";
import type { Heard } from "../words/hear.ts";
import { anyOf, NEGATION, without } from "../words/patterns.ts";
import { isPast, stem, stemsIn, wordsIn } from "../words/stems.ts";
import { namingStems, SLOW_VERBS, verbsLike } from "../words/vocabulary.ts";

const DONE = anyOf(`done, finished, complete, completed, ready, sorted, through with, wrapped up, confirm, all set,
  (?:tick|check|cross)(?:ed)?(?= .*\\boff\\b), that is (?=the .*(?:ed|made)$)`);
const TAKEN_OUT = anyOf(`(?:took|taken|pulled|got)(?= .*\\bout\\b), (?:is|are|came|come) out, out of the oven`);
const TURNED_OFF = anyOf(`turned, switched, took, taken, heat`);
const DOUBT = anyOf(`almost, nearly, about to, about (?:done|ready|finished), half, halfway, partly, mostly, barely, yet, still,
  soon, maybe, perhaps, probably, possibly, might, may, should, would, will, think, guess, hope, reckon, suppose, wonder,
  wondering, sure, unsure, if, whether, when, once, until, till, unless, before, seems?, ready (?:to|for), getting there, close to,
  underdone, undercooked, raw, needs?`);

const isLive = (step: SceneStep): boolean => isUnderWay(step) || step.status === "ready";
const confirm = ({ id }: SceneStep): Meaning => call("cook_confirm_step", { step: id });
const askIfDone = (steps: SceneStep[], heard: Heard): Meaning => askWhich(steps, heard, (name) => `Is ${name} done?`);

export const isInDoubt = (text: string): boolean => NEGATION.test(text) || DOUBT.test(text) || /\bno\b/.test(text);

/** The last verb of a step that takes time by itself. "The roast" and "cooked rice" are not verbs. */
function slowVerbOf({ text }: SceneStep): string | undefined {
  const words = wordsIn(text.split(/\buntil\b/)[0] ?? "");
  const verb = words.findLast((word, at) => SLOW_VERBS.has(stem(word)) && !isPast(word) && words[at - 1] !== "the");
  return verb && stem(verb);
}

/** "Sliced" ends the slicing and "soft" the frying until soft, but "added" only begins "add the stock and simmer". */
function progressIn(text: string, { step, own }: Match): "finished" | "begun" | undefined {
  const until = stemsIn(/\buntil\b(.*)/.exec(step.text)?.[1] ?? "");
  const state = /\b(?:is|are|looks?|gone|turned) (?:(?:now|all|nice|lovely|and|really|very) )*(\p{L}+)(?: now)?$/u.exec(text)?.[1];
  if (state && until.has(stem(state)) && isUnderWay(step) && !/ing$/.test(state)) return "finished";
  const verbs = wordsIn(text).filter((word) => isPast(word) && word !== "put" && own.includes(stem(word))).map(stem);
  if (verbs.length === 0) return undefined;
  const slow = slowVerbOf(step);
  if (!slow) return step.handsOn ? "finished" : "begun";
  // Water that "has boiled" has only begun to.
  const endsIt = (verb: string): boolean => verb === slow || verb === "cook" || (verb !== "boil" && verbsLike(slow).includes(verb));
  return verbs.some(endsIt) ? "finished" : "begun";
}

/** "The curry is done" is about a dish, and not about the onions that are frying for it. */
function namesTheStep({ step, own, borrowed }: Match, { dishes }: Dinner): boolean {
  const title = [...stemsIn(dishes.find(({ id }) => id === step.dish)?.title ?? "")];
  if (borrowed.length === 0 || own.some((word) => !title.includes(word))) return own.length > 0;
  return isUnderWay(step) && own.includes(title.at(-1) ?? "");
}

/** A bare "done" is taken only for work in the cook's hands or a pan that has rung, and only if nothing else could be meant. */
function unnamed(heard: Heard, { steps }: Dinner, focus: string | undefined): Meaning {
  const underWay = steps.filter(isUnderWay);
  const [only, other] = underWay.filter((step) => step.handsOn || step.status === "due");
  if (only && !other && (underWay.length === 1 || only.id === focus)) return confirm(only);
  const ready = steps.filter(({ status }) => status === "ready");
  const told = ready.filter(({ id }) => id === focus);
  return askIfDone([...underWay, ...(told.length > 0 || underWay.length > 0 ? told : ready)], heard);
}

function named(matches: Match[], heard: Heard, dinner: Dinner): Meaning {
  const open = matches.filter(({ step }) => !isOver(step));
  const [first, second] = matches.length === 1 ? matches.map(({ step }) => step) : likeliest(matches, isLive);
  const match = matches.find(({ step }) => step === first);
  if (match && !second && match.strange.length === 0 && namesTheStep(match, dinner)) return confirm(match.step);
  if (open.length === 0) return say("That is marked as done already.");
  const live = likeliest(open, isLive);
  const worded = open.filter(({ own }) => own.length > 0).map(({ step }) => step);
  return askIfDone(second || (match?.own.length ?? 0) > 0 ? live : [...new Set([...live, ...worded])], heard);
}

/** Only on the cook's plain word. Any doubt, any word that the step does not account for, and it asks or does nothing. */
export const confirming: Rule = (heard, { dinner, focus }) => {
  const { text, chosen } = heard;
  if (!dinner || isInDoubt(text)) return undefined;
  const isOut = TAKEN_OUT.test(text);
  const isSaidDone = DONE.test(text) || isOut;
  const words = without(text, DONE, TAKEN_OUT, ...(isSaidDone ? [TURNED_OFF] : []));
  const found = matchesFor(words, heard, dinner, (step) => !isOut || DONE.test(text) || step.heatedBy === "oven");
  const matches = isSaidDone ? found : found.filter((match) => progressIn(text, match) === "finished");
  if (matches.length === 0 && !isSaidDone) return undefined;
  if (chosen) return call("cook_confirm_step", { step: chosen });
  // "Done in 5 minutes" and "done 2 of them" are not done.
  if (/\d/.test(text.replace(/\b(?:that|this|the \w+) 1\b|\d+ minutes? ago/, ""))) return undefined;
  if (matches.length > 0) return named(matches, heard, dinner);
  return namingStems(words).length === 0 && !isOut ? unnamed(heard, dinner, focus) : undefined;
};

/** Whether the words tell of the first part of a step that then goes on by itself. */
export const tellsOfBeginning = (text: string, match: Match): boolean => progressIn(text, match) === "begun";

export const mentionsBeingDone = (text: string): boolean => DONE.test(text);
