import { findFood } from "../find-food.ts";
import { wordSet } from "../words.ts";

const MOST_MAKER_WORDS = 6;
/** The last word of a firm's name, and firms whose name says nothing of the sort. */
const MAKERS = wordSet(`mill mills farm farms co company organics foods brand
  kikkoman heinz kraft knorr swanson barilla cecco mccormick schwartz goya ghirardelli lindt nestle nestlé cadbury
  philadelphia kerrygold lurpak arthur pillsbury quaker domino morton mutti cirio tesco waitrose coles woolworths aldi`);
const TELLS_THE_SORT =
  /(?<!select|rais)ed$|^(?:canadian|chinese|japanese|korean|thai|asian|indian|mexican|italian|spanish|french|greek|turkish|vegan|vegetarian|spicy|free|no|non|low|instant|decaf|diet)$/i;
/** Words after which a name has nothing more to say of the food. */
const RUNS_ON =
  / (?:\d|(?:any|on|roughly|around|add|adjust|at|by|until|when|so|we|i|you|your|use|flesh|bars?|variety)\b).*/i;
const LEADS_IN = /^(?:(?:\w+ but|but|cans?|tins?|jars?|batch|average|around|about|(?:\w+ )?ends? of|an?|\d\S*) )+/i;
const CITRUS = wordSet("lemon lime orange");
const CITRUS_PART =
  /^(?:\b(?:lemons?|limes?|oranges?|juice|zest|rind|peel|and|of|from|an?|one|half|fresh|grated|large|small|the)\b|[ &+/\d])+$/i;

/** "Acme® rolled oats" and "Acme Mills flour" are the foods that they end in. Capitals alone prove no maker. */
function withoutMaker(name: string): string | undefined {
  const words = name.replace(/\b(?:free[- ]range|naturally brewed) /i, "").split(" ");
  for (let at = 1; at < Math.min(words.length, MOST_MAKER_WORDS + 1); at++) {
    const [maker, rest] = [words.slice(0, at), words.slice(at).join(" ")];
    const isMarked = /[®™]$|^\p{Lu}.*['’]s$/u.test(maker.at(-1) ?? "");
    const isProper = maker.every(
      (word) => /^[\p{Lu}\d][^-]*$/u.test(word) && !TELLS_THE_SORT.test(word) && !findFood(word),
    );
    const isFirm = MAKERS.has(maker.at(-1)?.toLowerCase() ?? "") || rest.startsWith("Organic ");
    if ((isMarked || (isProper && isFirm)) && findFood(rest)) return rest;
  }
  return undefined;
}

/** The name of the table's food that these words hide among others that change nothing. Else the words themselves. */
export function plainName(written: string): string {
  if (findFood(written)) return written;
  const name = written.replace(
    /\b(?:(?:low|reduced)[- ]salt|no[- ]salt[- ]added|(?:lower|less)[- ]sodium)\b/i,
    "low-sodium",
  );
  const short = name.replace(LEADS_IN, "").replace(RUNS_ON, "");
  const fruit =
    CITRUS_PART.test(name) &&
    name
      .toLowerCase()
      .split(/s?\b/)
      .find((word) => CITRUS.has(word));
  // A stock list's order: "cheese - feta".
  const turned = name.replace(/^(\p{L}+) ?- (.+)/u, "$2 $1");
  return (
    [name, short, turned, name.replace(/^(?:bottled|day[- ]old|(?:fine|coarse)[- ]grain(?:ed)?) /i, "")].find(
      findFood,
    ) ??
    (fruit || withoutMaker(short) || written)
  );
}
