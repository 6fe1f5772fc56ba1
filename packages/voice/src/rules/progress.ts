import { asides, castsDoubt } from "../certainty.ts";
import {
  type Call,
  call,
  type Meaning,
  oneOf,
  optionsOf,
  perhaps,
  type Rule,
  say,
  unsure,
  withRest,
} from "../meaning.ts";
import { type Dinner, isOver, isReady, isUnderWay, type Scene, type SceneStep } from "../scene.ts";
import {
  hasItsFood,
  least,
  likeliest,
  type Match,
  matchesFor,
  matchOf,
  namesOnlyTheDish,
  ownFirst,
} from "../steps/find-step.ts";
import { DONE, PUT_ON, STARTING, type Stage, stageOf, TAKEN_OUT } from "../steps/stage.ts";
import { wordsOf } from "../steps/step-words.ts";
import { clausesOf } from "../words/clauses.ts";
import { NOT_SO, NOT_YET, SECOND_THOUGHT } from "../words/doubt.ts";
import { lengthsIn } from "../words/numbers.ts";
import { anyOf, without } from "../words/patterns.ts";
import { stemsIn } from "../words/stems.ts";
import { isKnifeWork, isSlow, namingStems } from "../words/vocabulary.ts";

/** A plan, as is "the pie goes in", until the cook says "now". */
export const INTENDING = anyOf("about to, going to, will, time to");
const SINCE =
  /\b(?:for )?(?:(?:about|around|like|maybe|roughly|a good) )?[\d.]+ (?:minutes?|hours?)(?: (?:and )?\d+ minutes)?(?: or so)?(?: ago| back| already| now)?/;
const AROUND_NEWS = anyOf(
  "(?:was|were)(?= .* ago), timer(?<=^start .*), (?<=start |begin )cooking$, come to, came to, rolling(?= boil), (?:turned|switched|took|taken)(?= .*off)",
);

/** With more words than this that its dish does not have, the cook is speaking of something else. */
const MOST_STRANGE_WORDS = 2;

const PERSONAL = anyOf("me, my, you, your, cost, bought");
const ELSEWHERE = stemsIn("cupboard pantry fridge freezer table shelf bag car");
const TENDING = /^(?:i |we )?(?:have )?(?:stirred|basted|checked|tasted|turned|flipped|skimmed|seasoned) the \w+$/;

/** A transcript runs "the bread is in" and "the pasta is not" together. */
const NEWS_THEN_DENIAL =
  /^(.*?\b(?:done|in|on|out|\w+ed)\b.*?) (?:(?:it|they|i|the(?: \w+){1,2}) (?:is|are|has|have) not|not (?:the|\w+ed))\b/;
const FAR_ON = anyOf("already, ahead, behind, past, (?:i am|we are) (?:now )?(?:up to|at)");

const start = ({ id }: SceneStep, minutesAgo?: number): Call => call("startStep", { step: id, minutesAgo });
const confirm = ({ id }: SceneStep, minutesAgo?: number): Call => call("confirmStep", { step: id, minutesAgo });
const isWaiting = ({ status }: SceneStep): boolean => status === "waiting";
export const naming = (text: string): string =>
  without(text, AROUND_NEWS, SINCE, INTENDING, DONE, TAKEN_OUT, PUT_ON, STARTING);

/** "8 minutes ago", or "it has been in for 8 minutes". */
export function minutesAgoIn(text: string): number | undefined {
  const length = lengthsIn(text).find(
    ({ before, after }) => /^ (?:or so )?(?:ago|back)/.test(after) || /\bbeen\b/.test(before),
  );
  return length && Math.max(1, Math.round(length.seconds / 60));
}

/** "The ginger is chopped" is one of the four things that a step chops. */
function isOnePart({ step, own }: Match, dinner: Dinner, byVerb = false): boolean {
  const { foods, actions, name } = wordsOf(step, dinner);
  if (!step.handsOn || step.heatedBy || (byVerb && !actions.some(isKnifeWork))) return false;
  if (!byVerb && name.some((word) => own.includes(word))) return false;
  const named = foods.filter((food) => own.some((word) => food.has(word)));
  return (
    named.length > 0 && named.length < foods.length && (foods.length > 2 || named[0] !== foods[0] || actions.length > 1)
  );
}

function isClear(match: Match, { stage, byVerb }: Stage, text: string, dinner: Dinner): boolean {
  const { step, strange } = match;
  if (strange.length > 0) return false;
  if (namesOnlyTheDish(match, dinner)) {
    const lastCooked = dinner.steps.findLast((each) => each.dish === step.dish && each.heatedBy);
    return step === lastCooked && (stage === "begun" ? !isWaiting(step) : isUnderWay(step));
  }
  if (!hasItsFood(match, naming(text))) return false;
  // In "it is in the sauce", the sauce is only where it went.
  const subject = /^(.+?) (?:in|into|on|onto) the /.exec(text)?.[1];
  if (stage === "begun")
    return (
      !subject || !PUT_ON.test(text) || /^(?:i|we|put\w*)\b/.test(text) || matchOf(step, subject, dinner).own.length > 0
    );
  if (isOnePart(match, dinner, byVerb)) return false;
  return isUnderWay(step) || isOver(step) || byVerb === true || (isReady(step) && step.handsOn && !step.heatedBy);
}

/** A step that has the name of the thing ("the dressing") comes before one that only uses it. */
export function namesakes(matches: Match[], dinner: Dinner): Match[] {
  const isNamesake = ({ step, own }: Match): boolean =>
    own.length > 0 && own.join() === wordsOf(step, dinner).name.join();
  const named = matches.filter(isNamesake);
  return named.length > 0 && !matches.some(({ step }) => isUnderWay(step)) && !named[0]?.own.some(isSlow)
    ? named
    : matches;
}

function named(all: Match[], text: string, scene: Scene & { dinner: Dinner }): Meaning | undefined {
  const { dinner } = scene;
  const minutesAgo = minutesAgoIn(text);
  const stageAt = (step: SceneStep): Stage => stageOf(text, step, dinner) ?? { stage: "either" };
  // "Tossed" is the step that says so before it is one that only has the word among others.
  const hasVerb = all.some(({ step }) => stageAt(step).byVerb);
  const fitting = all.filter(({ step }) => !hasVerb || stageAt(step).byVerb || isUnderWay(step));
  const isBeginning = fitting.every(({ step }) => stageAt(step).stage === "begun");
  const matches = namesakes(isBeginning ? least(fitting, ({ step }) => Number(isOver(step))) : fitting, dinner);
  const isLive = (step: SceneStep): boolean => isUnderWay(step) || isReady(step);
  const steps = ownFirst(likeliest(matches, isBeginning ? isLive : isUnderWay, isReady, isWaiting, isOver), scene);
  const [step, other] = steps;
  const match = matches.find((each) => each.step === step);
  if (!step || !match) return undefined;
  if (isOver(step)) return match.strange.length === 0 ? say(`“${step.label}” is marked as done already.`) : undefined;
  const { stage, byVerb } = stageAt(step);
  // "The onions are done", said twice of the chopping, must not finish the frying.
  const mayRepeat = stage === "done" && !isUnderWay(step) && matches.some((each) => isOver(each.step));
  // "I started the rice 8 minutes ago" is more likely the pot than the rinsing.
  const onward =
    stage === "begun" && minutesAgo && !byVerb && !isUnderWay(step)
      ? matches.map((each) => each.step).filter(({ after }) => after.includes(step.id))
      : [];
  if (
    !other &&
    !mayRepeat &&
    onward.length === 0 &&
    (stage === "done" || stage === "begun") &&
    isClear(match, stageAt(step), text, dinner)
  )
    return (stage === "done" ? confirm : start)(step, minutesAgo);
  if (isUnderWay(step) && ((step.heatedBy && TENDING.test(text)) || /\bstill\b/.test(text))) return undefined;
  const isChatter =
    match.strange.length > (PERSONAL.test(text) ? 0 : MOST_STRANGE_WORDS) && !byVerb && !DONE.test(text);
  if (isChatter || match.strange.some((word) => ELSEWHERE.has(word))) return undefined;
  // "Rolling the dough" may be the step that rolls, though only the one before it has the word "dough".
  const withItsVerb = dinner.steps.filter(
    (each) => !hasVerb && each.dish === step.dish && !isOver(each) && stageAt(each).byVerb,
  );
  const options = [...new Set([...withItsVerb, ...steps, ...onward])].flatMap((each): Call[] => {
    const [begun, done] = [start(each, minutesAgo), confirm(each, minutesAgo)];
    const { stage } = stageAt(each);
    if (isUnderWay(each)) return stage !== "begun" ? [done] : minutesAgo ? [begun] : other ? [] : [done];
    return stage === "begun"
      ? [begun]
      : stage === "either" || (stage === "partly" && each.handsOn && !other)
        ? [begun, done]
        : [done];
  });
  return perhaps(options);
}

/** A bare "done" is the work in the speaker's hands, or their pan that has rung, if nothing else could be meant. */
function unnamed(text: string, scene: Scene & { dinner: Dinner }): Meaning | undefined {
  const { dinner, focus, timers, now } = scene;
  const minutesAgo = minutesAgoIn(text);
  const underWay = ownFirst(dinner.steps.filter(isUnderWay), scene);
  const ready = ownFirst(dinner.steps.filter(isReady), scene);
  const told = [ready.filter(({ id }) => id === focus), ready.filter(({ id }) => dinner.next.includes(id))].find(
    (some) => some.length > 0,
  );
  if (DONE.test(text) || TAKEN_OUT.test(text)) {
    const possible = underWay.filter((step) => stageOf(text, step, dinner)?.stage === "done");
    const atHand = possible.filter((step) => step.handsOn || step.status === "due");
    const isClear =
      atHand.length === 1 &&
      !timers.some(({ deadline }) => deadline <= now) &&
      !possible.some((step) => step.id === focus && step !== atHand[0]);
    const asked = [...new Set([...atHand, ...(told ?? []), ...possible])];
    return isClear
      ? oneOf(atHand.map((step) => confirm(step, minutesAgo)))
      : perhaps((asked.length > 0 ? asked : ready).map((step) => confirm(step, minutesAgo)));
  }
  if (!STARTING.test(text) && !PUT_ON.test(text)) return undefined;
  const fits = (step: SceneStep): boolean =>
    stageOf(text, step, dinner)?.stage === "begun" && matchOf(step, naming(text), dinner).strange.length === 0;
  if (minutesAgo !== undefined) {
    const spokenOf = [...underWay, ...ready].filter((step) => step.id === focus && fits(step));
    const steps = spokenOf.length > 0 ? spokenOf : [...underWay, ...(told ?? ready)].filter(fits);
    return oneOf(steps.map((step) => start(step, minutesAgo)));
  }
  const steps = [told ?? [], ready].map((some) => some.filter(fits)).find((some) => some.length > 0);
  if (!steps) return PUT_ON.test(text) ? undefined : say("Nothing is ready to start. Ask me what is next.");
  return (PUT_ON.test(text) ? perhaps : oneOf)(steps.map((step) => start(step)));
}

/** A name that no card has may be the cook's own for a step, or misheard. */
function unknown(words: string, text: string, dinner: Dinner): Meaning | undefined {
  if (namingStems(words).length > 1 || /\b(?:oven|timer|he|she|kids?|tv|telly)\b/.test(words)) return undefined;
  const live = [...dinner.steps.filter(isUnderWay), ...dinner.steps.filter(isReady)];
  return perhaps(
    live.flatMap((step) => {
      const stage = stageOf(text, step, dinner)?.stage;
      return stage === "done" && DONE.test(text)
        ? confirm(step)
        : stage === "begun" && isReady(step)
          ? start(step)
          : [];
    }),
  );
}

function newsIn(clause: string, scene: Scene & { dinner: Dinner }): Meaning | undefined {
  const { dinner } = scene;
  const text = clause
    .replace(/ (?:and ready (?:to|for)|while (?:i|we)) .*/, "")
    .replace(/\bnot pink any ?more|\bno longer pink/, "less pink");
  const before = NEWS_THEN_DENIAL.exec(text)?.[1];
  if (before && !NOT_SO.test(before)) return perhaps(optionsOf(newsIn(before, scene)));
  if (NOT_SO.test(text) || NOT_YET.test(text)) return undefined;
  const words = naming(text);
  const matches = matchesFor(words, dinner, (step) => stageOf(text, step, dinner) !== undefined);
  const isBare = matches.length === 0 && namingStems(without(words, /\b(?:pan|pot)\b/)).length === 0;
  const fitsEveryWord = ([match]: Match[]): boolean => match?.strange.length === 0;
  const closest = fitsEveryWord(matches) ? matches : matchesFor(words, dinner);
  const nearest = matches.length === 0 || fitsEveryWord(closest) ? closest : matches;
  const meaning = isBare
    ? unnamed(text, scene)
    : nearest.length > 0
      ? named(nearest, text, scene)
      : unknown(words, text, dinner);
  // "Done 2 of them" is not done, and "put the rice on" may be said to someone else.
  const hasStrayNumber = /\d/.test(
    text.replace(minutesAgoIn(text) ? SINCE : "", "").replace(/\b(?:that|this|next|the \w+) 1\b/, ""),
  );
  const isPlan = (INTENDING.test(text) || /\w (?:go|goes) (?:in|on)/.test(text)) && !/\bnow\b/.test(text);
  return hasStrayNumber || isPlan || /^put |\b(?:pan|pot) is\b/.test(text) ? unsure(meaning) : meaning;
}

/** The other clauses may say when it was, or that the cook has got this far without tapping. */
function besides(meaning: Meaning | undefined, text: string, others: string, dinner: Dinner): Meaning | undefined {
  const options = optionsOf(meaning);
  const matches = matchesFor(naming(others), dinner);
  const spokenOf = matches.map(({ step }) => step.id);
  const isOfAnother = spokenOf.length > 0 && !options.some(({ input }) => spokenOf.includes(String(input.step)));
  const minutesAgo = isOfAnother ? undefined : minutesAgoIn(others);
  if (minutesAgo && options.length > 0) {
    const dated = options.map((option) => ({ ...option, input: { minutesAgo, ...option.input } }));
    return (meaning?.kind === "call" && namingStems(naming(others)).length === 0 ? oneOf : perhaps)(dated);
  }
  const step = dinner.steps.find(({ id }) => id === options[0]?.input.step);
  if (!step || !isWaiting(step)) return meaning;
  const stage = options[0]?.command === "startStep" ? "begun" : "done";
  if (FAR_ON.test(`${text} ${others}`) || (matches.length === 0 && DONE.test(others)))
    return perhaps([call("catchUp", { step: step.id, stage }), ...options]);
  // A step out of its turn is taken only from a sentence of which every word is read.
  const unread = matches[0]?.strange ?? namingStems(others);
  return unread.length > 0 ? unsure(meaning) : meaning;
}

/** What was begun or finished. Each clause is read by itself, and the first with plain news is taken. */
export const reportingProgress: Rule = (heard, scene) => {
  const { dinner } = scene;
  if (!dinner) return undefined;
  const clauses = clausesOf(heard);
  // "The lettuce is washed and the cucumber is sliced" tells of one step in two parts.
  const whole =
    clauses.length > 1 && matchesFor(naming(heard.text), dinner).every(({ borrowed }) => borrowed.length === 0)
      ? newsIn(heard.text, { ...scene, dinner })
      : undefined;
  if (whole?.kind === "call" && whole.command === "confirmStep" && !SECOND_THOUGHT.test(heard.text)) return whole;
  const readings = clauses.map((clause, at) => {
    // "I tasted the rice, and it is done."
    const subject = /\bthe (\p{L}+)|^(\p{L}+) (?:is|are)\b/u.exec(clauses[at - 1]?.text ?? "");
    const text = subject
      ? clause.text.replace(/^(?:it is|they are|that is (?:it|them))\b/, `${subject[1] ?? subject[2]} is`)
      : clause.text;
    const others = asides(clauses, [clause]);
    const meaning = besides(newsIn(text, { ...scene, dinner }), text, others, dinner);
    // A bare "done" beside other words may be about those.
    const isBare = matchesFor(naming(text), dinner).length === 0;
    const isDoubted = castsDoubt(clauses, [clause], meaning, scene) || (isBare && namingStems(others).length > 0);
    const isTelling = !isBare && (meaning?.kind === "call" || [DONE, PUT_ON, STARTING].some((cue) => cue.test(text)));
    return { meaning: withRest(isDoubted ? unsure(meaning) : meaning, others), isTelling };
  });
  const asked = readings.filter(({ meaning }) => meaning?.kind === "either");
  const taken =
    readings.find(({ meaning }) => meaning?.kind === "call") ?? asked.find(({ isTelling }) => isTelling) ?? asked[0];
  return (taken ?? readings.find(({ meaning }) => meaning))?.meaning;
};

/** The last resort for words about a step that is not done. */
export const mentioning: Rule = ({ text }, { dinner }) => {
  if (!dinner) return undefined;
  const [step, other] = likeliest(matchesFor(text, dinner), isUnderWay, isReady, () => true);
  if (!step && !DONE.test(text) && !/\byet\b/.test(text)) return undefined;
  const more = step && !other && isUnderWay(step) ? ` If “${step.label}” needs longer, say how many more minutes.` : "";
  return say(`All right, nothing is marked as done.${more}`);
};
