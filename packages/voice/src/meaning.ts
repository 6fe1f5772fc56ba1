import type { Command } from "@potwatch/cooking";
import type { Question, Scene } from "./scene.ts";
import type { Heard } from "./words/hear.ts";

/** What the dialogue can ask of the kitchen. The service's catalogue has the operation for each. */
export type CommandName =
  | Command["type"]
  | ("planDinner" | "status" | "pause" | "advanceClock" | "listDinners" | "listIngredients")
  | ("setTimer" | "cancelTimer" | "listTimers")
  | ("searchRecipes" | "searchPantry" | "listShopping" | "changeShopping");

export type Meaning =
  /** With `resume`, the cook is also back, and that is the input for coming back. */
  | { kind: "call"; command: CommandName; input: Record<string, unknown>; resume?: { awayMinutes?: number } }
  | { kind: "ask"; speech: string; question: Question }
  /** Nothing is to be done. */
  | { kind: "say"; speech: string }
  | { kind: "amount"; ingredient: string }
  | { kind: "time_left"; step?: string; label?: string }
  /** The words that name the dishes. Only the household's recipes can tell where one title ends. */
  | { kind: "plan"; dishes: string; servings?: number; serveAt?: string; rehearsal: boolean }
  | { kind: "read"; step: string }
  | { kind: "repeat" };

export type Call = Meaning & { kind: "call" };

/** Gives nothing if the words are not of its kind. */
export type Rule = (heard: Heard, scene: Scene) => Meaning | undefined;

export const call = (command: CommandName, input: Record<string, unknown> = {}): Call => ({
  kind: "call",
  command,
  input: Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined)),
});

export const say = (speech: string): Meaning => ({ kind: "say", speech });

/** `said` is worded so that the answer can follow it. */
export const askFor = (speech: string, said: string): Meaning => ({
  kind: "ask",
  speech,
  question: { about: "detail", said },
});

export function firstMeaning(rules: Rule[], heard: Heard, scene: Scene): Meaning | undefined {
  for (const rule of rules) {
    const meaning = rule(heard, scene);
    if (meaning) return meaning;
  }
  return undefined;
}
