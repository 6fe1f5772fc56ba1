import { shortened } from "@potwatch/words";
import { unlessEmpty, withoutAbsent } from "../complete.ts";
import type { Recipe } from "../recipe.ts";
import type { Correction } from "./correction.ts";

const QUOTED_CHARACTERS = 80;

const quoted = (words: string): string => `“${shortened(words, QUOTED_CHARACTERS)}”`;

/** A removed step that no reading gives is as the cook wished, and an answer's own correction speaks for it. */
function subjectOf(correction: Correction): string | undefined {
  switch (correction.kind) {
    case "set":
      return `Your correction of ${quoted(correction.step.text)}`;
    case "order":
    case "move":
      return `The order that you gave ${quoted(correction.step.text)}`;
    case "add":
      return `The step that you added, ${quoted(correction.added.text)},`;
    case "amount":
      return `The step that you chose for ${quoted(correction.line)}`;
    default:
      return undefined;
  }
}

/** Tells the cook of each correction that has no place in the present steps. */
export function lostWarnings({ corrections = [] }: Recipe): string[] {
  const subjects = new Set(corrections.flatMap((each) => (each.lost ? (subjectOf(each) ?? []) : [])));
  return [...subjects].map((subject) => `${subject} no longer fits the method. It is kept in case it fits again.`);
}

export function withoutLost(recipe: Recipe): Recipe {
  const told = new Set(lostWarnings(recipe));
  const warnings = recipe.warnings?.filter((warning) => !told.has(warning));
  const corrections = recipe.corrections?.filter(({ lost }) => !lost);
  return withoutAbsent({ ...recipe, corrections, warnings: unlessEmpty(warnings) });
}
