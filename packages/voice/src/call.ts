import type { Command } from "@potwatch/cooking";

/** What the dialogue can ask of the kitchen. The service's catalogue has the operation for each. */
export type CommandName =
  | Command["type"]
  | ("planDinner" | "status" | "pause" | "advanceClock" | "listDinners" | "listIngredients")
  | ("getPace" | "setPace" | "resetPace")
  | ("setTimer" | "cancelTimer" | "listTimers")
  | ("searchRecipes" | "searchPantry" | "changePantry" | "listShopping" | "changeShopping");

export interface Call {
  kind: "call";
  command: CommandName;
  input: Record<string, unknown>;
  /** The cook is also back, and this is the input for coming back. */
  resume?: { awayMinutes?: number };
  /** The titles of the dishes that it would add or plan. */
  titles?: string[];
  /** The clauses of the sentence that it does not account for, to be read once it is done. */
  rest?: string;
}
