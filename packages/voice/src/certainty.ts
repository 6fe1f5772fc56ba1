import { type Call, type Meaning, optionsOf, perhaps, type Rule, unsure, withRest } from "./meaning.ts";
import { isUnderWay, type Scene } from "./scene.ts";
import { type Match, matchesFor, matchOf } from "./steps/find-step.ts";
import { type Clause, clausesOf } from "./words/clauses.ts";
import { NOT_SO, SECOND_THOUGHT } from "./words/doubt.ts";
import { namesMeant } from "./words/foods.ts";
import { hear } from "./words/hear.ts";
import { stem, stemsIn, wordsIn } from "./words/stems.ts";
import { isVerb, namingStems } from "./words/vocabulary.ts";

/** What is planned for later than this is not what the cook is doing now. */
const AT_HAND_MS = 3 * 3_600_000;
/** Said of a stove, so they mean nothing for a dinner that is still to begin. */
const AT_THE_STOVE = new Set(["pause", "end", "catchUp"]);

const namesAThing = ({ own }: Match): boolean => own.some((word) => !isVerb(word));

export const asides = (clauses: Clause[], used: Clause[]): string =>
  clauses.flatMap((clause) => (used.includes(clause) ? [] : clause.text)).join(", ");

/** Whether the rest of the sentence takes back what was `used`, or is the name of someone who is being spoken to. */
export function castsDoubt(
  clauses: Clause[],
  used: Clause[],
  meaning: Meaning | undefined,
  { dinner }: Scene,
): boolean {
  const steps = optionsOf(meaning).map(({ input }) => input.step);
  return clauses.some((clause, at) => {
    if (used.includes(clause)) return false;
    // "But the rice is not" and "I will do the rice later" are about the rice.
    const topic = /^(?:but )?(?:i|we) (?:will|need|am|are) (.+)|^(.+?) (?:is|are|has|have|needs?) /
      .exec(clause.text)
      ?.slice(1)
      .join(" ");
    const naming = (words = ""): Match[] => (dinner ? matchesFor(words, dinner).filter(namesAThing) : []);
    const isOfAnother = naming(topic).length > 0 && !naming(topic).some(({ step }) => steps.includes(step.id));
    const isAName =
      at === 0 &&
      naming(clause.text).length === 0 &&
      /^\p{L}+$/u.test(clause.text) &&
      namingStems(clause.text).length > 0;
    return isAName || (!isOfAnother && SECOND_THOUGHT.test(clause.text));
  });
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** A note only keeps the cook's words, and so explains none of them. */
const effectOf = ({ input: { note, ...effect } }: Call): Call["input"] => effect;

/** Whether a word is part of what the meaning is about: its step, its dish, its food or its label. */
function isNamed(word: string, meaning: Meaning, { dinner }: Scene): boolean {
  const names = optionsOf(meaning).map(effectOf).flatMap(stringsIn);
  const titles = dinner?.dishes.flatMap(({ id, title, ingredients }) =>
    names.some((name) => name === id || ingredients.includes(name)) ? title : [],
  );
  const step = dinner?.steps.find(
    (each) => names.includes(each.id) && matchOf(each, word, dinner).strange.length === 0,
  );
  return (
    step !== undefined ||
    stemsIn([...names, ...(titles ?? [])].join(" ")).has(stem(word)) ||
    namesMeant(word, names).length > 0
  );
}

function blanked(text: string, patterns: RegExp[]): string {
  const letters = text.split("");
  for (const pattern of patterns)
    for (const { 0: found, index } of text.matchAll(new RegExp(pattern, "gu")))
      letters.fill(" ", index, index + found.length);
  return letters.join("");
}

/**
 * Holds a rule to the whole of each clause that has one of its `cues`. A word there that is no cue, none of its `words`
 * and no name of what it acts on turns the change into a question, and a denial turns it into nothing. The other
 * clauses are set aside, so it also asks if the rule would decide otherwise without them.
 */
export function accounting(cues: RegExp[], words: RegExp, rule: Rule): Rule {
  return (heard, scene) => {
    const meaning = rule(heard, scene);
    if (!meaning) return undefined;
    const clauses = clausesOf(heard);
    const part = (all: string, { text, from }: Clause): string => all.slice(from, from + text.length);
    const [uncued, unknown] = [blanked(heard.text, cues), blanked(heard.text, [...cues, words])];
    const cued = clauses.filter((clause) => part(uncued, clause) !== clause.text);
    const unreadIn = (clause: Clause): string[] =>
      wordsIn(part(unknown, clause)).filter((word) => namingStems(word).length > 0 && !isNamed(word, meaning, scene));
    if ((cued.length > 0 ? cued : clauses).some((clause) => NOT_SO.test(part(unknown, clause)))) return undefined;
    const used = clauses.filter(
      (clause) =>
        cued.includes(clause) || (unreadIn(clause).length === 0 && !/ (?:is|are) (?:on|in)\b/.test(clause.text)),
    );
    const rest = asides(clauses, used);
    const effects = (some: Meaning | undefined): string => JSON.stringify(optionsOf(some).map(effectOf));
    const alone = rest === "" ? meaning : rule(hear(used.map(({ text }) => text).join(", ")), scene);
    const standsAlone = effects(alone) === effects(meaning);
    const unread = (cued.length > 0 ? cued : clauses).flatMap(unreadIn);
    if (unread.length === 0 && standsAlone && !castsDoubt(clauses, used, meaning, scene))
      return withRest(meaning, rest);
    const both = meaning.kind === "call" && alone?.kind === "call" && !standsAlone && perhaps([meaning, alone]);
    const asked = withRest(both || unsure(meaning), rest);
    const mayBeOfAStep = scene.dinner && matchesFor(unread.join(" "), scene.dinner).some(namesAThing);
    return asked?.kind === "either" && mayBeOfAStep ? { ...asked, isPartial: true } : asked;
  };
}

/** Whether the kitchen is at work on this dinner, or soon will be. */
export const isAtHand = ({ dinner, now }: Pick<Scene, "dinner" | "now">): boolean =>
  dinner !== undefined && (dinner.steps.some(isUnderWay) || dinner.target - now < 2 * AT_HAND_MS);

/** Why even plain words are not enough for this, as the opening of a question. Nothing, if they are. */
export function reasonToAsk(meaning: Meaning, scene: Scene): string | undefined {
  const { dinner, cook, now } = scene;
  if (meaning.kind !== "call" || !dinner) return undefined;
  const { command, input } = meaning;
  if (command === "end" && input.outcome === "abandoned") return "";
  if (command === "undo" && cook && dinner.undoCook && dinner.undoCook !== cook)
    return `The last tap was ${dinner.undoCook}'s.`;
  if (AT_THE_STOVE.has(command) && !isAtHand(scene)) return "That dinner is still some way off.";
  const step = dinner.steps.find(({ id }) => id === input.step);
  if (!step || (command !== "startStep" && command !== "confirmStep")) return undefined;
  if (!isUnderWay(step) && (step.startsAt ?? now) - now > AT_HAND_MS) return "That is planned for much later.";
  // Anyone may see to a pot that is left alone, but work in hand is one cook's.
  const isAnothers = cook !== undefined && step.cook !== undefined && step.cook !== cook;
  return isAnothers && (step.handsOn || !isUnderWay(step)) ? `That step is ${step.cook}'s.` : undefined;
}
