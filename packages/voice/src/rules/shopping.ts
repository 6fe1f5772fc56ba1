import { findFood } from "@potwatch/food";
import { accounting } from "../certainty.ts";
import { askFor, call, perhaps, unsure } from "../meaning.ts";
import { type Dinner, isOver } from "../scene.ts";
import { matchesFor } from "../steps/find-step.ts";
import { bareName, ingredientsOf, namesMeant } from "../words/foods.ts";
import { itemsIn, needIn } from "../words/items.ts";
import { anyOf, either, groupsIn } from "../words/patterns.ts";
import { MENTIONS_PANTRY } from "./pantry.ts";

const LIST = "(?:(?:the|my|our) )?(?:(?:shopping|grocery|groceries) list|list|shopping|groceries)";
export const MENTIONS_LIST = new RegExp(`\\b${LIST}\\b`);

const SUPPLIES = anyOf(`
  paper, towels?, foil, cling film, wrap, bags, soap, washing up liquid, detergent, sponges?, napkins, batteries
`);

const patterns = (...sources: string[]): RegExp[] => sources.map((source) => new RegExp(source));
const REMOVING = either(`
  remove, take, delete, drop, scratch, strike, knock, get rid of, get, erase, scrap, ditch, cut, cancel
`);
const ADDING = either(`
  add, put, stick, pop, write, jot, chuck, throw, note, include, need, want
`);
const SHOPPING = anyOf("bought, buy, picked up, pick up, not need, not (?:let me )?forget");
const AROUND_ITEMS = anyOf(`
  ${REMOVING}, ${ADDING}, some, more, half, any ?more, after all, remind, remember, purchased, low, no, run, will, tomorrow, later, next time, shops?, store,
  (?:[\\d.]+|an?) (?:\\w+ )?\\w+ of, \\d+ ?(?:k?g|ml|l)
`);
const VAGUE = /^(?:it|that|them|(?:the|that) (?:other|last) \w+)$/;
const TICKS = patterns(
  `\\b(?:bought|picked up|got) (?<items>.+?),? (?:so |and )?(?:tick|check|cross|mark) (?:it|them|that|those)`,
  `\\b(?:tick|check|cross|mark) off (?<items>.+?)(?:,? (?:on|from) ${LIST}|$)`,
  `\\b(?:tick|check|cross|mark) (?<items>.+?) (?:off|as (?:bought|got|purchased)|(?:as done )?on ${LIST})`,
  `^(?<items>.+) (?:is|are) bought$`,
  `^(?:(?:i|we) (?:have )?)?(?:already )?(?:bought|picked up) (?<items>.+)`,
);
const REMOVALS = patterns(
  `\\bnot need (?:to (?:buy|get) )?(?<items>.+?)(?: on ${LIST}|,? (?:so )?(?:take|remove|delete) (?:it|them|that))`,
  `\\b${REMOVING} (?:off )?(?<items>.+?) (?:off|from|out of)(?: of)? ${LIST}`,
  `\\bnot need to buy (?<items>.+)`,
  `^(?<items>.+?)(?: can come| can go)? off ${LIST}`,
);
const ADDITIONS = patterns(
  `\\b(?:out of|low on|need|no|last of) (?<items>.+?),? (?:so |and )?(?:add|put|stick|pop) (?:it|them|that|some|those|more)\\b`,
  `\\b${ADDING}(?: down)? (?<items>.+?)(?: down)? (?:to|on|onto|in) ${LIST}`,
  `^(?:add to |on )?${LIST},? (?:add |needs )?(?<items>.+)`,
  `^(?<items>.+?) (?:to|on|onto|for) ${LIST}$`,
  `(?<!(?<!not (?:let me )?)forg[eo]t to |not )\\b(?:buy|(?:need|remember|remind me) to (?:get|pick up)) (?<items>.+?)(?: (?:tomorrow|later|next time|when|at the|from the).*)?$`,
);

/** With no word of the list, only a food that is no part of the dinner is taken to be shopping. */
function foodAfter(opening: RegExp, listed: string, dinner: Dinner | undefined): string | undefined {
  const items = opening.exec(listed)?.[1];
  const isShopping = (item: string): boolean =>
    (findFood(needIn(item).name) !== undefined || SUPPLIES.test(item)) &&
    !MENTIONS_PANTRY.test(item) &&
    !/\b(?:dinner|menu|minutes?)\b/.test(item) &&
    namesMeant(item, [...ingredientsOf(dinner), ...(dinner?.dishes.map(({ title }) => title) ?? [])]).length === 0;
  return items && itemsIn(items).every(isShopping) ? items : undefined;
}

/** After a comma comes the next thing, or else a remark. */
function whileShopping(words: string, shopping: string[]): string {
  const isThing = (item: string): boolean => findFood(item) !== undefined || namesMeant(item, shopping).length > 0;
  const parts = words.split(", ");
  const end = parts.findIndex((part, at) => at > 0 && !itemsIn(part).every(isThing));
  return parts.slice(0, end < 0 ? undefined : end).join(", ");
}

export const changingList = accounting([MENTIONS_LIST, SHOPPING], AROUND_ITEMS, (heard, { dinner, shopping }) => {
  const { listed, text } = heard;
  if (/\bnot (?:add|put|tick|check|cross|mark|remove|take)\b/.test(text)) return undefined;
  const names = (items: string): string[] =>
    itemsIn(items).map((item) => namesMeant(item, shopping)[0] ?? bareName(item));
  const ticked = groupsIn(listed, TICKS)?.items;
  const tick =
    (ticked && whileShopping(ticked, shopping)) ?? foodAfter(/^(?:i |we )?(?:have )?got (the [^,]+)/, listed, dinner);
  if (tick) {
    const isOfShopping =
      MENTIONS_LIST.test(text) ||
      /\b(?:bought|picked up|purchased)\b/.test(text) ||
      itemsIn(tick).some((item) => namesMeant(item, shopping).length > 0);
    const steps = dinner ? matchesFor(tick, dinner).filter(({ step, own }) => own.length > 0 && !isOver(step)) : [];
    if (isOfShopping || (steps.length === 0 && findFood(names(tick)[0] ?? "")))
      return call("changeShopping", { tick: names(tick) });
  }
  const remove =
    groupsIn(listed, REMOVALS)?.items ?? foodAfter(/^(?:remove|delete|(?:we|i) do not need) (.+)/, listed, dinner);
  if (remove && VAGUE.test(remove)) return perhaps(shopping.map((name) => call("changeShopping", { remove: [name] })));
  if (remove) return call("changeShopping", { remove: names(remove) });
  const add =
    groupsIn(listed, ADDITIONS)?.items ?? foodAfter(/^(?:(?:we|i) need(?! to)|add|put down) (.+)/, listed, dinner);
  if (!add) return undefined;
  if (/^(?:add|put|(?:add |put )?(?:it|that|them|this|something))$/.test(add))
    return askFor("food", "What shall I add?", "shopping list add");
  const items = itemsIn(add).map(needIn);
  const isOdd = items.some(
    ({ name }) =>
      !findFood(name) && (!MENTIONS_LIST.test(text) || name.split(" ").length > (name.includes(" and ") ? 5 : 3)),
  );
  const change = call("changeShopping", { add: items });
  // "Add the capers" may be said of the pan.
  return (isOdd && !SUPPLIES.test(add)) || /^add the (?!.*list)/.test(text) ? unsure(change) : change;
});
