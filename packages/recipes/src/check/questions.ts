import type { Recipe } from "../recipe.ts";
import type { Doubt } from "./doubt.ts";

/** A doubt, as it is put to the cook. */
export interface Question {
  id: string;
  /** The paragraph that it is about. */
  instruction: number;
  text: string;
  /** One for each of the doubt's choices. */
  answers: string[];
}

export function questionFor({ kind, step: id, choices }: Doubt, { steps }: Recipe): Question {
  const step = steps.find((each) => each.id === id);
  return {
    id: `${kind}:${id}`,
    instruction: step?.instruction ?? 0,
    text: kind === "way" ? "Which way will you cook it?" : `How long does this take? “${step?.text}”`,
    answers: choices.map((choice) =>
      "way" in choice ? choice.way : `${Math.round((("set" in choice && choice.set.seconds) || 0) / 60)} min`,
    ),
  };
}
