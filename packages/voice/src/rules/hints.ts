import { findFood } from "@potwatch/food";
import { call, perhaps, type Rule } from "../meaning.ts";
import { instantIn } from "../words/clock.ts";
import { ingredientsOf, namesMeant } from "../words/foods.ts";
import { anyOf } from "../words/patterns.ts";
import { namingStems } from "../words/vocabulary.ts";

const CONTRAST = anyOf(
  "(?<!(?:is|are|do|have|has|will|can) )not, than, instead, sub(?:bing)?, swap(?:ping)?, use, using",
);
const OF_SOMETHING_ELSE = anyOf("was, were, went, ago, since, timer, alarm, remind");

/** The foods that the words name, each by its longest name. */
function foodsAmong(words: string[]): string[] {
  if (words.length === 0) return [];
  const isFood = (run: string[]): boolean =>
    run.every((word) => namingStems(word).length > 0) && findFood(run.join(" ")) !== undefined;
  const run = [3, 2, 1].map((length) => words.slice(0, length)).find(isFood);
  return [...(run ? [run.join(" ")] : []), ...foodsAmong(words.slice(run?.length ?? 1))];
}

/** One of the dinner's ingredients, set against a food that it does not have, in whatever words. */
const anotherFood: Rule = ({ text }, { dinner }) => {
  if (!dinner || !CONTRAST.test(text)) return undefined;
  const foods = foodsAmong(text.split(" "));
  const meant = foods.map((food) => namesMeant(food, ingredientsOf(dinner)));
  const [fresh, other] = foods.filter((_, at) => meant[at]?.length === 0);
  const own = meant.flat();
  const ingredient = /\b(?:not|than|of)\b/.test(text) ? own.at(-1) : own[0];
  return fresh && !other && ingredient ? perhaps([call("substitute", { ingredient, with: fresh })]) : undefined;
};

/** A time of day that is still to come is most likely when to eat. */
const anotherTime: Rule = ({ text }, { dinner, now, style: { timeZone } }) => {
  const serveAt = dinner && !OF_SOMETHING_ELSE.test(text) && instantIn(text, { now, timeZone, near: dinner.target });
  if (!serveAt || Date.parse(serveAt) < now || Date.parse(serveAt) === dinner.target) return undefined;
  return perhaps([call("change", { serveAt })]);
};

/** These go by the things that a sentence names, and not by how it is built, so they only ever ask. */
export const HINTS: Rule[] = [anotherFood, anotherTime];
