import { findFood } from "@potwatch/food";
import { askWhich, likeliest, type Match, matchesFor } from "../find-step.ts";
import { call, type Meaning, type Rule, say } from "../meaning.ts";
import { type Dinner, isOver, isReady, isUnderWay, type SceneStep } from "../scene.ts";
import type { Heard } from "../words/hear.ts";
import { anyOf, NEGATION, without } from "../words/patterns.ts";
import { isPast, stem, stemsIn, wordsIn } from "../words/stems.ts";
import { namingStems, SLOW_VERBS, verbsLike } from "../words/vocabulary.ts";

const DONE = anyOf(`
  done, finished, complete, completed, ready, sorted, through with, wrapped up, confirm, all set,
  (?<=^i (?:already )?)did(?= the), (?:tick|check|cross)(?:ed)?(?= .*\\boff\\b), that is (?=the .*(?:ed|made)$)
`);
const TAKEN_OUT = anyOf(`
  (?:took|taken|pulled|got)(?= .*\\bout\\b), (?:is|are|came|come) out, (?<=^\\w+s )out$, out of the oven
`);
const TURNED_OFF = anyOf(`turned, switched, took, taken, heat`);
const DOUBT = anyOf(`
  almost, nearly, being, about to, about (?:done|ready|finished), half, halfway, partly, mostly, barely, yet, still, soon,
  maybe, perhaps, probably, possibly, might, may, should, would, will, think, guess, hope, reckon, suppose, wonder,
  wondering, sure, unsure, if, whether, when, once, until, till, unless, before, seems?,
  (?<!(?:ed|done) and )ready (?:to|for), getting (?:there|\\w+$), close to, wish, hopefully, supposed, but, kidding,
  joking, wait, ish, kind of, sort of, ought, (?:have|has|got|want|going|like|trying|try) to, must, get(?! going),
  later, in a (?:sec|second|bit|moment|while), wants?, wanted, part of, bit of, for a bit, to be, ^check(?! .*off| off), done for$, then$,
  underdone, undercooked, raw, needs?
`);

/** "The oven is ready" and "the oil is ready" are said before the cooking, not after. */
const BYSTANDERS = stemsIn("oven pan pot tray burner hob ring stove bowl oil butter water salt heat lid");
const FEEDING = stemsIn("add pour tip stir season cover turn flip baste");

const isLive = (step: SceneStep): boolean => isUnderWay(step) || isReady(step);
const confirm = ({ id }: SceneStep): Meaning => call("confirmStep", { step: id });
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
  const state = /\b(?:is|are|looks?|gone|turned) (?:(?:now|all|nice|lovely|and|really|very) )*(\p{L}+)/u.exec(
    text,
  )?.[1];
  if (state && state.length > 3 && until.has(stem(state)) && isUnderWay(step) && !/ing$/.test(state)) return "finished";
  const verbs = wordsIn(text)
    .filter((word) => isPast(word) && word !== "put" && own.includes(stem(word)))
    .map(stem);
  if (verbs.length === 0) return undefined;
  const slow = slowVerbOf(step);
  const onlyFeeds = step.heatedBy !== null && isUnderWay(step) && verbs.every((verb) => FEEDING.has(verb));
  if (!slow) return step.handsOn && !onlyFeeds ? "finished" : "begun";
  // Water that "has boiled" has only begun to.
  const endsIt = (verb: string): boolean =>
    verb === slow || verb === "cook" || (verb !== "boil" && verbsLike(slow).includes(verb));
  return verbs.some(endsIt) ? "finished" : "begun";
}

/** "The curry is done" is about a dish, and not about the onions that are frying for it. */
function namesTheStep({ step, borrowed, ...match }: Match): boolean {
  const own = match.own.filter((word) => !BYSTANDERS.has(word));
  const title = [...stemsIn(step.dishTitle)];
  if (borrowed.length === 0 || own.some((word) => !title.includes(word))) return own.length > 0;
  return isUnderWay(step) && own.includes(title.at(-1) ?? "");
}

function isCertain(match: Match, rivals: Match[], { text }: Heard): boolean {
  const { step, own, strange, score } = match;
  if (strange.length > 0 || !namesTheStep(match)) return false;
  if (isUnderWay(step) || isOver(step)) return true;
  if (rivals.some((rival) => rival.score > score)) return false;
  const namesTheWork = wordsIn(text).some(
    (word, at, all) => (isPast(word) || (/ing$/.test(word) && all[at - 1] !== "the")) && own.includes(stem(word)),
  );
  // "The lemon juice is ready" is one part of a dressing that nobody has begun.
  const isOnePart = step.ingredients.length > 1 && own.every((word) => stemsIn(step.ingredients.join(" ")).has(word));
  if (isOnePart && !namesTheWork) return false;
  // "The onions are done", said twice of the chopping, must not finish the frying.
  return (
    namesTheWork || (step.status === "ready" && !rivals.some((rival) => isOver(rival.step) && rival.own.length > 0))
  );
}

/** A bare "done" is taken only for work in the cook's hands or a pan that has rung, and only if nothing else could be meant. */
function unnamed(heard: Heard, { steps }: Dinner, focus: string | undefined): Meaning {
  const underWay = steps.filter(isUnderWay);
  const [only, other] = underWay.filter((step) => step.handsOn || step.status === "due");
  if (only && !other && (underWay.length === 1 || only.id === focus)) return confirm(only);
  const ready = steps.filter(isReady);
  const told = ready.filter(({ id }) => id === focus);
  return askIfDone([...underWay, ...(told.length > 0 || underWay.length > 0 ? told : ready)], heard);
}

function named(all: Match[], heard: Heard): Meaning {
  // "Tossed" is the step that says "toss" before it is one that mixes.
  const verbs = wordsIn(heard.text)
    .filter(isPast)
    .map(stem)
    .filter((verb) => verb !== "cook");
  const exact = all.filter(({ step }) => verbs.some((verb) => stemsIn(step.text).has(verb)));
  const matches = exact.length > 0 ? exact : all;
  const open = matches.filter(({ step }) => !isOver(step));
  const [first, second] = matches.length === 1 ? matches.map(({ step }) => step) : likeliest(matches, isLive);
  const match = matches.find(({ step }) => step === first);
  if (match && !second && isCertain(match, matches, heard)) return confirm(match.step);
  if (open.length === 0) return say("That is marked as done already.");
  const live = likeliest(open, isLive);
  const worded = open.filter(({ own }) => own.length > 0).map(({ step }) => step);
  return askIfDone(second || (match?.own.length ?? 0) > 0 ? live : [...new Set([...live, ...worded])], heard);
}

/** Only on the cook's plain word. Any doubt, any word that the step does not account for, and it asks or does nothing. */
export const confirming: Rule = (heard, scene) => {
  const whole = confirmingAsOne(heard, scene);
  const { dinner } = scene;
  if (whole?.kind === "call" || !dinner || isInDoubt(heard.text)) return whole;
  // "I tasted the rice, and it is done": a remark beside the plain word does not spoil it, unless it names other food.
  const clauses = heard.listed.split(/,? and |, /);
  const subject = /\bthe (\p{L}+)/u.exec(clauses[0] ?? "")?.[1];
  for (const [at, clause] of clauses.entries()) {
    const text = at > 0 && subject ? clause.replace(/^(?:it is|they are)\b/, `${subject} is`) : clause;
    const part =
      DONE.test(text) && namingStems(without(text, DONE)).length > 0
        ? confirmingAsOne({ ...heard, text }, scene)
        : undefined;
    if (part?.kind !== "call") continue;
    const remarks = wordsIn(clauses.filter((other) => other !== clause).join(" "));
    const isOfItsOwn = (word: string): boolean => {
      const steps = matchesFor(word, heard, dinner).map(({ step }) => step.id);
      return steps.length > 0 ? steps.includes(String(part.input.step)) : !findFood(word);
    };
    if (remarks.every(isOfItsOwn)) return part;
  }
  return whole;
};

const confirmingAsOne: Rule = (heard, { dinner, focus }) => {
  const { text, chosen } = heard;
  if (!dinner || isInDoubt(text)) return undefined;
  const isOut = TAKEN_OUT.test(text);
  const isSaidDone = DONE.test(text) || isOut;
  const words = without(
    text.replace(/ and ready (?:to|for) .*/, ""),
    DONE,
    TAKEN_OUT,
    ...(isSaidDone ? [TURNED_OFF] : []),
  );
  const found = matchesFor(words, heard, dinner, (step) => !isOut || DONE.test(text) || step.heatedBy === "oven");
  const matches = isSaidDone ? found : found.filter((match) => progressIn(text, match) === "finished");
  if (matches.length === 0 && !isSaidDone) return undefined;
  if (chosen) return call("confirmStep", { step: chosen });
  // "Done in 5 minutes" and "done 2 of them" are not done.
  if (/\d/.test(text.replace(/\b(?:that|this|the \w+) 1\b|\d+ minutes? ago/, ""))) return undefined;
  if (matches.length > 0) return named(matches, heard);
  return namingStems(words).length === 0 && !isOut ? unnamed(heard, dinner, focus) : undefined;
};

/** Whether the words tell of the first part of a step that then goes on by itself. */
export const tellsOfBeginning = (text: string, match: Match): boolean => progressIn(text, match) === "begun";

export const mentionsBeingDone = (text: string): boolean => DONE.test(text);
