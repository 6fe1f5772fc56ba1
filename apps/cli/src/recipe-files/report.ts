import type { Recipe } from "@potwatch/recipes";
import { counted } from "@potwatch/words";
import { printable } from "../output.ts";

/** A longer list would push what was skipped off the screen. */
const MOST_LISTED = 20;

export type Outcome =
  { file: string; recipe: Recipe; duplicate?: boolean; photoFault?: string } | { file: string; error: string };

export interface ImportReport {
  add(outcome: Outcome): void;
  lines(): string[];
}

/** What an import tells the cook: the first of its recipes, everything that was skipped and why, and the totals. */
export function importReport(dryRun: boolean): ImportReport {
  const listed: string[] = [];
  const skipped: string[] = [];
  const withoutPhoto: string[] = [];
  let [recipes, duplicates] = [0, 0];
  return {
    add(outcome) {
      if ("error" in outcome) {
        skipped.push(`Skipped ${outcome.file}: ${outcome.error}`);
        return;
      }
      if (outcome.photoFault) withoutPhoto.push(`${outcome.file}: ${outcome.photoFault}`);
      if (outcome.duplicate) duplicates++;
      if (++recipes <= MOST_LISTED) listed.push(...describe(outcome.recipe, outcome.duplicate));
    },
    lines() {
      const totals = [
        `${dryRun ? "Read" : "Imported"} ${recipeCount(recipes - duplicates)}.`,
        duplicates > 0 && `${duplicates} ${duplicates === 1 ? "was" : "were"} already there.`,
        skipped.length > 0 && `Skipped ${skipped.length}.`,
        dryRun && "Nothing was saved.",
      ];
      const more = recipes > MOST_LISTED ? [`… and ${recipes - MOST_LISTED} more; --json lists them all.`] : [];
      return [...listed, ...more, ...withoutPhoto, ...skipped, totals.filter(Boolean).join(" ")].map(printable);
    },
  };
}

/** With no comma in the figure, since scripts read it. */
export const recipeCount = (count: number): string => `${count} ${count === 1 ? "recipe" : "recipes"}`;

function describe(
  { id, title, ingredients, sections = [], steps, warnings = [] }: Recipe,
  duplicate = false,
): string[] {
  if (duplicate) return [`${title} (${id}): already there`];
  const size = `${counted(ingredients.length, "ingredient")}, ${counted(steps.length, "step")}`;
  const headings = [
    ...named(
      "Groups",
      ingredients.map(({ group }) => group),
    ),
    ...named("Sections", sections),
  ];
  return [`${title} (${id}): ${size}`, ...[...headings, ...warnings].map((line) => `  ${line}`)];
}

function named(label: string, headings: (string | null | undefined)[]): string[] {
  const names = [...new Set(headings.filter(Boolean))];
  return names.length > 0 ? [`${label}: ${names.join("; ")}`] : [];
}
