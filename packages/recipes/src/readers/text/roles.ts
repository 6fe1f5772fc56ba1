import { type Wording, wordingOf } from "./evidence.ts";
import type { Line } from "./lines.ts";
import { partOpenedBy } from "./parts.ts";
import { bestThrough } from "./sequence.ts";
import type { Part } from "./vocabulary.ts";
import { endsSentence, tellsHow, wordCount } from "./wording.ts";

/** `outside` is before a recipe's list or after its end. `gap` is something else in its midst. */
export type Role = "outside" | "list" | "method" | "note" | "gap";

/** A state is a role and how far the recipe has got, so that a method follows a list and a story does not. */
const ROLES = {
  outside: "outside",
  earlyNote: "note",
  list: "list",
  afterList: "gap",
  listNote: "note",
  method: "method",
  inMethod: "gap",
  note: "note",
} as const satisfies Record<string, Role>;
type State = keyof typeof ROLES;
const STATES = Object.keys(ROLES) as State[];

const OPENS: Record<Part, Role> = {
  opening: "outside",
  ingredients: "list",
  method: "method",
  aside: "note",
  ignored: "outside",
};
const NEVER = Number.NEGATIVE_INFINITY;
/** A line is unsure if the best reading that gives it another role scores within this of the best of all. */
const CLOSE = 1.2;
const MOST_OPENING_LINES = 5;
const MOST_CLOSING_LINES = 3;
const FINISHED = /\b(?:serve|serving|enjoy|servieren|servir|servez|serveer|servera|servite)\b/i;

interface Weighed extends Line, Wording {
  /** It is the heading of this part. */
  opens?: Part;
  /** The last heading above it. */
  under: Part;
  /** It is among the foods that a step lists: "Mix together:". */
  inStep: boolean;
  /** Under a heading for notes, what it costs to take the method up again here. */
  resumes: number;
  /** It stands between the headings of a list and of its method. */
  enclosed: boolean;
  /** It leads up to a list: the description of the first, or the title of a later one. */
  leadsUp: boolean;
  /** It has no bullet or number, though the steps above it have. */
  trails: boolean;
  isFirstFood: boolean;
}

export type Cast<Kind extends Line = Line> = Kind & Weighed & { role: Role; unsure: boolean };

/** Gives each line a role, by scoring its words, its heading and its neighbours' roles together. */
export function castLines<Kind extends Line>(plain: Kind[], crowded: boolean): Cast<Kind>[] {
  const lines = weighed(plain, crowded);
  const { path, scores } = bestThrough<State>({
    states: STATES,
    start: "outside",
    length: lines.length,
    fit: (at, state) => fit(lines[at] as Weighed, lines[at - 1], state, crowded),
    move: (at, from, to) => (from === to ? 0 : move(lines[at] as Weighed, from, to, crowded)),
  });
  const kept = (role: Role): Role => (role === "gap" ? "outside" : role);
  return lines.map((line, at) => {
    const role = ROLES[path[at] ?? "outside"];
    const all = scores[at] ?? [];
    const other = Math.max(...all.filter((_, state) => kept(ROLES[STATES[state] ?? "outside"]) !== kept(role)));
    const isScrap = line.parted === true && (line.food < 1.5 || wordCount(line.text) > 14);
    return { ...line, role, unsure: isScrap || (!line.opens && !line.names && Math.max(...all) - other < CLOSE) };
  });
}

function weighed<Kind extends Line>(plain: Kind[], crowded: boolean): (Kind & Weighed)[] {
  const lines: (Kind & Weighed)[] = [];
  let heading: Weighed | undefined;
  let lastStep: Weighed | undefined;
  let under = "opening" as Part;
  let [listStart, foods] = [0, 0];
  /** A method has begun since the last list. */
  let isTold = false;
  /** A lesser heading has come since the part's own. */
  let isNested = false;
  for (const line of plain) {
    const above = lines.at(-1);
    const opens: Part | undefined = line.known ? undefined : partOpenedBy(line, under);
    const wording = wordingOf(line, crowded);
    // A heading of the same rank ends the part: "## Method", then "## Why it works".
    const outranks: boolean =
      (line.level ?? 9) <=
      (crowded || under === "ignored" ? (heading?.level ?? 0) : Math.min((heading?.level ?? 0) - 1, 1));
    if (opens === "method" && under === "ingredients") for (const each of lines.slice(listStart)) each.enclosed = true;
    const beginsList = opens === "ingredients" || (line.known === "list" && above?.known !== "list" && !above?.opens);
    if (beginsList && isTold) {
      for (const each of nextOpening(lines)) each.leadsUp = true;
    }
    if (opens && opens !== under) listStart = lines.length;
    under = opens ?? (outranks ? "opening" : under);
    const leadsIn =
      above !== undefined &&
      (above.inStep ||
        (above.text.endsWith(":") && tellsHow(above.text) && !/^(?:to )?(?:make|prepare)/i.test(above.text)));
    const inStep = leadsIn && foods > 1 && lastStep !== undefined && wording.food > 0;
    isNested = !opens && (isNested || (line.level ?? 0) > (heading?.level ?? 9));
    const resumes = under !== "aside" ? 0 : isNested ? NEVER : resuming(line, above, lastStep, crowded);
    const trails: boolean =
      !line.listed && !opens && above?.under === "method" && (above.trails || (above.listed && above.step > 0));
    const next = {
      ...line,
      ...wording,
      opens,
      under,
      inStep,
      resumes,
      enclosed: false,
      leadsUp: false,
      trails,
      isFirstFood: wording.measured && foods === 0,
    };
    lines.push(next);
    if (opens) heading = next;
    if (wording.measured) foods++;
    isTold = opens === "method" || (!beginsList && (isTold || (foods > 0 && !wording.measured && wording.step > 1.5)));
    if (under !== "aside" && (opens === "method" || (wording.step > 0 && wording.step > wording.food))) lastStep = next;
  }
  markGoodbye(lines);
  if (!crowded) markDescription(lines);
  return lines;
}

/** What opens with a greeting ends with a goodbye, in any words. */
function markGoodbye(lines: Weighed[]): void {
  for (const line of lines[0]?.chatter ? lines.slice(-MOST_CLOSING_LINES).reverse() : []) {
    const isTalk = wordCount(line.text) <= 2 ? !endsSentence(line.text) : /!$/.test(line.text);
    if (
      !line.chatter &&
      (!isTalk || line.listed || line.under === "aside" || /\d/.test(line.text) || tellsHow(line.text))
    )
      break;
    Object.assign(line, { chatter: true, food: -4, step: -3 });
  }
}

/** Sentences above the list describe the dish, unless there is no method but them. */
function markDescription(lines: Weighed[]): void {
  const headed = lines.findIndex(({ opens }) => opens === "ingredients");
  const isHeaded = headed >= 0 && lines.slice(0, headed).filter(({ food }) => food > 3).length < 2;
  const start = isHeaded
    ? headed
    : lines.findIndex(({ opens, known, food }) => opens === "method" || known === "list" || food > 3);
  const isToldLater = lines.slice(start).some(({ opens, step }) => opens === "method" || step > 0);
  if (start > 0 && isToldLater) {
    for (const line of lines.slice(0, start)) line.leadsUp = line.under === "opening" && (isHeaded || line.food < 1);
  }
}

/** The last lines of a method, from one that could be the next recipe's title. */
function nextOpening(lines: Weighed[]): Weighed[] {
  const last = lines.slice(-MOST_OPENING_LINES);
  const loose = last.slice(
    last.findLastIndex(({ listed, heading, opens, step }) => (listed && !heading) || opens || step > 3.5) + 1,
  );
  const title = loose.findIndex(
    ({ text, heading, step }) => heading || (step < 3.5 && !/[.,;]$/.test(text) && wordCount(text) <= 20),
  );
  return title < 0 ? [] : loose.slice(title);
}

function resuming(line: Line, above: Weighed | undefined, lastStep: Weighed | undefined, crowded: boolean): number {
  if (!above || !lastStep) return -6;
  if (line.number !== undefined && line.number === (lastStep.number ?? -1) + 1 && above.number !== lastStep.number)
    return 6;
  if (above.opens) return NEVER;
  const mark = ({ listed, number }: Line): string => (number !== undefined ? "number" : listed ? "bullet" : "none");
  const likeSteps = mark(line) === mark(lastStep);
  const likeNotes = mark(line) === mark(above);
  const form = likeSteps === likeNotes ? (line.apart && !above.apart ? 2 : 0) : likeSteps ? 3.5 : -8;
  return form - 2.5 - (FINISHED.test(lastStep.text.slice(-120)) ? 6 : 0) - (crowded ? 8 : 0);
}

function fit(line: Weighed, above: Weighed | undefined, state: State, crowded: boolean): number {
  const role = ROLES[state];
  const { known, opens, under } = line;
  if (known === "list" || known === "method") return role === known ? 5 : NEVER;
  if (known === "title" || known === "about") return role === "outside" ? 0 : NEVER;
  if (opens === "ignored" && state === "afterList") return 0;
  if (opens) return OPENS[opens] === role ? (role === "outside" ? 0 : 3) : crowded && role === "outside" ? 0 : -12;
  if (line.leadsUp && !line.chatter) return role === "outside" ? 0 : role === "list" ? Math.min(line.food, 0) - 3 : -6;
  if (line.remark && (role === "method" || role === "list")) return 0.5;
  const headed = (part: Part, typed: number, amongOthers: number): number =>
    under === part ? (crowded ? amongOthers : typed) : 0;
  const ignored = headed("ignored", 3, 2.5);
  switch (role) {
    case "list":
      if (line.inStep) return -3;
      // The method's own count goes on, whatever the step holds.
      if (under === "method" && line.number === (above?.opens ? 1 : (above?.number ?? -1) + 1)) return -6;
      return (
        line.food -
        (line.apart && above && !above.opens && !line.measured && !line.listed && !line.names ? 1.5 : 0) +
        (line.enclosed ? headed("ingredients", 5, 1.2) : headed("ingredients", 0.3, 0.3)) -
        ignored -
        headed("aside", 0, 3)
      );
    case "method":
      return line.inStep
        ? 1
        : line.step +
            (line.names ? 0 : headed("method", 2, line.trails && wordCount(line.text) > 5 ? -2 : 1.3)) -
            ignored;
    case "note":
      if (under !== "aside") return NEVER;
      if (line.chatter && !above?.opens) return -1;
      return (
        Math.min(Math.max(line.step, crowded && wordCount(line.text) < 8 ? -0.6 : 0.5), 2) +
        (line.advises ? 1.7 : -0.4) +
        (above?.opens ? 3 : 0) +
        (line.measured ? 1 : 0)
      );
    case "gap":
      return crowded ? -0.4 : known === "chatter" || under === "ignored" ? 0 : line.chatter ? -1.5 : -6;
    default:
      if (crowded) return 0;
      if (line.chatter) return 1;
      return above || line.measured || line.listed || line.names || wordCount(line.text) > 16 ? 0 : 1.5;
  }
}

function move(line: Weighed, from: State, to: State, crowded: boolean): number {
  const { opens } = line;
  const cost = (typed: number, amongOthers: number): number => (crowded ? amongOthers : typed);
  const isAfterList = from === "list" || from === "afterList" || from === "listNote";
  const isInMethod = from === "method" || from === "inMethod" || from === "note";
  switch (to) {
    case "list": {
      if (opens === "ingredients" || line.known === "list") return isInMethod ? -1 : 0;
      if (from === "afterList") return cost(0, -1);
      if (from === "method" && line.isFirstFood) return cost(-2, NEVER);
      if (from === "listNote" || from === "earlyNote") return line.names || line.measured ? -6 : NEVER;
      // The line above a list is its title, unless it has an amount or a bullet.
      return from === "outside" ? cost(-1.5, -6) - (line.measured || line.listed ? 0 : 2.5) : NEVER;
    }
    case "method":
      if (opens === "method") return isAfterList || isInMethod ? 0 : cost(-1, -4);
      if (from === "note" || from === "listNote") return line.under === "aside" ? line.resumes : -4;
      if (from === "inMethod") return 0;
      if (isAfterList) return cost(line.apart ? 2 : 0, -1);
      return from === "outside" ? cost(line.under === "method" ? -6 : -2, NEVER) : NEVER;
    case "outside": {
      if (opens === "ignored" || line.chatter || line.leadsUp || from === "earlyNote") return isAfterList ? -4 : 0;
      if (isAfterList) return cost(-12, -4);
      const mayBeTitle =
        line.names || (wordCount(line.text) <= 14 && !/[.;,]$/.test(line.text) && !line.listed && !line.measured);
      return mayBeTitle ? cost(line.level === 1 ? 0 : -3, -0.5) : cost(endsSentence(line.text) ? -14 : -8, -1);
    }
    case "afterList":
      return from === "list" || from === "listNote" ? cost(0, -2) : NEVER;
    case "inMethod":
      return from === "method" ? cost(0, -2.5) : NEVER;
    default: {
      const isNext = to === "note" ? isInMethod : to === "listNote" ? isAfterList : from === "outside";
      return opens === "aside" && isNext ? (to === "earlyNote" ? cost(0, -4) : 0) : NEVER;
    }
  }
}
