import type { Call, CommandName } from "./call.ts";
import type { Detail, Question, Scene } from "./scene.ts";
import type { Heard } from "./words/hear.ts";

export type { Call, CommandName };

export type Meaning =
  | Call
  /** What may be meant. Nothing is done until the cook picks one, or says yes to the only one. */
  | {
      kind: "either";
      options: Call[];
      /** The words also name a step that no option is about, so other readings are offered too. */
      isPartial?: true;
    }
  | { kind: "ask"; speech: string; question: Question }
  /** Nothing is to be done. `isUnknown`: no rule knew the words. */
  | { kind: "say"; speech: string; isUnknown?: true }
  /** Ends the ringing everywhere, and cancels these timers. */
  | { kind: "quiet"; labels: string[] }
  | { kind: "amount"; ingredient: string }
  | { kind: "time_left"; step?: string; label?: string }
  /** The words that name the dishes. Only the household's recipes can tell where one title ends. */
  | { kind: "plan"; dishes: string; servings?: number; serveAt?: string; rehearsal: boolean; isClear: boolean }
  | { kind: "read"; step: string }
  | { kind: "repeat" };

/** Gives nothing if the words are not of its kind. */
export type Rule = (heard: Heard, scene: Scene) => Meaning | undefined;

export const call = (command: CommandName, input: Record<string, unknown> = {}): Call => ({
  kind: "call",
  command,
  input: Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined)),
});

export const say = (speech: string): Meaning => ({ kind: "say", speech });

/** `said` is worded so that the answer can follow it. */
export const askFor = (wants: Detail, speech: string, said: string): Meaning => ({
  kind: "ask",
  speech,
  question: { about: "detail", wants, said },
});

export const perhaps = (options: Call[]): Meaning | undefined =>
  options.length > 0 ? { kind: "either", options } : undefined;

/** The only one is done without asking. */
export const oneOf = (options: Call[]): Meaning | undefined => (options.length === 1 ? options[0] : perhaps(options));

export const unsure = (meaning: Meaning | undefined): Meaning | undefined =>
  meaning?.kind === "call" ? perhaps([meaning]) : meaning;

/** Words for two opposite changes are each known to the rule, and still leave it guessing. */
export const unlessBoth = (text: string, opposites: RegExp[], meaning: Meaning | undefined): Meaning | undefined =>
  opposites.filter((words) => words.test(text)).length > 1 ? unsure(meaning) : meaning;

export const optionsOf = (meaning: Meaning | undefined): Call[] =>
  meaning?.kind === "call" ? [meaning] : meaning?.kind === "either" ? meaning.options : [];

export function withRest(meaning: Meaning | undefined, rest: string): Meaning | undefined {
  if (rest === "") return meaning;
  if (meaning?.kind === "either") return perhaps(meaning.options.map((option) => ({ ...option, rest })));
  return meaning?.kind === "call" ? { ...meaning, rest } : meaning;
}

export const isSure = (meaning: Meaning | undefined): boolean =>
  meaning?.kind === "call" || meaning?.kind === "quiet" || (meaning?.kind === "plan" && meaning.isClear);

/** That of the first rule that is sure. It must account for the whole sentence to overrule an earlier one's question. */
export function bestMeaning(rules: Rule[], heard: Heard, scene: Scene): Meaning | undefined {
  const doubtful: Meaning[] = [];
  for (const rule of rules) {
    const meaning = rule(heard, scene);
    const leavesSomeUnread = meaning?.kind === "call" && meaning.rest !== undefined;
    if (isSure(meaning) && !(leavesSomeUnread && doubtful.some(({ kind }) => kind !== "say"))) return meaning;
    if (meaning) doubtful.push(meaning);
  }
  const [first] = doubtful;
  return first?.kind === "either" && first.isPartial ? perhaps(doubtful.flatMap(optionsOf)) : first;
}
