import type { Action } from "../actions.ts";
import { type Role, rolesOf } from "../mentions.ts";
import type { Prose } from "../prose.ts";
import { bracketed } from "../sentences.ts";
import { singular, wordsOf } from "../words.ts";
import { isTelling, partWordsOf } from "./lines.ts";

/** All the words that stand on a card for one action: its command, and the labels and remarks around it. */
export interface Passage {
  action: Action;
  /** Among the passages. */
  index: number;
  words: string[];
  /** The same in the singular. */
  nouns: string[];
  telling: boolean[];
  /** Where each word stands in the command. Outside it, a word is a `remark`. */
  roles: (Role | "remark" | "bracket" | "while")[];
  verbAt: number;
  /** The telling words of the heading that it stands under. */
  section: ReadonlySet<string>;
  /** The nouns of its whole paragraph. */
  nearby: ReadonlySet<string>;
  /** Its nouns, but for those in brackets and in "while the rice cooks". */
  spoken: ReadonlySet<string>;
  /** Which ingredients it takes without naming them. */
  gathers: "all" | "dry" | "wet" | "some" | undefined;
  /** The paragraph's markup lists these lines. */
  marked: readonly number[];
}

const MOST_WORDS = 200;

function rolesIn(words: readonly string[], start: number, action: Action): Passage["roles"] {
  const [own, inside] = [rolesOf(action), bracketed(words)];
  let isAside = false;
  return words.map((word, at) => {
    isAside =
      /^(while|whilst|once|when|until|before)$/.test(word) || (isAside && word !== "," && at !== start + action.verbAt);
    return inside[at] ? "bracket" : own[at - start] ? (isAside ? "while" : (own[at - start] ?? "remark")) : "remark";
  });
}

function gatheredBy(spoken: readonly string[], isFirst: boolean): Passage["gathers"] {
  const at = spoken.findIndex((word) => word === "ingredient" || word === "everything" || word === "component");
  const alone = spoken.find(
    (word, index) =>
      (word === "dry" || word === "wet") && spoken[index - 1] === "the" && !isTelling(spoken[index + 1] ?? ""),
  );
  if (at < 0 || spoken.includes("gather")) return alone === "dry" || alone === "wet" ? alone : undefined;
  const before = spoken.slice(Math.max(0, at - 4), at);
  const sort = before.findLast((word) => word === "dry" || word === "wet" || word === "liquid");
  if (sort) return sort === "dry" ? "dry" : "wet";
  return before.includes("all") || (spoken[at] === "everything" && isFirst) ? "all" : "some";
}

export function passagesOf(actions: readonly Action[], { instructions, hints }: Prose): Passage[] {
  let section: ReadonlySet<string> = new Set();
  const nounsIn = instructions.map((text) => new Set(wordsOf(text.slice(0, 1500)).map(singular)));
  return actions
    .filter(({ verb }) => verb.kind !== "oven")
    .map((action, index) => {
      const paragraph = instructions[action.paragraph] ?? "";
      const lead = wordsOf(paragraph.slice(action.from, action.commandFrom)).slice(-MOST_WORDS);
      const words = [...lead, ...wordsOf(paragraph.slice(action.commandFrom, action.to)).slice(0, MOST_WORDS)];
      const nouns = words.map(singular);
      const announced = /^(?:for|to (?:make|prepare)) ([^,]{1,40})/.exec(
        action.words.slice(0, action.verbAt).join(" "),
      )?.[1];
      const heading =
        action.heading ??
        announced ??
        (action.verb.kind === "make" ? action.words.slice(action.verbAt + 1, action.verbAt + 6).join(" ") : undefined);
      if (heading) section = new Set(partWordsOf(heading));
      const roles = rolesIn(words, lead.length, action);
      const spoken = nouns.filter((_, at) => roles[at] !== "while" && roles[at] !== "bracket");
      return {
        action,
        index,
        words,
        nouns,
        telling: nouns.map(isTelling),
        roles,
        spoken: new Set(spoken),
        gathers: gatheredBy(spoken, index < 2),
        verbAt: lead.length + action.verbAt,
        section,
        nearby: nounsIn[action.paragraph] ?? new Set(),
        marked: hints?.[action.paragraph]?.ingredients ?? [],
      };
    });
}
