import { APPLIANCES } from "@potwatch/recipes";
import { accounting } from "../certainty.ts";
import { askFor, call, unlessBoth } from "../meaning.ts";
import type { Dinner } from "../scene.ts";
import { lengthsIn } from "../words/numbers.ts";
import { anyOf, groupsIn } from "../words/patterns.ts";
import { FAMILY } from "../words/vocabulary.ts";

const BUILT_IN =
  /\b(?:(?<count>\d+) (?:(?:of|the|my|our|more|working|gas|hob|stove|good) )*)?(?<name>burner|ring|hob|hot ?plate|element|oven|microwave)s?\b/;
const PLACING = "(?:in|into|on|under|from|off|out of)";
const AT_BUILT_IN = new RegExp(`\\b${PLACING} the (?:oven|microwave|hob|burner|ring)\\b`);
const NEEDS_LONGER = /\bneeds\b.*\b(?:more|longer|another)\b/;
const LOST = anyOf(`
  lost, lose, broke, broken, died, dead, bust, busted, kaput, failed, quit, packed (?:up|in), conked, given up,
  gave (?:up|out), stopped, (?:not|no longer) (?:work|light|relight|heat|turn|com|ignit)\\w*,
  out of (?:action|order|commission|service), on the (?:blink|fritz), (?<!turned )down, (?:is|are|went|gone) out$,
  gone$, can not use, no (?:oven|microwave), short, fewer, less
`);
const ONLY = anyOf("only, down to, left, (?:have|got) \\d+, \\d+ working");
const REGAINED = anyOf(`
  (?:is|are|came) back, got(?= .* back), fixed, (?:working|works) (?:again|now), repaired, extra,
  (?:another|second|spare) (?:burner|oven)
`);
const TAKEN = anyOf(`
  busy, taken, in use, occupied, tied up, unavailable, using, needs?, needed, borrow\\w*, hogging,
  not (?:free|available|use), out of action, has the
`);

const SOLO = anyOf("on my own, by myself, alone, solo, only (?:me|cook), me cooking");
const HELP = anyOf(`
  helpers?, helping, help(?! me$), pairs? of hands, sets? of hands, lend\\w* a hand, giving me a hand, sous chef,
  (?:cook|cooking) with me, joined me, (?:second|another|extra) cook, cooks, pitching in
`);
const HELP_GONE = anyOf("left, gone, leaving, leave, lost, not, no longer, stopped");

const HANDS = anyOf("(?:of us|people) (?:are )?(?:now )?(?:cooking|in the kitchen), 1 cook");
const AROUND_EQUIPMENT = anyOf(`
  ${TAKEN.source}, ${ONLY.source}, will, can, minutes?, hours?, free, again, set, turned, degrees?, celsius, fahrenheit, [cf], front,
  ${APPLIANCES.flatMap(({ called }) => called).join(", ")}, back, big, small, stove, top, other, cooker, gas, working, any ?more, someone
`);

interface Named {
  name: string;
  owned: number;
  /** How many of them were spoken of, if a number was said. */
  count?: string;
  /** Food is in it or on it: "the carrots need five more minutes in the oven" is about the carrots. */
  isAPlace: boolean;
}

function equipmentIn(text: string, { appliances = [], equipment, ovens }: Dinner): Named | undefined {
  // "Grill" and "barbecue" are verbs too, so an appliance needs its article.
  for (const { name, called, count } of appliances) {
    const found = new RegExp(`\\b(${PLACING} )?(?:the|my|our|no) (?:oven )?(?:${called.join("|")})\\b`).exec(text);
    if (found) return { name, owned: count, isAPlace: found[1] !== undefined || NEEDS_LONGER.test(text) };
  }
  const groups = BUILT_IN.exec(text)?.groups;
  if (!groups) return undefined;
  const name = groups.name === "oven" || groups.name === "microwave" ? groups.name : "burner";
  const owned = name === "oven" ? ovens : (equipment[name] ?? 0);
  return { name, owned, count: groups.count, isAPlace: AT_BUILT_IN.test(text) };
}

export const changingEquipment = accounting(
  [BUILT_IN, LOST, REGAINED],
  AROUND_EQUIPMENT,
  ({ text, said }, { dinner, style }) => {
    const named = dinner && equipmentIn(text, dinner);
    if (!named) return undefined;
    const { name, owned, isAPlace } = named;
    const count = Number(named.count ?? (/\bboth\b/.test(text) ? 2 : 1));
    const total = (left: number) =>
      call("change", name === "oven" ? { ovens: Math.max(0, left) } : { equipment: { [name]: Math.max(0, left) } });
    const [length] = lengthsIn(text.replace(/\bfor \d+$/, "$& minutes"));
    const holdsOtherFood = length && /\bthere is an? .* in the oven\b/.test(text);
    if (((TAKEN.test(text) && !isAPlace) || holdsOtherFood) && (length || !LOST.test(text))) {
      if (!length) return askFor("length", "For how many minutes?", `${said} for`);
      return call("change", {
        busy: { equipment: name, minutes: Math.ceil(length.seconds / 60), ...(count > 1 && { count }) },
      });
    }
    if (/\bfree (?:again|now)|\bis free\b/.test(text)) return call("change", { busy: { equipment: name, minutes: 0 } });
    const degrees =
      name === "oven" && !isAPlace
        ? Number(/\b(?:to|at|on) (\d{2,3})(?: ?[cf]| degrees.*)?(?: now)?$/.exec(text)?.[1])
        : 0;
    if (degrees) {
      const isFahrenheit =
        /f$|fahrenheit/.test(text) || (!/c$|celsius/.test(text) && (style.units === "us" || degrees > 290));
      return call("change", { setOven: { celsius: isFahrenheit ? Math.round((degrees - 32) / 1.8) : degrees } });
    }
    if (isAPlace && !/^\d|\bonly\b|\b(?:ring|burner)s? on the/.test(text)) return undefined;
    const stated =
      /\b(?:only|down to|back to|have|got|that is|that makes) (?:have |got )?(\d+) (?!more|of|less|fewer)|\b(\d+) \w+ (?:left|working)\b/.exec(
        text,
      );
    if (stated && !/\b(?:broken|dead|back$)/.test(text)) return total(Number(stated[1] ?? stated[2]));
    if (named.count && ONLY.test(text) && !LOST.test(text)) return total(count);
    if (REGAINED.test(text)) return unlessBoth(text, [REGAINED, LOST], total(owned + count));
    return LOST.test(text) && !/\b(?:turn|not broken)/.test(text.replace(/not turn/, ""))
      ? total(/\ball\b/.test(text) ? 0 : owned - count)
      : undefined;
  },
);

export const changingCooks = accounting(
  [SOLO, HELP, HANDS],
  anyOf(`${HELP_GONE.source}, ${FAMILY}, kitchen, second, extra, another, again, will`),
  ({ text }, { dinner }) => {
    if (!dinner) return undefined;
    const change = (cooks: number) => call("change", { cooks: Math.max(1, cooks) });
    const stated = groupsIn(text, [
      /\b(?<count>\d+) (?:cooks?|(?:of us|people) (?:are )?(?:now )?(?:cooking|in the kitchen)|pairs of hands)/,
    ]);
    if (stated) return change(Number(stated.count));
    if (SOLO.test(text) && !/\b(?:left|leave) .*alone/.test(text)) return change(1);
    if (!HELP.test(text) || /^help\b|\b(?:need|your?|god)\b|\bfor helping|\ba (?:\w+ )?help$/.test(text))
      return undefined;
    const count = Number(/\b(\d+) (?:\w+ )?(?:are )?(?:helpers|helping)/.exec(text)?.[1] ?? 1);
    return change(dinner.cooks + (HELP_GONE.test(text) ? -count : count));
  },
);
