import { findFood } from "@potwatch/food";
import { accounting } from "../certainty.ts";
import { call, unsure } from "../meaning.ts";
import { itemsIn, needIn } from "../words/items.ts";
import { anyOf, groupsIn } from "../words/patterns.ts";

/** Not the fridge: "put the dough in the fridge" is cooking. */
const PANTRY = "(?:(?:the|my|our) )?(?:pantry|larder|inventory)(?! bowl)(?: list)?";
export const MENTIONS_PANTRY = new RegExp(`\\b${PANTRY}\\b`);
const AROUND_ITEMS = anyOf(`
  add, put, record, note, remove, delete, some, more, half, (?:[\\d.]+|an?) (?:\\w+ )?\\w+ of, [\\d.]+ ?(?:k?g|ml|l)
`);
const ADDITIONS = [
  `\\b(?:add|put|record|note) (?<items>.+?) (?:to|in|into|on) ${PANTRY}`,
  `^add to ${PANTRY},? (?<items>.+)`,
].map((source) => new RegExp(source));
const REMOVALS = [new RegExp(`\\b(?:remove|delete) (?<items>.+?) from ${PANTRY}`)];

export const changingPantry = accounting([MENTIONS_PANTRY], AROUND_ITEMS, ({ listed }) => {
  const [add, remove] = [ADDITIONS, REMOVALS].map((patterns) => groupsIn(listed, patterns)?.items);
  const items = itemsIn(add ?? remove ?? "").map(needIn);
  if (items.length === 0) return undefined;
  const change = call("changePantry", add ? { add: items } : { remove: items.map(({ name }) => name) });
  // "Put the flour in the pantry" may be tidying up, and a removal cannot be undone by voice.
  const isPlain = add && !/\bput the\b|\bback\b/.test(listed) && items.every(({ name }) => findFood(name));
  return isPlain ? change : unsure(change);
});
