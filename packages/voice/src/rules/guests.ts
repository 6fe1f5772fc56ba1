import { accounting } from "../certainty.ts";
import { askFor, call, unlessBoth, unsure } from "../meaning.ts";
import { lengthsIn } from "../words/numbers.ts";
import { anyOf, either, groupsIn } from "../words/patterns.ts";
import { FAMILY, MEAL } from "../words/vocabulary.ts";

const PEOPLE = "(?:people|persons?|guests?|mouths?|servings?|portions?|friends?|diners?|of us|of the guests|adults)";
const BEFORE_A_TOTAL = either(`
  (?:${MEAL}|cook|cooking|it|that|enough|plan|scale|recipe|everything)(?: is)?(?: now)? for,
  ^for, for(?= \\d+ ${PEOPLE}), serves?, feed, feeding,
  (?:we|there|it(?= will)) (?:are|will (?:only |now )?be|is)(?: going to be)?(?: now| only)?,
  make (?:it|that)(?= \\d+ ${PEOPLE}), (?:so that is|that makes)(?= \\d+(?: ${PEOPLE})?$), (?:up|down|servings|scale it|scale) to, (?:party|total) of,
  head ?count is(?: now)?
`);
const FEWER = anyOf(`
  fewer, less, cancell?ed, down (?!to)\\w+, dropped out, pulled out, bailed, short,
  not (?:be )?(?:coming|make it|come|eating|joining), minus
`);
const MORE = anyOf("more, extra, another, additional, plus, add, joining, bringing, staying, turned up, showed up");
const PARTY = anyOf(`
  ${PEOPLE}, someone, places?, plates?, coming, joining, staying for, for ${MEAL}, cancell?ed, bailed,
  not (?:make it|come), dropped out, pulled out
`);
const NOT_A_TOTAL = either("more, extra, fewer, less, additional, days?, weeks?, short, down, burners?, \\d");
const TOTALS = [
  new RegExp(`\\b${BEFORE_A_TOTAL} (?<count>\\d+)\\b(?![:.]| ${NOT_A_TOTAL})`),
  /\b(?<count>\d+) (?:of us(?! (?:is|are|can) not)|in total|in all|altogether|(?:are )?eating|servings|portions)\b/,
];

const SCALING = anyOf("(?:double|halve) (?:it|the recipe|everything|the servings)");
const AROUND_A_PARTY = anyOf(
  `${MEAL}, ${FAMILY}, will, only, tonight, tomorrow, instead, total, after all, make, can, lay, set, eating`,
);

export const changingServings = accounting(
  [...TOTALS, FEWER, MORE, PARTY, SCALING],
  AROUND_A_PARTY,
  ({ text }, { dinner }) => {
    if (!dinner || lengthsIn(text).length > 0 || /\b(?:at|by|past|till|until|half) \d|\d:\d/.test(text))
      return undefined;
    const change = (servings: number) => call("change", { servings });
    const total = groupsIn(text, TOTALS);
    if (total) return change(Number(total.count));
    if (/\bdouble (?:it|the recipe|everything|the servings)/.test(text)) return change(dinner.servings * 2);
    if (/\bhalve (?:it|the recipe|everything|the servings)/.test(text)) return change(Math.ceil(dinner.servings / 2));
    if (!PARTY.test(text)) return undefined;
    const count = Number(/\b\d+\b/.exec(text)?.[0] ?? (/\b(?:an?|another|someone) /.test(text) ? 1 : 0));
    const howMany = askFor("figure", "How many will you be in all?", "dinner for");
    if (count === 0) return /\b(?:more|fewer|extra) (?:people|guests)/.test(text) ? howMany : undefined;
    if (/\d\D+\d/.test(text)) return howMany;
    if (FEWER.test(text)) return unlessBoth(text, [FEWER, MORE], change(dinner.servings - count));
    if (MORE.test(text)) return change(dinner.servings + count);
    return /\d/.test(text) ? unsure(change(count)) : undefined;
  },
);
