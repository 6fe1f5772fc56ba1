import { allergensOf } from "@potwatch/food";
import type { Commands, Input, Scene } from "./client.ts";
import { COOKING_COMMANDS } from "./cooking-commands.ts";
import { HOUSEHOLD_COMMANDS } from "./household-commands.ts";
import { anyDinner } from "./menus.ts";

export const SIMULATED_TOOLS = ["cook_plan", ...Object.keys(COOKING_COMMANDS), ...Object.keys(HOUSEHOLD_COMMANDS)];

export interface Command {
  tool: string;
  input: Input;
}

function drawFrom<Given extends Scene>(commands: Commands<Given>, scene: Given): Command {
  const choices = Object.entries(commands).map(([tool, [weight, inputFor]]) => [weight, { tool, inputFor }] as const);
  for (;;) {
    const { tool, inputFor } = scene.dice.weighted(choices);
    const input = inputFor(scene);
    if (input) return { tool, input };
  }
}

/** What a client does next, going by what is on its screen. */
export function compose(scene: Scene, mayPlan: boolean): Command {
  const { dice, client } = scene;
  const { session } = client;
  if (dice.chance(25) || (!session && !mayPlan)) return drawFrom(HOUSEHOLD_COMMANDS, scene);
  if (mayPlan || !session) return { tool: "cook_plan", input: anyDinner(scene) };
  const inDoubt = session.dishes.flatMap(({ substitutes }) =>
    substitutes.flatMap((swap) => allergensOf(swap.with).allergens),
  );
  if (inDoubt.length > 0 && dice.chance(15)) return { tool: "prefs_set", input: { allergies: [dice.pick(inDoubt)] } };
  const isCooked = session.steps.every(({ status }) => status === "done" || status === "skipped");
  const suggestions = [...session.questions.flatMap(({ choices }) => choices), ...session.offers];
  const atStove = { ...scene, session, now: scene.now + session.clockOffsetSeconds * 1000 };
  const { tool, input }: Command =
    isCooked && session.status === "active" && dice.chance(70)
      ? { tool: "cook_end", input: { outcome: "served" } }
      : suggestions.length > 0 && dice.chance(15)
        ? dice.pick(suggestions)
        : drawFrom(COOKING_COMMANDS, atStove);
  const named = { sessionId: session.sessionId, expectedRevision: dice.sometimes(20, session.revision) };
  return { tool, input: { ...input, ...dice.sometimes(85, named) } };
}
