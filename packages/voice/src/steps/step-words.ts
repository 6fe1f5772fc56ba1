import { type Food, findFood } from "@potwatch/food";
import { COOKING_VERBS } from "@potwatch/recipes";
import type { Dinner, SceneStep } from "../scene.ts";
import { stem, stemsIn, wordsIn } from "../words/stems.ts";
import { isSlow, verbsLike } from "../words/vocabulary.ts";

/** What a step's card says, as stems. */
export interface StepWords {
  /** Those that it has itself, or nearly: "courgette" for its zucchini, "dice" for its "chop". */
  own: Set<string>;
  /** Those that only the rest of its dish has. */
  around: Set<string>;
  title: string[];
  /** What its author calls it, such as "dressing". */
  name: string[];
  /** The names of each food that it works on, without the oil, salt and water. */
  foods: Set<string>[];
  /** The longer names of its foods, whose words mean nothing apart: "green onion". */
  phrases: string[][];
  /** Its verbs, in order. */
  actions: string[];
  /** What it goes on until: "golden", or the "boil" that it is brought to. */
  goal: Set<string>;
  /** More is to be done once the goal is reached. */
  goesOn: boolean;
}

const HOUSEKEEPING =
  /(?:^|, and |\. )(?:keep|check|wash (?:the board|your hands))\b[^.]*|\bset (?:\w+ )?aside|(?<=and )serve\b/g;
const UNTIL = /\buntil\b((?:(?!, then)[^.;])*)/g;
const CLAUSE_OPENING = /(?:^|[.,;:] |\band |\bthen )(?:(?:then|and|\w+ly) )*(?:stir-(?=fry))?(\p{L}+)/gu;
const PLACES = { burner: "burner hob ring stove heat pan pot cook", oven: "oven tray cook", none: "bowl" };

/** In a step's words, "roast" and "toast" are verbs. */
function foodsNamed({ text, ingredients }: SceneStep): Food[] {
  const whole = ingredients.flatMap((name) => findFood(name) ?? []);
  const listed = stemsIn(ingredients.join(" "));
  const words = wordsIn(text.replace(UNTIL, "")).filter((word) => !isSlow(stem(word)) && !listed.has(stem(word)));
  return [...new Set([...whole, ...words.flatMap((word) => findFood(word) ?? [])])];
}

const isMain = ({ staple, seasoning, kind }: Food): boolean => !staple && !seasoning && kind !== "oil";

function namesOf({ name, aliases, kind }: Food): string {
  const sort = /^(?:cured|prepared|baking)/.test(kind) ? "" : kind.split(" ").at(-1);
  return [name, ...aliases.filter((alias) => !alias.includes(" ")), sort, kind === "poultry" ? "bird" : ""].join(" ");
}

function stepsBefore(step: SceneStep, steps: SceneStep[]): SceneStep[] {
  const found = new Set([step]);
  for (const { after } of found) for (const each of steps) if (after.includes(each.id)) found.add(each);
  return [...found].slice(1);
}

function actionsAndGoal(text: string): Pick<StepWords, "actions" | "goal" | "goesOn"> {
  const work = text.toLowerCase().replace(HOUSEKEEPING, "");
  const verbsIn = (words: string): string[] =>
    [...words.replace(UNTIL, "").matchAll(CLAUSE_OPENING)].flatMap(([, word = ""]) =>
      COOKING_VERBS.has(word) && (isSlow(stem(word)) || !findFood(word)) ? stem(word) : [],
    );
  // "Let the dough rest" and "bring it to the boil" have their real verb further on.
  const actions = verbsIn(
    work.replace(/\b(?:let|leave|allow) [^.,]*?\b(rest|settle|stand|steam|cool|soak|rise)\b/, "$1"),
  );
  const boil = /\bto (?:the|a) (?:rolling )?(?:boil|simmer)\b(.*)/.exec(work);
  if (boil && !verbsIn(` ${boil[1]}`).some(isSlow))
    return { actions: [...actions, "boil"], goal: stemsIn("boil bubble"), goesOn: false };
  if (/^(?:pre)?heat [^.,]*$/.test(work) && !work.includes("until"))
    return { actions, goal: stemsIn("hot"), goesOn: false };
  const until = [...work.matchAll(UNTIL)];
  const goal = stemsIn(until.map(([, words]) => words).join(" "));
  const goesOn = verbsIn(work.slice(until[0]?.index ?? work.length)).length > 0;
  return { actions, goal, goesOn };
}

// Each rule looks at every step, and a holiday dinner has sixty.
const known = new WeakMap<SceneStep, StepWords>();

function read(step: SceneStep, { dishes, steps }: Dinner): StepWords {
  const foods = foodsNamed(step);
  const inDish = dishes.find(({ id }) => id === step.dish)?.ingredients ?? [];
  const title = [...stemsIn(`${step.dish} ${step.dishTitle}`)];
  const name = [...stemsIn(step.id.slice(step.dish.length).replace(/.*\bstep\b/, ""))];
  const written = stemsIn(step.text);
  // The step says "rice", and the list "basmati rice".
  const fullNames = inDish.filter((each) => written.has([...stemsIn(each)].at(-1) ?? ""));
  // "Cover and simmer" or "put them in a pot" cooks what the steps before it did, and goes by the dish's name.
  const carried =
    foods.some(isMain) && !/^\w+ (?:it|them) /.test(step.text)
      ? []
      : stepsBefore(step, steps).flatMap(foodsNamed).filter(isMain);
  const isOfTitle = ({ name }: Food): boolean => [...stemsIn(name)].some((word) => title.includes(word));
  const cooked = [...new Set(new Set(carried).size === 1 ? carried : carried.filter(isOfTitle))];
  const sorts = [...foods, ...cooked, ...fullNames.flatMap((each) => findFood(each) ?? [])];
  const others = [...step.ingredients, ...fullNames, ...sorts.map(namesOf), PLACES[step.heatedBy ?? "none"]];
  // What comes out of the oven is the dish: "the pie", "the garlic bread".
  if (step.heatedBy === "oven" && carried.length > 0)
    others.push(
      step.dishTitle
        .split(/ (?:with|in) /)[0]
        ?.split(" ")
        .at(-1) ?? "",
    );
  const work = actionsAndGoal(step.text);
  return {
    own: new Set([...written, ...work.goal, ...name, ...stemsIn(others.join(" ")), ...[...written].flatMap(verbsLike)]),
    around: new Set([
      ...title,
      ...stemsIn([...inDish, ...inDish.flatMap((each) => findFood(each) ?? []).map(namesOf)].join(" ")),
    ]),
    title,
    name,
    foods: [...foods.filter(isMain), ...cooked].map((food) => stemsIn(namesOf(food))),
    phrases: sorts.flatMap(({ aliases }) => aliases.map((alias) => [...stemsIn(alias)])),
    ...work,
  };
}

export function wordsOf(step: SceneStep, dinner: Dinner): StepWords {
  const words = known.get(step) ?? read(step, dinner);
  known.set(step, words);
  return words;
}
