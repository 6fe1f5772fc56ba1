import { timingOf } from "./duration.ts";
import { bracketed } from "./sentences.ts";
import { FOODS } from "./tables/foods.ts";
import { PHRASES } from "./tables/phrases.ts";
import { FOOD_VERBS, GERUNDS, INFLECTED, NOUN_VERBS, VERBS, type Verb } from "./tables/verbs.ts";
import { VESSELS } from "./tables/vessels.ts";
import { DETERMINERS, setOf, singular, type Token } from "./words.ts";

/** One command of a sentence, with whatever leads up to it. Without a verb it is a remark. */
export interface Clause {
  from: number;
  to: number;
  words: string[];
  /** Its words with spaces between, for patterns. */
  text: string;
  verb: Verb | null;
  verbAt: number;
}

const JOINTS = setOf(", ; and then - : but");
const ADVERBS = setOf(
  "then and now just also first next again very well immediately meanwhile meantime later pre re please",
);
const SUBORDINATORS = setOf("when once while whilst after as before to");
const SUBJECTS = setOf(
  "the this it it's its they they're these those there that that's my mine ours your a an mixture some note leftovers cooking baking",
);
const PLACE_OPENERS = setOf("in on using");
const PERSONS = setOf("you we i you'll we'll i'll you're we're");
const AFTER_A_VERB = setOf(`it them with in into on onto over for until to up out off down together well again at
  under by through evenly thinly finely lightly gently about half everything remaining`);
const BEFORE_A_NOUN = setOf(
  "of first second final medium high low large small - or is are be been has have not don't won't doesn't never",
);
const FORETELLING = setOf("will should must need needs is are gets get");
const PASSIVE = setOf("is are get gets");
const FINITE = setOf("is are has have was were");
const UNKNOWN: Verb = { name: "unknown", kind: "cook", seconds: 300 };
const FRY_STYLES = setOf("stir deep pan shallow air dry slow pressure blind hard soft par hot pot oven");
/** These only lead in to the verb that matters: "let it simmer", "use a fork to mash". */
const AUXILIARIES = setOf("let allow leave continue resume keep start begin finish use try make prepare");

export function isProcess(verb: Verb | null): boolean {
  return verb !== null && PROCESSES.has(verb.kind);
}
const PROCESSES = setOf("warm cook fry boil simmer bake grill microwave rest cool");

function isAdverb(word: string): boolean {
  return ADVERBS.has(word) || (word.length > 4 && word.endsWith("ly"));
}

/** Whether the word at `at` can be a command, judged by the word after it. */
function readsAsVerb(words: readonly string[], at: number, opening: boolean): boolean {
  const word = words[at] ?? "";
  const next = words[at + 1] ?? ".";
  if (word === "cut" && /^sides?$/.test(next)) return false;
  if (!VERBS.has(word) || next === "of" || (next === "-" && !FRY_STYLES.has(word))) return false;
  const hasObject = DETERMINERS.has(next) || next === "together";
  if (FOOD_VERBS.has(word)) return hasObject || (opening && word !== "ice" && !/^(is|will|should|can|,)$/.test(next));
  if (opening || !NOUN_VERBS.has(word)) return true;
  if (hasObject || AFTER_A_VERB.has(next)) return true;
  const kind = VERBS.get(word)?.kind;
  const takesFood = kind === "prep" || (/^(brown|toast)$/.test(word) && !/^(sugar|rice|butter|onions?)$/.test(next));
  return takesFood && FOODS.has(singular(next));
}

/** The verb of "stir-fry" is its last word. */
function pastStyle(words: readonly string[], at: number): number {
  if (!FRY_STYLES.has(words[at] ?? "")) return at;
  const last = words[at + 1] === "-" ? at + 2 : at + 1;
  return /^(fry|sear|roast|cook|bake|toast|boil|smoke)$/.test(words[last] ?? "") ? last : at;
}

function commandAt(words: readonly string[], start: number, opening: boolean): number {
  let at = start;
  while (at < start + 4 && (isAdverb(words[at] ?? "") || /^[^\p{L}(]/u.test(opening ? (words[at] ?? "") : "a"))) at++;
  at = pastStyle(words, at);
  return readsAsVerb(words, at, opening) ? at : -1;
}

/** "The dough should rest for an hour" and "the hen is then simmered for two" are commands in all but form. */
function foretoldWait(words: readonly string[]): number {
  const at = words.findIndex((word, index) => FORETELLING.has(word) && index > 0 && index < 6);
  if (at < 0 || SUBORDINATORS.has(words[0] ?? "") || words.slice(0, at).includes(",")) return -1;
  const verbAt = words.findIndex((word, index) => index > at && word !== "to" && word !== "be" && !isAdverb(word));
  const verb = formOf(words[verbAt] ?? "");
  const isWait = words[at] === "will" ? /^(rest|cool)$/.test(verb?.kind ?? "") : isProcess(verb ?? null);
  const { seconds, secondsPerKg } = timingOf(words.slice(verbAt));
  return isWait && (secondsPerKg || (seconds && words.includes("for", verbAt))) ? verbAt : -1;
}

function formOf(word: string): Verb | undefined {
  return VERBS.get(word) ?? INFLECTED.get(word);
}

/** "Tandoor the lamb for an hour": a command, though no table knows its verb. */
function isUnknownCommand(words: readonly string[]): boolean {
  const [opener = "", next = ""] = words.filter((word) => !isAdverb(word) && word !== ",");
  const isKnown = [SUBJECTS, SUBORDINATORS, PERSONS, DETERMINERS, FOODS, FORETELLING].some(
    (table) => table.has(singular(opener)) || table.has(opener),
  );
  const from = DETERMINERS.has(next) ? 0 : words.indexOf("for");
  const saysHowLong = from >= 0 && timingOf(words.slice(from)).seconds !== undefined;
  return !isKnown && /^\p{L}{3,}$/u.test(opener) && !FORETELLING.has(next) && !VERBS.has(opener) && saysHowLong;
}

/** The first command of a sentence, which may follow "In a bowl," or "When it boils,". */
function firstCommand(words: readonly string[], inside: readonly boolean[]): number {
  const opener = words[0] ?? "";
  const direct = commandAt(words, 0, true);
  if (direct >= 0) return direct;
  const foretold = foretoldWait(words);
  if (foretold >= 0) return foretold;
  const describes =
    SUBJECTS.has(opener) || (/^(does|do|will|is|are|should|can|may)$/.test(words[1] ?? "") && !PERSONS.has(opener));
  const hasComma = words.some((word, at) => word === "," && !inside[at]);
  for (const strict of SUBORDINATORS.has(opener) && hasComma ? [true, false] : [describes]) {
    for (let at = 1; at < words.length; at++) {
      if (inside[at]) continue;
      const before = words[at - 1] ?? "";
      if (before === "," || before === ";" || before === ":" || before === "then") {
        // After "In a pan," even a word such as "toast" is a verb.
        const command = commandAt(words, at, PLACE_OPENERS.has(opener) && VESSELS.has(words[at - 2] ?? ""));
        if (command >= 0) return command;
      }
      if (/^(by|recommend|suggest|with)$/.test(before) && GERUNDS.has(words[at] ?? "") && !describes) {
        if (before !== "with" || at < 5) return at;
      }
      if (strict || DETERMINERS.has(before) || BEFORE_A_NOUN.has(before) || (at === 1 && opener === "to")) continue;
      if (/^(will|should|may|might)$/.test(before) && !PERSONS.has(words[at - 2] ?? "")) break;
      if (words[at] === "warm" && /^(somewhere|in|a|keep|stay|serve)$/.test(before)) continue;
      const namesVessel = VESSELS.has(words[at + 1] ?? "") || words[at + 1] === "safe";
      if (!namesVessel && readsAsVerb(words, pastStyle(words, at), false)) return pastStyle(words, at);
    }
  }
  return -1;
}

function helpedVerb(words: readonly string[], at: number): [Verb, number] | null {
  const helper = words[at] ?? "";
  const permits = /^(let|allow|leave)$/.test(helper);
  for (let next = at + 1; next < Math.min(words.length, at + 12); next++) {
    const [before = "", word = ""] = [words[next - 1], words[next]];
    if (word === "until" || word === "," || word === "for" || before === "uncovered") break;
    if (DETERMINERS.has(before) && before !== "this" && before !== "that") continue;
    if (word === "with" && helper !== "use" && !/^(start|begin|finish)$/.test(helper)) break;
    const gerund =
      VESSELS.has(singular(words[next + 1] ?? "")) || words[next + 1] === "mat"
        ? undefined
        : (next === at + 1 || /^(by|on|with|first)$/.test(before)) && !permits
          ? GERUNDS.get(word)
          : undefined;
    const base = before === "somewhere" ? undefined : VERBS.get(word);
    const fits = permits ? isProcess(base ?? null) : before === "to" || (helper === "use" && isAdverb(before));
    const verb = gerund ?? (fits ? base : undefined);
    if (verb) return [verb, next];
  }
  return null;
}

function phraseSense(verb: Verb, words: readonly string[], at: number): Verb | undefined {
  const rest = words.slice(at).join(" ");
  const kind = `:${verb.kind}`;
  return PHRASES.find(({ verbs, pattern }) => (verbs.has(verb.name) || verbs.has(kind)) && pattern.test(rest))?.sense;
}

function senseOf(words: readonly string[], at: number): Pick<Clause, "verb" | "verbAt"> {
  const word = words[at] ?? "";
  const verb = formOf(word);
  if (!verb || /^(sure|care|in mind|an eye)\b/.test(words.slice(at + 1, at + 3).join(" "))) {
    return { verb: null, verbAt: 0 };
  }
  const helped = AUXILIARIES.has(verb.name) ? helpedVerb(words, at) : null;
  if (!helped) return { verb: phraseSense(verb, words, at) ?? verb, verbAt: at };
  const [main, mainAt] = helped;
  const comesTo =
    /^(a|room)$/.test(words[mainAt - 1] ?? "") || words[mainAt - 2] === "a" || words[mainAt + 2] === "room";
  const sense = (comesTo && main.kind !== "cool" && phraseSense(verb, words, at)) || phraseSense(main, words, mainAt);
  // "Let the dough rise" has its object before the verb that matters.
  return { verb: sense ?? main, verbAt: /^(let|allow|leave)$/.test(verb.name) ? at : mainAt };
}

function clauseOf(tokens: readonly Token[], commandIndex: number): Clause {
  const words = tokens.map(({ word }) => word);
  const place = { from: tokens[0]?.from ?? 0, to: tokens.at(-1)?.to ?? 0 };
  return { ...place, words, text: words.join(" "), ...senseOf(words, commandIndex) };
}

export function remarkOf(tokens: readonly Token[]): Clause {
  return clauseOf(tokens, -1);
}

/** A remark that tells of a wait and its time is taken for a command: "the stew simmers for two hours". */
export function toldIn(remark: Clause): Clause {
  const { words } = remark;
  const at = words.findIndex((word, index) => {
    const before = words.slice(0, index).findLast((each) => !isAdverb(each)) ?? "";
    if (GERUNDS.has(word)) return index === 0 && !words.includes(":") && isProcess(formOf(word) ?? null);
    if (INFLECTED.has(word)) return PASSIVE.has(before) && isProcess(formOf(word) ?? null);
    return word.endsWith("s") && !DETERMINERS.has(before) && isProcess(VERBS.get(singular(word)) ?? null);
  });
  const isTold = at >= 0 && !SUBORDINATORS.has(words[0] ?? "") && timingOf(words.slice(at)).seconds;
  return isTold
    ? { ...remark, ...senseOf(words.with(at, formOf(words[at] ?? "")?.name ?? singular(words[at] ?? "")), at) }
    : remark;
}

/** The whole sentence as the command of its first word. */
export function commandOf(tokens: readonly Token[]): Clause {
  return clauseOf(tokens, 0);
}

/** Cuts a sentence before each further command. */
export function clausesOf(sentence: readonly Token[]): Clause[] {
  const words = sentence.map(({ word }) => word);
  const inside = bracketed(words);
  let command = firstCommand(words, inside);
  const isTimedFirst = command > 0 && timingOf(words.slice(0, command)).seconds !== undefined;
  if ((command < 0 || isTimedFirst) && isUnknownCommand(words)) {
    const rest = isTimedFirst ? sentence.slice(command) : [];
    return [
      { ...remarkOf(isTimedFirst ? sentence.slice(0, command) : sentence), verb: UNKNOWN },
      ...(isTimedFirst ? clausesOf(rest) : []),
    ];
  }
  if (command < 0) return [remarkOf(sentence)];
  const clauses: Clause[] = [];
  let start = 0;
  let describing = false;
  for (let at = command + 1; at < words.length; at++) {
    const word = words[at] ?? "";
    if (inside[at]) continue;
    if (word === "until") describing = true;
    const sequel = sequelAt(words, at, command);
    if (sequel > 0) {
      clauses.push(clauseOf(sentence.slice(start, at), command - start));
      [start, command, at, describing] = [at, sequel, sequel, false];
      continue;
    }
    if (!JOINTS.has(word) || (word === "-" && sentence[at - 1]?.to === sentence[at]?.from)) continue;
    const goesOnTelling: boolean =
      !VERBS.has(words[command] ?? "") && /^(then|and)$/.test(word) && isTimedParticiple(words, at + 1);
    const next: number = goesOnTelling ? at + 1 : laterCommand(words, at, describing);
    if (next < 0) continue;
    // "Peel and chop the onion" is one job.
    if (at === command + 1 && isSameHandwork(words[command], words[next])) {
      [command, at] = [next, next];
      continue;
    }
    // "Heat the pan and, working in batches, add the tortillas" is cut at the "and".
    const opening = words.lastIndexOf("and", at);
    const isInset =
      word === "," && opening > command && words[opening + 1] === "," && !words.slice(opening + 2, at).includes(",");
    const cut = isInset ? opening : word === "and" || word === "then" || word === "but" ? at : at + 1;
    clauses.push(clauseOf(sentence.slice(start, cut), command - start));
    [start, command, at, describing] = [cut, next, next, false];
  }
  return [...clauses, clauseOf(sentence.slice(start), command - start)];
}

/** The wait in "cool for 5 minutes before moving to a rack to cool completely", or "before chilling for an hour". */
function sequelAt(words: readonly string[], at: number, command: number): number {
  if (words[at] !== "before" || !GERUNDS.has(words[at + 1] ?? "") || at < command + 2) return -1;
  const wait = words.findIndex(
    (word, index) =>
      index > at &&
      /^(cool|rest|bake)$/.test(formOf(word)?.kind ?? "") &&
      !VESSELS.has(singular(words[index + 1] ?? "")),
  );
  const rest = words.slice(wait);
  return wait > 0 && !DETERMINERS.has(words[wait - 1] ?? "") && (rest[1] === "completely" || timingOf(rest).seconds)
    ? wait
    : -1;
}

function isTimedParticiple(words: readonly string[], at: number): boolean {
  const word = words[at] ?? "";
  return word.endsWith("ed") && isProcess(formOf(word) ?? null) && timingOf(words.slice(at)).seconds !== undefined;
}

function isSameHandwork(first = "", second = ""): boolean {
  const kind = first === "drain" ? "prep" : VERBS.get(first)?.kind;
  return (kind === "prep" || kind === "line") && kind === VERBS.get(second)?.kind;
}

function laterCommand(words: readonly string[], joint: number, describing: boolean): number {
  if (words[joint] === "," && words[joint + 1] === "while" && !words.includes(",", joint + 1)) {
    const rest = words.slice(joint + 1);
    const own = firstCommand(rest, bracketed(rest));
    return own > 3 && timingOf(rest.slice(own)).seconds ? joint + 1 + own : -1;
  }
  const at = commandAt(words, joint + 1, false);
  if (at < 0) return -1;
  // "Until the cut sides have browned", "a thick, brown paste".
  if (describing && words.slice(at + 1, at + 3).some((word) => FINITE.has(word))) return -1;
  if (
    words[joint] === "," &&
    /^an?$/.test(words[joint - 2] ?? "") &&
    NOUN_VERBS.has(words[at] ?? "") &&
    FOODS.has(words[at + 1] ?? "")
  )
    return -1;
  // In "until crisp and brown on top" they are adjectives.
  const adjective = /^(brown|set|crisp|smooth|warm|dry|cool|thicken|soften|start|begin|bubble|form|pull|melt)$/;
  const commands = words[joint] === "then" || words[at - 1] === "then" || DETERMINERS.has(words[at + 1] ?? "");
  return describing && adjective.test(words[at] ?? "") && !commands && words[at + 1] !== "aside" ? -1 : at;
}
