import {
  headsNotes,
  isAdvice,
  isNote,
  isReminder,
  methodNamedBy,
  opensNote,
  saysMakeAhead,
  servesOrKeeps,
  undoesKeeping,
} from "./asides.ts";
import { type Clause, clausesOf, commandOf, isProcess, remarkOf } from "./clauses.ts";
import { hintedSeconds, type Timing, timingOf } from "./duration.ts";
import type { Larder } from "./larder.ts";
import { type FoodMention, foodsIn, type VesselMention, vesselsIn } from "./mentions.ts";
import type { Prose } from "./prose.ts";
import { sentencesOf } from "./sentences.ts";
import { GERUNDS, type Verb } from "./tables/verbs.ts";
import { spaced, type Token } from "./words.ts";

/** One thing that the author tells the cook to do. */
export interface Action extends Clause {
  verb: Verb;
  paragraph: number;
  /** Counted through the whole recipe. */
  sentence: number;
  timing: Timing;
  foods: FoodMention[];
  vessels: VesselMention[];
  /** The spaced text of the remarks that follow it, which `to` takes in. */
  remarks: string;
  /** The author's words of a reminder that stands in the next paragraph. */
  sequel?: string;
  /** The spaced heading of the part of the dish that it begins. */
  heading?: string;
  /** What that heading says is being made: the sauce of "For the sauce". */
  headingFoods: FoodMention[];
}

export interface Reading {
  actions: Action[];
  notes: string[];
  /** Each sentence that says something can be done ahead, and how many actions came before it. */
  ahead: { words: string[]; actionsBefore: number; isNote: boolean }[];
}

interface Reader extends Reading {
  larder: Larder;
  sentences: number;
  heading?: string;
  method?: string;
  /** Under a heading of notes, or of a second way to cook the same dish. */
  inNotes: boolean;
}

const UNKNOWN_WORK: Verb = { name: "step", kind: "tend", seconds: 30 };
const LONGEST_REMARKS = 400;

function enterSection(reader: Reader, heading: string): void {
  const method = methodNamedBy(heading);
  reader.method ??= method;
  reader.inNotes = reader.actions.length > 0 && (headsNotes(heading) || (!!method && method !== reader.method));
  reader.heading = heading;
}

function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ word }) => word).join(" ");
}

function isHeading(tokens: readonly Token[]): boolean {
  const text = textOf(tokens);
  if (tokens.length > 8 || /\d (min|hour|°|deg)/.test(text)) return false;
  if (/:$|^(for the|to make the|step \d+$)/.test(text) && !text.includes(",")) return true;
  if (/^(make|prepare) (the )?\S+( \S+)?$/.test(text) && !text.endsWith(".")) return true;
  const isLabel = GERUNDS.has(tokens[0]?.word ?? "") || clausesOf(tokens)[0]?.verb === null;
  return tokens.length <= 4 && !/[.!]$/.test(text) && isLabel;
}

/** How many tokens a label such as "Make the sauce:" takes at the start of a sentence. */
function labelLength(tokens: readonly Token[]): number {
  const colon = tokens.slice(0, 9).findIndex(({ word }) => word === ":");
  if (colon < 1 || /\d/.test(textOf(tokens.slice(0, colon)).replace(/^step \d+/, ""))) return 0;
  const commands = colon === tokens.length - 1 || clausesOf(tokens.slice(colon + 1))[0]?.verb;
  return commands ? colon + 1 : 0;
}

function addAction(reader: Reader, clause: Clause, verb: Verb, paragraph: number): void {
  const heading = verb.kind === "oven" ? undefined : reader.heading;
  const { words } = clause;
  // In "once it has chilled for an hour, slice it", the hour is over.
  const isOver = /^(once|when|after|while)\b/.test(clause.text);
  reader.actions.push({
    ...clause,
    verb,
    paragraph,
    sentence: reader.sentences,
    timing: verb === UNKNOWN_WORK && isAdvice(clause.text) ? {} : timingOf(isOver ? words.slice(clause.verbAt) : words),
    foods: foodsIn(clause, reader.larder),
    vessels: vesselsIn(clause),
    remarks: "",
    headingFoods: foodsIn({ words: heading?.split(" ") ?? [], verb: null, verbAt: 0 }, reader.larder).filter(
      ({ kind }) => kind === "made",
    ),
    ...(heading ? { heading } : {}),
  });
  if (heading) delete reader.heading;
}

function addRemark(action: Action, remark: Clause): void {
  action.to = remark.to;
  if (action.remarks.length < LONGEST_REMARKS) action.remarks += ` ${remark.text}`;
  // "This takes about ten minutes."
  const statesTime = /\b(takes?|need|should be (done|ready))\b|^(\( )?(about|approx\w*|around|roughly|usually|\d)/;
  if (
    (statesTime.test(remark.text) || (action.text.includes("until") && !isAdvice(remark.text))) &&
    !/^(\( )?if\b/.test(remark.text)
  ) {
    action.timing = { ...timingOf(remark.words), ...action.timing };
  }
}

function addReminder(wait: Action, reminder: Clause, otherParagraph: string | undefined): void {
  wait.remarks += ` ${reminder.text}`;
  const { everySeconds } = timingOf(reminder.words);
  if (everySeconds) wait.timing = { everySeconds, ...wait.timing };
  if (otherParagraph === undefined) wait.to = reminder.to;
  else wait.sequel = `${wait.sequel ?? ""} ${otherParagraph.slice(reminder.from, reminder.to)}`;
}

function readParagraph(reader: Reader, text: string, paragraph: number): void {
  const sentences = sentencesOf(text);
  if (sentences.length === 1 && isHeading(sentences[0] ?? [])) {
    enterSection(reader, textOf(sentences[0] ?? []));
    return;
  }
  const noted: string[] = [];
  let inNote = false;
  /** Labels and remarks that wait for the paragraph's next action. */
  let lead: Clause | undefined;
  let open: Action | undefined;
  const take = (clause: Clause): void => {
    if (clause.verb) {
      addAction(reader, { ...clause, from: lead?.from ?? clause.from }, clause.verb, paragraph);
      open = clause.verb.kind === "oven" ? undefined : reader.actions.at(-1);
      lead = undefined;
    } else if (open && !lead) addRemark(open, clause);
    else
      lead = {
        ...(lead?.words.at(-1) === ":" ? clause : (lead ?? clause)),
        from: (lead ?? clause).from,
        to: clause.to,
      };
  };
  const actionsBefore = reader.actions.length;
  for (const sentence of sentences) {
    reader.sentences++;
    const whole = remarkOf(sentence);
    const wait = reader.actions.at(-1);
    if (
      wait &&
      isProcess(wait.verb) &&
      wait.remarks.length < LONGEST_REMARKS &&
      !inNote &&
      !reader.inNotes &&
      isReminder(whole.text)
    ) {
      addReminder(wait, whole, wait.paragraph === paragraph ? undefined : text);
      continue;
    }
    const inBrackets = whole.words[0] === "(" && whole.words.slice(-2).includes(")") && opensNote(whole.text);
    inNote ||= (opensNote(whole.text) && !inBrackets) || (noted.length > 0 && undoesKeeping(whole.text));
    const label = inNote || inBrackets ? 0 : labelLength(sentence);
    if (label > 0) enterSection(reader, textOf(sentence.slice(0, label)));
    const body = sentence.slice(label);
    const clauses = servesOrKeeps(whole.text)
      ? [commandOf(body)]
      : isAdvice(textOf(body))
        ? [remarkOf(body)]
        : clausesOf(body);
    const noteAt = inNote || inBrackets || reader.inNotes ? 0 : noteStart(whole, clauses);
    if (label > 0 && noteAt > 0) lead = remarkOf(sentence.slice(0, label));
    if (body.length > 0) clauses.slice(0, noteAt).forEach(take);
    if (noteAt < clauses.length) {
      noted.push(text.slice(noteAt === 0 ? whole.from : clauses[noteAt]?.from, whole.to));
      inNote ||= open?.verb.kind === "serve";
      [open, lead] = [undefined, undefined];
    }
    inNote ||= servesOrKeeps(whole.text);
    if (saysMakeAhead(whole.text) && !whole.text.startsWith("if ")) {
      reader.ahead.push({ words: whole.words, actionsBefore: reader.actions.length, isNote: noteAt === 0 });
    }
  }
  if (lead && reader.actions.length === actionsBefore && /\p{L}/u.test(lead.text)) {
    const isOver = reader.actions.at(-1)?.verb.kind === "serve" || /^(\( |i |this (recipe|dish|is))/.test(lead.text);
    if (isOver || noted.length > 0) noted.unshift(text.slice(lead.from, lead.to));
    else addAction(reader, lead, UNKNOWN_WORK, paragraph);
  }
  if (noted.length > 0) reader.notes.push(noted.join(" "));
}

/** The clause at which a sentence turns to storage: "Cool for an hour, then store in a tin." */
function noteStart(whole: Clause, clauses: readonly Clause[]): number {
  if (!isNote(whole.text, whole.words)) return clauses.length;
  const first = clauses[0]?.verb;
  const staysWork =
    (first?.kind === "serve" || first?.name === "cool") &&
    !/\b(leftovers?|days?|weeks?|months?)\b/.test(whole.words.slice(0, 6).join(" "));
  if (staysWork && clauses.length === 1 && (timingOf(whole.words).seconds ?? 0) < 86_400) return 1;
  const at = clauses.findIndex(({ text, words }) => isNote(text, words));
  const opensWithWork = isProcess(clauses[0]?.verb ?? null) || clauses[0]?.verb?.kind === "serve";
  return at > 0 && (opensWithWork || at > 1) ? at : 0;
}

/** Cooklang states its timers in markup, so they count even where the words around them were not understood. */
function applyTimers(actions: readonly Action[], hints: Prose["hints"] = []): void {
  const timed = new Set(actions.filter(({ timing }) => Object.keys(timing).length > 0).map((each) => each.paragraph));
  const chosen = new Map<number, Action>();
  for (const action of actions) {
    if (timed.has(action.paragraph) || action.verb.kind === "oven") continue;
    if (isProcess(action.verb) || !isProcess(chosen.get(action.paragraph)?.verb ?? null))
      chosen.set(action.paragraph, action);
  }
  for (const [paragraph, action] of chosen) {
    const seconds = hintedSeconds(hints[paragraph]);
    if (seconds) action.timing = { seconds };
  }
}

export function readActions(prose: Prose, larder: Larder): Reading {
  const reader: Reader = { actions: [], notes: [], ahead: [], larder, sentences: 0, inNotes: false };
  prose.instructions.forEach((text, paragraph) => {
    const section = prose.sections?.[paragraph] ?? null;
    if (section !== (prose.sections?.[paragraph - 1] ?? null))
      enterSection(reader, spaced(section?.slice(0, 100) ?? ""));
    readParagraph(reader, text, paragraph);
  });
  applyTimers(reader.actions, prose.hints);
  return { actions: reader.actions, notes: reader.notes, ahead: reader.ahead };
}
