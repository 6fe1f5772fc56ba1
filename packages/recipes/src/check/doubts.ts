import type { Recipe } from "../recipe.ts";
import type { Doubt } from "./doubt.ts";

/** What could spoil dinner in a recipe's steps, whoever wrote them. The gravest first. */
export function doubtsOf({ steps, ways = [] }: Recipe): Doubt[] {
  const guessed = steps
    .filter(({ heat, seconds, guessed }) => heat && seconds >= 900 && guessed?.includes("duration"))
    .map(({ id, seconds }): Doubt => {
      const choices = [1, 0.5, 2].map((factor) => ({ step: id, set: { seconds: Math.round(seconds * factor) } }));
      return { kind: "time", cause: "guessed", step: id, choices, stake: seconds / 60 };
    });
  const choices = ways.map((way) => ({ way }));
  const way: Doubt = { kind: "way", cause: "guessed", step: steps[0]?.id ?? "", choices, stake: 30 };
  return [...guessed, ...(ways.length > 1 ? [way] : [])].sort((a, b) => b.stake - a.stake);
}
