import { accounting } from "../certainty.ts";
import { call, oneOf, perhaps } from "../meaning.ts";
import type { Dinner } from "../scene.ts";
import { clausesOf } from "../words/clauses.ts";
import { anyOf, without } from "../words/patterns.ts";
import { stemsIn } from "../words/stems.ts";
import { namingStems } from "../words/vocabulary.ts";

const DROPPING = anyOf(`
  drop, skip, skipping, dropping, forget, scrap, ditch, cancel, lose, remove, bin, nix, axe, scratch,
  nobody wants, leave (?:out|off), leave(?= .* out$), without, get rid of,
  not (?:be |going to )?(?:bother|bothering|making|doing|having|make|do|want|need), no time for, ^no, never mind,
  (?:off|out of) the (?:menu|plan), give up on
`);
/** These are also said of food that is being cooked: "drop the spaghetti", "remove the carrots". */
const ALSO_AT_THE_STOVE = /\b(?:drop|dropping|remove|bin|no|lose|scratch) |\bleave\b|\bnot (?:do|doing|making|need)\b/;
const AROUND_A_DISH = anyOf(`
  take, menu, plan, tonight, today, altogether, entirely, after all, any ?more, about, make, making, will, dish, dinner,
  meal, time, want, going to
`);
const DAY_BEFORE = anyOf(
  "(?:the |a )?(?:day|night|evening) (?:before|ahead|early|in advance), in advance, ahead of time, (?<=make .*)ahead",
);
const ON_THE_DAY = anyOf("on the day(?! before), the same day, not (?:make|making|do|doing)(?= .*(?:before|ahead))");
const TODAY = anyOf("today, tonight, this evening");
const MAKING = anyOf(
  "done, made, make, making, cook, cooking, bake, baking, do, doing, prepare, prep, will, want, would, like, going to, rather, instead, after all, reheat, tomorrow, plan",
);

/** "No honey" is about an ingredient, and not about the honey roast carrots. */
export function dishesIn(words: string, { dishes }: Dinner): Dinner["dishes"] {
  const said = namingStems(words);
  return dishes.filter(({ id, title }) => {
    const own = stemsIn(`${id} ${title}`);
    const heads = [id, title, title.split(/ (?:with|in) /)[0] ?? ""].map((name) => [...stemsIn(name)].at(-1));
    return said.every((word) => own.has(word)) && said.some((word) => heads.includes(word) || word === "mash");
  });
}

export const droppingDish = accounting([DROPPING], AROUND_A_DISH, (heard, { dinner }) => {
  for (const { text } of clausesOf(heard).filter((clause) => DROPPING.test(clause.text))) {
    const dishes = dinner ? dishesIn(without(text, DROPPING, AROUND_A_DISH), dinner) : [];
    if (dishes.length === 0 || /^no \w+ left|\b(?:in|on|into)\b/.test(text)) continue;
    const isClear = !ALSO_AT_THE_STOVE.test(text) || /\b(?:menu|plan|dish|tonight|after all|time for)\b/.test(text);
    return (isClear ? oneOf : perhaps)(dishes.map(({ id }) => call("change", { dropDish: id })));
  }
  return undefined;
});

const DAY_MS = 86_400_000;

export const makingAhead = accounting([DAY_BEFORE, ON_THE_DAY, TODAY], MAKING, (heard, { dinner, now }) => {
  const isForLater = dinner !== undefined && dinner.target - now > DAY_MS / 2 && dinner.target - now < 1.5 * DAY_MS;
  const clause = clausesOf(heard).find(
    ({ text }) =>
      DAY_BEFORE.test(text) || ON_THE_DAY.test(text) || (isForLater && TODAY.test(text) && MAKING.test(text)),
  );
  if (!dinner || !clause || /\b(?:i|we) (?:made|did|cooked)\b/.test(clause.text)) return undefined;
  const words = without(clause.text, ON_THE_DAY, DAY_BEFORE, TODAY, MAKING);
  const dayBefore = !ON_THE_DAY.test(clause.text);
  const named = dishesIn(words, dinner);
  const dishes = namingStems(words).length === 0 && !TODAY.test(clause.text) ? dinner.dishes : named;
  const isClear = named.length > 0 && !TODAY.test(clause.text);
  return (isClear ? oneOf : perhaps)(dishes.map(({ id }) => call("change", { dish: { id, dayBefore } })));
});
