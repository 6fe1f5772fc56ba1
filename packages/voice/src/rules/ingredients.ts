import { findFood } from "@potwatch/food";
import { accounting } from "../certainty.ts";
import { askFor, call, oneOf, perhaps, say, unsure } from "../meaning.ts";
import type { Dinner } from "../scene.ts";
import { clausesOf } from "../words/clauses.ts";
import { bareName, ingredientAmong, ingredientsOf, namesMeant } from "../words/foods.ts";
import { anyOf, either, groupsIn, without } from "../words/patterns.ts";
import { namingStems } from "../words/vocabulary.ts";
import { dishesIn } from "./dishes.ts";

const USING =
  "(?:use|using|used|go with|going with|try|do|chuck|throw|stick|put in|put|have|make (?:it|the \\w+) with)";
const SWAPPING = either(`
  swap, swapp(?:ed|ing), switch(?:ed|ing)?, replac(?:e|ed|ing), substitut(?:e|ed|ing), sub(?:bed|bing)?,
  chang(?:e|ing), trade, exchange
`);
const LACKING = either(`
  out of(?! the (?:fridge|freezer|oven|cupboard|pan|pot)), (?:eaten|ate|used) all(?: of)?, not have, not got, have not any, not find, missing, forgot(?:ten)?(?: to (?:buy|get))?, used up, short of,
  short on, (?:is|are|have|got) no, not any, not enough, ^no
`);
const USED_UP = either(`
  gone(?: off| bad| sour| mouldy| moldy)?$, run out, missing, expired, wilted, rotten,
  (?<=(?:milk|cream|yogh?urt) is )off$, mouldy, moldy, empty, used up, out of date
`);
const SWAPS = [
  new RegExp(`.*\\b${USING} (?<one>[^,]+?),? (?:instead of|in place of|rather than) (?<other>[^,]+)`),
  /(?<one>[^,]+?),? (?:instead of|in place of|rather than) (?<other>[^,]+)/,
  /\b(?:substitut(?:e|ed|ing)|sub(?:bed|bing)?)(?: in)? (?!out )(?<one>[^,]+?)(?: in)? for (?<other>[^,]+)/,
  new RegExp(`\\binstead of (?<other>[^,]+?)(?:,? .*\\b${USING}|,| ${USING}) (?<one>[^,]+)`),
  new RegExp(`\\b${SWAPPING}(?: out| in)? (?<other>[^,]+?)(?: out| in)? (?:for|with|to|by) (?<one>[^,]+)`),
  new RegExp(`^(?<other>.*\\b(?:no|out of|not have|not got) .+?),? (?:so |but )?(?:\\w+ ){0,3}?${USING} (?<one>[^,]+)`),
  /\b(?:no|out of) (?<other>[^,]+?)(?:,| so)+ (?<one>[^,]+) instead$/,
  /\b(?:use|using) (?<one>[^,]+?),? (?:for|not) (?<other>[^,]+)/,
];
/** "I have got chives, use those" is "use chives". */
const IN_HAND =
  /\b(?:got|have|there is|there are) (?!got|no)([^,]+?),? (?:so )?(?:\w+ ){0,2}(use|using) (?:those|them|that|it|these)\b/;
const SWAP_WORDS = anyOf(`${SWAPPING}, instead, in place of, rather than, (?<=(?:use|using) .*)not, ${USING}`);
const AROUND_A_FOOD = anyOf(
  "any, some, left, more, any ?more, enough, after all, tonight, today, though, anyway, house, fridge, cupboard",
);
const GOING_WITHOUT = anyOf(`
  (?:go|do|going|doing|manage|live|cook|make it|carry on|fine|ok) without, leave (?:out|off), (?:leave|leaving)(?= .*\\bout\\b), omit,
  skip, skipping, forget(?: about)?, never mind, not (?:bother with|worry about), hold the
`);
const FINDING = anyOf(
  "found, turned up, not out of, (?:was|were) (?=(?:behind|under|hiding|at the back)\\b)\\w+, (?:do|did) have, (?:have|got|is|was)(?= .* after all)",
);
const LACKS = [
  new RegExp(`\\b${LACKING} (?<name>[^,]+)`),
  new RegExp(`(?<name>[^,]+?) (?:has|have|is|are) (?:all )?${USED_UP}`),
  /(?<name>[^,]+?) ran out/,
  /\b(?:thought|sworn) (?:i|we) had (?<name>.+?),? but/,
];

export const substituting = accounting(
  [SWAP_WORDS],
  anyOf(`${USING}, ${LACKING}, will, going to, have to, ${AROUND_A_FOOD.source}`),
  ({ listed, text, said }, { dinner }) => {
    if (!dinner || /\bnot (?:swap|use|replace|substitute)/.test(text)) return undefined;
    const { one = "", other = "" } = groupsIn(listed.replace(IN_HAND, "$2 $1"), SWAPS) ?? {};
    // "Substitute couscous for rice" and "swap rice for couscous" are the same wish: the dinner says which is which.
    const ways = /\b(?:instead of|in place of|rather than)\b/.test(text)
      ? [[other, one]]
      : [
          [other, one],
          [one, other],
        ];
    for (const [old = "", fresh = ""] of ways) {
      const ingredient = ingredientAmong(old.split(/ (?:in|for|on) the /)[0] ?? "", dinner);
      const replacement = bareName(
        fresh.replace(/^(?:to |be |use |with )+/, "").split(/ (?:in|for|on|because|since|as)\b/)[0] ?? "",
      );
      if (ingredient && /^(?:something|anything)\b/.test(replacement))
        return askFor("food", "With what?", `swap ${ingredient} with`);
      if (!ingredient || namingStems(replacement).length === 0 || /^without/.test(replacement)) continue;
      const swap = call("substitute", { ingredient, with: replacement });
      return findFood(replacement) ? swap : unsure(swap);
    }
    const lone = /^(?:swap|replace|substitute) (.+)/.exec(text)?.[1];
    return lone && !one && ingredientAmong(lone, dinner) ? askFor("food", "With what?", `${said} with`) : undefined;
  },
);

export const lacking = accounting(
  [anyOf(`${LACKING}, ${USED_UP}, ran out, (?:thought|sworn) (?:i|we) had`)],
  anyOf(`${AROUND_A_FOOD.source}, can, run, ran, jar, packet, bottle`),
  ({ listed }, { dinner }) => {
    const { name } = groupsIn(listed, LACKS) ?? {};
    if (
      !name ||
      /^(?:the )?(?:oven|pan|pot|time|idea|it|that|this)\b|\b(?:done|ready|yet|not|in (?:it|this))\b/.test(name)
    )
      return undefined;
    const missingIngredient = ingredientAmong(name.split(/ (?:for|in) the /)[0] ?? "", dinner);
    if (missingIngredient) return call("change", { missingIngredient });
    if (!/\bout of\b/.test(listed)) return undefined;
    if (/^something/.test(name)) return askFor("food", "Of what?", "we are out of");
    return say(
      `${dinner ? "This dinner does not need that. " : ""}To buy some, say “add ${bareName(name)} to the list”.`,
    );
  },
);

/** The ingredient that the words name or, of "it", the one that is lacking. */
function foodMeant(words: string, among: string[], dinner: Dinner): string[] {
  if (namingStems(words).length === 0) return dinner.lacking;
  return namesMeant(words.split(/ (?:in|for|from|on|at|behind|under) the /)[0] ?? "", among);
}

export const goingWithout = accounting(
  [GOING_WITHOUT],
  anyOf(`${AROUND_A_FOOD.source}, ${LACKING}, ${USED_UP}, run, ran, will, can, have to`),
  (heard, { dinner }) => {
    const clauses = clausesOf(heard).map(({ text }) => text);
    const clause = clauses.find((text) => GOING_WITHOUT.test(text));
    if (!dinner || clause === undefined) return undefined;
    const words = without(clause, GOING_WITHOUT, AROUND_A_FOOD, /\b(?:will|can|have to)\b/);
    const isBare = namingStems(words).length === 0;
    const spokenOf = isBare ? ingredientAmong(clauses.filter((text) => text !== clause).join(" "), dinner) : undefined;
    const foods = spokenOf ? [spokenOf] : foodMeant(words, [...ingredientsOf(dinner), ...dinner.lacking], dinner);
    // "Skip the rice" is about a dish, and "leave the butter out" may be to soften it.
    const isADish = dishesIn(spokenOf ?? words, dinner).length > 0;
    const isPlain =
      /\b(?:without|omit|leave (?:it |that |them )?out)\b/.test(clause) ||
      foods.every((food) => dinner.lacking.includes(food));
    if (isADish && !isPlain) return undefined;
    const isClear = isPlain && !isADish && (!isBare || /\bwithout|\bout\b/.test(clause));
    return (isClear ? oneOf : perhaps)(foods.map((goWithout) => call("change", { goWithout })));
  },
);

export const finding = accounting(
  [FINDING],
  anyOf(`${AROUND_A_FOOD.source}, was, were, (?:behind|under|in|at) the \\w+(?: of the \\w+)?`),
  (heard, { dinner }) => {
    const clause = clausesOf(heard).find(({ text }) => FINDING.test(text));
    if (!dinner || !clause) return undefined;
    const foods = foodMeant(
      without(
        clause.text.replace(/ (?:behind|under|hiding|at the back)\b.*/, ""),
        FINDING,
        AROUND_A_FOOD,
        /\b(?:was|were)\b/,
      ),
      dinner.lacking,
      dinner,
    );
    return oneOf(foods.map((foundIngredient) => call("change", { foundIngredient })));
  },
);
