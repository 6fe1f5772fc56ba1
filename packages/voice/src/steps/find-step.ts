import { findFood } from "@potwatch/food";
import { type Call, type Meaning, oneOf, perhaps } from "../meaning.ts";
import type { Dinner, Scene, SceneStep } from "../scene.ts";
import { stem, stemsIn, wordsIn } from "../words/stems.ts";
import { isSlow, namingStems } from "../words/vocabulary.ts";
import { wordsOf } from "./step-words.ts";

/** "The oven is ready" is said before the cooking, and names none of it. */
const PLACES = stemsIn("oven pan pot tray tin dish burner hob ring stove bowl heat lid cook");
/** These name only a step that has no other food, such as the one that boils the water. */
const STAPLES = stemsIn("oil butter water salt");

/** How some words bear on a step. */
export interface Match {
  step: SceneStep;
  /** The stems that tell it from the other steps of its dish. */
  own: string[];
  /** Those that only the rest of its dish has. */
  borrowed: string[];
  /** Those that its dish does not have at all. */
  strange: string[];
}

export function matchOf(step: SceneStep, words: string, dinner: Dinner): Match {
  const { own, around, foods, phrases } = wordsOf(step, dinner);
  const said = namingStems(words);
  const aliased = phrases.filter((phrase) => phrase.every((word) => said.includes(word))).flat();
  // "Bread" is in "flatbreads".
  const has = (word: string): boolean =>
    own.has(word) || aliased.includes(word) || (word.length > 4 && [...own].some((each) => each.endsWith(word)));
  const isBystander = (word: string): boolean => PLACES.has(word) || (STAPLES.has(word) && foods.length > 0);
  return {
    step,
    own: said.filter((word) => has(word) && !isBystander(word)),
    borrowed: said.filter((word) => !has(word) && around.has(word) && !STAPLES.has(word)),
    strange: said.filter((word) => !has(word) && !around.has(word)),
  };
}

export function least<Item>(items: Item[], measure: (item: Item) => number): Item[] {
  const lowest = Math.min(...items.map(measure));
  return items.filter((item) => measure(item) === lowest);
}

export const latest = (steps: SceneStep[]): SceneStep[] => least(steps, ({ endsAt = 0 }) => -endsAt);

/** Of the steps that `among` accepts, those that the words fit best. */
export function matchesFor(words: string, dinner: Dinner, among = (_: SceneStep): boolean => true): Match[] {
  // "Pasta water" is water.
  const named = words.replace(/\b(?:pasta|spaghetti|noodle|potato|bean|rice) (?=water\b)/, "");
  const touched = dinner.steps
    .filter(among)
    .map((step) => matchOf(step, named, dinner))
    .filter(({ own, borrowed }) => own.length + borrowed.length > 0);
  // "I stirred the lentils" is about the pan with the lentils, and not another step that stirs.
  const withItsFood = least(touched, (match) =>
    match.own.length > 0 && !hasItsFood(match, named) && !namesOnlyTheDish(match, dinner) ? 1 : 0,
  );
  return least(
    least(withItsFood, ({ strange }) => strange.length),
    ({ own, borrowed }) => -own.length + (borrowed.length > 0 && own.some((word) => STAPLES.has(word)) ? 1 : 0),
  );
}

/** The steps in the first of these states that any is in. */
export function likeliest(matches: Match[], ...states: ((step: SceneStep) => boolean)[]): SceneStep[] {
  const steps = matches.map(({ step }) => step);
  return states.map((isIn) => steps.filter(isIn)).find((some) => some.length > 0) ?? [];
}

/** The speaker's own, if any is. */
export function ownFirst(steps: SceneStep[], { cook }: Scene): SceneStep[] {
  const own = steps.filter((step) => cook !== undefined && step.cook === cook);
  return own.length > 0 ? own : steps;
}

/** "The curry" is the dish, and not the onions that are frying for it. */
export function namesOnlyTheDish({ step, own, borrowed }: Match, dinner: Dinner): boolean {
  const { title } = wordsOf(step, dinner);
  return borrowed.length > 0 && [...own, ...borrowed].every((word) => title.includes(word));
}

/** False of "sliced the tomatoes" and the step that slices their garlic. */
export function hasItsFood({ own }: Match, words: string): boolean {
  const foods = wordsIn(words).flatMap((word) => (findFood(word) && !isSlow(stem(word)) ? stem(word) : []));
  return own.length > 0 && (foods.length === 0 || foods.some((food) => own.includes(food)));
}

const isWatched = (step: SceneStep): boolean => step.status === "running" && step.handsOn && step.heatedBy !== null;

/** Acts on the one step that the words name or, if they name none, that "it" must be. Nothing, if they name another thing. */
export function aboutStep(
  words: string,
  scene: Scene,
  among: (step: SceneStep) => boolean,
  act: (step: SceneStep) => Call,
): Meaning | undefined {
  const { dinner, focus, timers, now } = scene;
  if (!dinner) return undefined;
  const matches = matchesFor(words, dinner, among);
  if (matches.length > 0) {
    const isClear = matches.every((match) => hasItsFood(match, words) || namesOnlyTheDish(match, dinner));
    const steps = matches.map(({ step }) => step);
    return (isClear ? oneOf : perhaps)(
      (steps.every(({ handsOn }) => handsOn) ? ownFirst(steps, scene) : steps).map(act),
    );
  }
  if (matchesFor(words, dinner).length > 0 || wordsIn(words).some((word) => findFood(word))) return undefined;
  const possible = dinner.steps.filter(among);
  const spokenOf = possible.filter(({ id }) => id === focus);
  const due = possible.filter(({ status }) => status === "due");
  // "It" may as well be a timer that is ringing, or a pan that is ringing while another was last spoken of.
  const likely = [...new Set([...spokenOf, ...due])];
  const isClear =
    !timers.some(({ deadline }) => deadline <= now) &&
    (spokenOf.length > 0 || possible.length === 1 || !possible.some(isWatched));
  return (isClear ? oneOf : perhaps)(
    (isClear && likely.length > 0 ? likely : [...new Set([...likely, ...possible])]).map(act),
  );
}
