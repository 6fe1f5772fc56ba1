import { askFor, call, type Rule, say } from "../meaning.ts";
import { bareName, ingredientAmong } from "../words/foods.ts";
import { either, groupsIn } from "../words/patterns.ts";

const USING = "(?:use|using|used|go with|going with|try|do|put in|put|have|make (?:it|the \\w+) with)";
const SWAPPING = either(`
  swap, swapp(?:ed|ing), switch(?:ed|ing)?, replac(?:e|ed|ing), substitut(?:e|ed|ing), sub(?:bed|bing)?,
  chang(?:e|ing), trade, exchange
`);
const LACKING = either(`
  out of, not have, not got, have not any, not find, missing, forgot(?:ten)?(?: to (?:buy|get))?, used up, short of,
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
const LACKS = [
  new RegExp(`\\b${LACKING} (?<name>[^,]+)`),
  new RegExp(`(?<name>[^,]+?) (?:has|have|is|are) (?:all )?${USED_UP}`),
  /(?<name>[^,]+?) ran out/,
  /\bthought (?:i|we) had (?<name>.+?),? but/,
];

export const substituting: Rule = ({ listed, text, said }, { dinner }) => {
  if (!dinner || /\bnot (?:swap|use|replace|substitute)/.test(text)) return undefined;
  const { one = "", other = "" } = groupsIn(listed, SWAPS) ?? {};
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
      return askFor("With what?", `swap ${ingredient} with`);
    if (ingredient && replacement) return call("substitute", { ingredient, with: replacement });
  }
  const lone = /^(?:swap|replace|substitute) (.+)/.exec(text)?.[1];
  return lone && !one && ingredientAmong(lone, dinner) ? askFor("With what?", `${said} with`) : undefined;
};

export const lacking: Rule = ({ listed }, { dinner }) => {
  const { name } = groupsIn(listed, LACKS) ?? {};
  if (!name || /^(?:the )?(?:oven|pan|pot|time|idea|it|that|this)\b|\b(?:done|ready|yet|not)\b/.test(name))
    return undefined;
  const missingIngredient = ingredientAmong(name.split(/ (?:for|in) the /)[0] ?? "", dinner);
  if (missingIngredient) return call("change", { missingIngredient });
  if (!/\bout of\b/.test(listed)) return undefined;
  if (/^something/.test(name)) return askFor("Of what?", "we are out of");
  return say(
    `${dinner ? "This dinner does not need that. " : ""}To buy some, say “add ${bareName(name)} to the list”.`,
  );
};
