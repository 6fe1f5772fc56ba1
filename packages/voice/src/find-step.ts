import { type Food, findFood } from "@potwatch/food";
import { type Meaning, say } from "./meaning.ts";
import type { Dinner, SceneStep } from "./scene.ts";
import type { Heard } from "./words/hear.ts";
import { stem, stemsIn, wordsIn } from "./words/stems.ts";
import { namingStems, SLOW_VERBS, verbsLike } from "./words/vocabulary.ts";

const SPOKEN_OPTIONS = 4;
/** With more words than this that fit no step, the cook is speaking of something else. */
const MOST_STRANGE_WORDS = 1;
const ORDINALS = ["First", "second", "third", "fourth"];

/** How some words bear on a step. */
export interface Match {
  step: SceneStep;
  /** The stems that the step has itself, or nearly: "courgette" for its zucchini, "diced" for its "chop". */
  own: string[];
  /** Those that only its dish's title has, or the mixture that it works on. */
  borrowed: string[];
  /** Those that it does not have at all. */
  strange: string[];
  /** Words that are the recipe's own count for more than ones like them. */
  score: number;
}

/** In a step's words, "roast" and "toast" are verbs. */
function foodsNamed({ text, ingredients }: SceneStep): Food[] {
  const words = wordsIn(text).filter((word) => !SLOW_VERBS.has(stem(word)));
  return [...ingredients, ...words].flatMap((name) => findFood(name) ?? []);
}

function wordsLike(step: SceneStep): Set<string> {
  const { text, ingredients, heatedBy } = step;
  const foods = foodsNamed(step);
  const otherNames = foods.flatMap(({ name, aliases, kind }) => [
    name,
    ...aliases.filter((alias) => !alias.includes(" ")),
    kind,
  ]);
  const place = { burner: "burner hob ring stove pan pot", oven: "oven tray", none: "" }[heatedBy ?? "none"];
  const verbs = [...stemsIn(text)].flatMap(verbsLike);
  return new Set([
    ...stemsIn([...ingredients, ...otherNames, place].join(" ")),
    ...verbs,
    ...(heatedBy ? ["cook"] : []),
  ]);
}

function foodsIn(step: SceneStep): string[] {
  const foods = foodsNamed(step);
  return foods.filter(({ staple, seasoning }) => !staple && !seasoning).map(({ name }) => name);
}

/** "Cover and simmer" names no food: it cooks what the steps before it did. */
function foodsCarried(step: SceneStep, steps: SceneStep[]): string[] {
  if (foodsIn(step).length > 0) return [];
  const carried = new Set<string>();
  const bare = new Set([step]);
  for (const { after } of bare) {
    for (const earlier of steps.filter(({ id }) => after.includes(id))) {
      const foods = foodsIn(earlier);
      if (foods.length === 0) bare.add(earlier);
      for (const food of foods) carried.add(food);
    }
  }
  return [...carried];
}

interface Vocabulary {
  written: Set<string>;
  like: Set<string>;
  around: Set<string>;
}

// Each rule looks at every step, and a holiday dinner has sixty.
const vocabularies = new WeakMap<SceneStep, Vocabulary>();

function vocabularyOf(step: SceneStep, { dishes, steps }: Dinner): Vocabulary {
  const known = vocabularies.get(step);
  if (known) return known;
  const carried = foodsCarried(step, steps);
  const dish = dishes.find(({ id }) => id === step.dish);
  const inText = stemsIn(step.text);
  // The step says "rice", and the list "basmati rice".
  const fullNames = (dish?.ingredients ?? [])
    .map((name) => [...stemsIn(name)])
    .filter((name) => inText.has(name.at(-1) ?? ""))
    .flat();
  const vocabulary = {
    written: stemsIn(`${step.text} ${step.id.slice(step.dish.length).replace(/\bstep\b/, "")}`),
    like: new Set([...wordsLike(step), ...fullNames, ...stemsIn(carried.length === 1 ? carried.join() : "")]),
    around: stemsIn([step.dishTitle, step.dish, ...carried].join(" ")),
  };
  vocabularies.set(step, vocabulary);
  return vocabulary;
}

export function matchOf(step: SceneStep, said: string[], dinner: Dinner): Match {
  const { written, like, around } = vocabularyOf(step, dinner);
  // "Bread" is in "flatbreads".
  const isWritten = (word: string): boolean =>
    written.has(word) || (word.length > 4 && [...written].some((each) => each.endsWith(word)));
  const own = said.filter((word) => isWritten(word) || like.has(word));
  const borrowed = said.filter((word) => !own.includes(word) && around.has(word));
  const strange = said.filter((word) => !own.includes(word) && !borrowed.includes(word));
  return { step, own, borrowed, strange, score: own.length + borrowed.length + own.filter(isWritten).length / 10 };
}

/** The steps that have the most of these words, of those that `among` accepts. The cook's own choice overrules them. */
export function matchesFor(
  words: string,
  heard: Heard,
  dinner: Dinner,
  among = (_: SceneStep): boolean => true,
): Match[] {
  const said = namingStems(words);
  const all = dinner.steps.map((step) => matchOf(step, said, dinner));
  if (heard.chosen) return all.filter(({ step }) => step.id === heard.chosen);
  const possible = all.filter(({ step }) => among(step));
  const fewest = Math.min(said.length - 1, ...possible.map(({ strange }) => strange.length));
  return possible.filter(({ strange }) => strange.length === fewest);
}

/** A step that has a word itself comes before one that only has it from its dish. */
export function preferringOwn(matches: Match[]): Match[] {
  const own = matches.filter((match) => match.own.length > 0);
  return own.length > 0 ? own : matches;
}

/** Those in the first of these states that any is in, and of them the ones that the words fit best. */
export function likeliest(matches: Match[], ...states: ((step: SceneStep) => boolean)[]): SceneStep[] {
  const group = states.map((isIn) => matches.filter(({ step }) => isIn(step))).find((each) => each.length > 0) ?? [];
  return preferringOwn(group).map(({ step }) => step);
}

export const spoken = ({ label }: SceneStep): string => `“${label}”`;

export function askWhich(
  steps: SceneStep[],
  { said }: Heard,
  ifOne = (name: string): string => `Do you mean ${name}?`,
): Meaning {
  const options = steps.slice(0, SPOKEN_OPTIONS);
  const [first, second] = options;
  if (!first) return say("I cannot tell which step you mean. Ask me what is next.");
  // Two dishes may each have a "Rinse the rice".
  const isTwice = (step: SceneStep): boolean => options.some((other) => other !== step && other.label === step.label);
  const nameOf = (step: SceneStep): string => spoken(step) + (isTwice(step) ? ` for ${step.dishTitle}` : "");
  const speech = second
    ? `Which step? ${options.map((step, at) => `${ORDINALS[at]}, ${nameOf(step)}`).join("; ")}.`
    : ifOne(spoken(first));
  return { kind: "ask", speech, question: { about: "step", said, options: options.map(({ id }) => id) } };
}

/** For a step that the cook has not said is done, but may mean to. */
export const askIfThatIsDone = (step: SceneStep): Meaning => ({
  kind: "ask",
  speech: `Is ${spoken(step)} done?`,
  question: { about: "step", said: "done", options: [step.id] },
});

/** What to do with the one step that is meant, or else a question. */
export function withStep(steps: SceneStep[], heard: Heard, act: (step: SceneStep) => Meaning): Meaning {
  const [only, other] = steps;
  return only && !other ? act(only) : askWhich(steps, heard);
}

/** The steps that the words name or, if they name none, that "it" could be. Nothing, if they name something else. */
export function stepsMeant(
  words: string,
  heard: Heard,
  dinner: Dinner,
  focus: string | undefined,
  among: (step: SceneStep) => boolean,
): SceneStep[] {
  const matches = matchesFor(words, heard, dinner, among);
  if (matches.length > 0) return likeliest(matches, () => true);
  const namesAnother = matchesFor(words, heard, dinner).length > 0 || wordsIn(words).some((word) => findFood(word));
  if (namesAnother) return [];
  return namingStems(words).length > MOST_STRANGE_WORDS ? [] : preferring(focus, dinner.steps.filter(among));
}

/** The step last spoken of, if it is among these, and else all of them. */
export const preferring = (focus: string | undefined, steps: SceneStep[]): SceneStep[] =>
  steps.some(({ id }) => id === focus) ? steps.filter(({ id }) => id === focus) : steps;
