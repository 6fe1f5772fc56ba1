import { findFood } from "@potwatch/food";
import { type Dinner, isUnderWay, type SceneStep } from "../scene.ts";
import { anyOf } from "../words/patterns.ts";
import { isPast, stem, wordsIn } from "../words/stems.ts";
import { isFeeding, isKnifeWork, isSlow, isVerb, verbsLike } from "../words/vocabulary.ts";
import { wordsOf } from "./step-words.ts";

export const DONE = anyOf(`
  done, finished, complete, completed, ready, sorted, made, cooked(?: through)?, through with, wrapped up, confirm, all set,
  (?<=^i (?:already )?)did(?= the), (?:tick|check|cross)(?:ed)?(?= .*\\boff\\b)
`);
export const TAKEN_OUT = anyOf(`
  (?:took|taken|got)(?= .*\\bout\\b), pulled, (?:is|are|came|come) out(?! of (?!the oven)), (?<=^\\w+ )out$, out of the oven
`);
/** Food goes in or on to be cooked, and never to be chopped. */
export const PUT_ON = anyOf(`
  (?:put|putting|popped|popping|got|getting|stuck|sticking|bunged|slid|threw|thrown|chucked|dumped|dropped|dropping|shoved|whacked)(?= .*\\b(?:on|in|into)\\b|(?: on| in)\\b),
  (?<!(?:i|we) (?:am|are) )(?:is|are|gone|going|goes|go|went|been) (?:now |all |both |already )?(?:on|in|into)(?! to),
  in (?:go|goes|with), on (?:go|goes|with), (?<=^(?:the )?(?:\\w+ )?(?!am |is |are |mov|crack|work|carry|hang|hold|com)\\w+ )(?:in|on)(?: the (?:oven|pan|pot|hob|heat))?(?: now)?$
`);
export const STARTING = anyOf(`
  start, starting, started, begin, beginning, begun, began, kick(?:ing|ed)? off, under ?way, in progress,
  (?:get|getting|got)(?= .* going$), getting on with, (?:moving|move|cracking|crack|working) on, on to, onto, doing, making,
  tackling, (?:i am|we are) (?:now )?on, here goes, ^go$, ^on it$, let us (?:go|do)
`);

/** How far some words say that a step has come. `partly` is short of done, and `either` does not tell. */
export interface Stage {
  stage: "begun" | "done" | "partly" | "either";
  /** The words have the step's own verb, and so name the work and not just its food. */
  byVerb?: boolean;
}

/** "The chopped onions" and "the dressing" are things. */
const verbsIn = (text: string, isForm: (word: string) => boolean): string[] =>
  wordsIn(text).flatMap((word, at, all) =>
    isForm(word) && all[at - 1] !== "the" && (isVerb(stem(word)) || verbsLike(stem(word)).length > 0) ? stem(word) : [],
  );

const STATE =
  /\b(?:is|are|looks?|gone|turned|runs?|running|has|have) (?:(?:now|all|nice|lovely|and|really|very|good|gone|turned|got|completely) )*(\p{L}+)/gu;

const isAState = (word: string): boolean => (word.length > 3 || word === "hot") && !findFood(word);

function placeOf(verb: string, actions: string[]): number {
  const exact = actions.lastIndexOf(verb);
  const alike = actions.findLastIndex((action) => verbsLike(action).includes(verb));
  // "Chopped" covers the dicing that follows the chopping.
  return exact < 0 || isKnifeWork(verb) ? Math.max(exact, alike) : exact;
}

/** "Sliced" ends the slicing and "drained" the boiling, but "added" only begins "add the stock and simmer". */
function afterVerbs(verbs: string[], step: SceneStep, actions: string[]): Stage["stage"] {
  const at = Math.max(...verbs.map((verb) => placeOf(verb, actions)));
  if (at < 0) return "either";
  const [isLast, slowAt] = [at === actions.length - 1, actions.findLastIndex(isSlow)];
  const onlyFeeds = verbs.every(isFeeding);
  if (step.handsOn && !step.heatedBy) return isLast ? "done" : "partly";
  if (slowAt >= 0 && at > slowAt) return isLast ? "done" : "partly";
  if (onlyFeeds) return isLast && step.handsOn && isUnderWay(step) ? "partly" : "begun";
  if (at < slowAt) return isUnderWay(step) ? "partly" : "either";
  // Stock that "has boiled" has only begun to simmer, and boiled pasta is still to be drained.
  const isItsVerb = verbs.includes(actions[at] ?? "") || !verbs.includes("boil");
  return isLast && isItsVerb ? "done" : "partly";
}

/** Nothing, if the words cannot be news of that step. */
export function stageOf(text: string, step: SceneStep, dinner: Dinner): Stage | undefined {
  const { actions, goal, goesOn } = wordsOf(step, dinner);
  const coming = /\b(?:(?:going|about) to|let us|will) (\p{L}+)/u.exec(text)?.[1];
  const [past, present] = [
    verbsIn(text, (word) => isPast(word) && word !== coming),
    verbsIn(text, (word) => /..ing$/.test(word) || word === coming),
  ];
  const byVerb = [...past, ...present].some((verb) => placeOf(verb, actions) >= 0);
  const [isPutOn, isStarted] = [PUT_ON.test(text), STARTING.test(text)];
  const isOut = TAKEN_OUT.test(text);
  if (isOut && step.heatedBy !== "oven" && !DONE.test(text)) return step.heatedBy ? { stage: "partly" } : undefined;
  if (DONE.test(text) || isOut) {
    if (isPutOn || isStarted) return { stage: "either" };
    // "Done adding the stock" has not simmered it.
    const verbs = [...past, ...present].filter((verb) => placeOf(verb, actions) >= 0);
    const stage = verbs.length > 0 ? afterVerbs(verbs, step, actions) : "done";
    return { stage: stage === "begun" ? "either" : stage, byVerb };
  }
  if (isPutOn && step.handsOn && !step.heatedBy) return byVerb ? { stage: "either", byVerb } : undefined;
  if (isPutOn || isStarted)
    return { stage: past.some((verb) => !isFeeding(verb) && verb !== "start") ? "either" : "begun", byVerb };
  const states = [...text.matchAll(STATE)].flatMap(([, word = ""]) => (isAState(word) ? word : []));
  const hasBoiled =
    goal.has("boil") && /\b(?:boil|boiled|boiling|bubbling)\b/.test(text) && !/^(?:i|we|boil\w*) /.test(text);
  if (hasBoiled || states.some((word) => goal.has(stem(word)) && !/ing$/.test(word)))
    return { stage: !isUnderWay(step) ? "either" : goesOn ? "partly" : "done" };
  if (past.length > 0) return { stage: afterVerbs(past, step, actions), byVerb };
  if (present.length === 0) return { stage: "either" };
  const slowAt = actions.findLastIndex(isSlow);
  const isClosing = slowAt >= 0 && !step.handsOn && present.every((verb) => placeOf(verb, actions) > slowAt);
  if (isClosing) return { stage: "partly", byVerb };
  return { stage: byVerb || (present.includes("cook") && step.heatedBy) ? "begun" : "either", byVerb };
}
