import { completeRecipe, unlessEmpty, withoutAbsent } from "../complete.ts";
import { lostWarnings } from "../corrections/lost.ts";
import { readAgain, wayChosen } from "../corrections/read-again.ts";
import { wasRead, withFullRecord } from "../corrections/recover.ts";
import type { Recipe } from "../recipe.ts";
import { RecipeError } from "../recipe-error.ts";
import { faultsAgainst, rawFaults, timedButUnread } from "./check.ts";
import type { Fault } from "./fault.ts";
import { quoted, strayNumbers } from "./quoted.ts";
import { answerSchema } from "./shape.ts";
import { methodOf } from "./steps.ts";
import { numbered, sentencesToRead } from "./task.ts";

const MOST_FAULTS = 12;

/** The recipe as a model is to be shown it. Throws a RecipeError if it is not one to read. */
export function toBeRead(recipe: Recipe): string {
  if (wasRead(recipe)) return numbered(recipe);
  throw new RecipeError(`The steps of ${recipe.title} were written by hand, so a model does not replace them.`);
}

/** The recipe with the steps of a model's answer, under all that the cook has said; or why the answer will not do. */
export function withReading(
  before: Recipe,
  given: unknown,
  by: string,
  versions: () => Recipe[] = () => [],
): { recipe: Recipe } | { faults: Fault[] } {
  const refused = (faults: Fault[]): { faults: Fault[] } => ({ faults: faults.slice(0, MOST_FAULTS) });
  const { data: answer, error } = answerSchema.safeParse(Array.isArray(given) ? { steps: given } : given);
  if (!answer) {
    return refused(
      error.issues.map(({ path, message }) => ({ why: "misshapen", path: path.join("."), problem: message })),
    );
  }
  const sentences = sentencesToRead(before);
  const stray = strayNumbers(answer, sentences, before);
  if (stray.length > 0) return refused(stray);

  const known = withFullRecord(before, versions);
  const way = wayChosen(known.corrections);
  const offline = completeRecipe({ ...before, steps: undefined, reading: undefined, ways: way ? [way] : undefined });
  const read = quoted(answer, sentences);
  const unread = timedButUnread(read, sentences, offline);
  const dropped = unread.filter(({ sentence }) => !answer.skip?.includes(sentence));
  const faults = [
    ...faultsAgainst(read, offline),
    ...dropped.map(({ sentence }): Fault => ({ why: "timeDropped", sentence })),
  ];
  if (faults.length > 0) return refused(faults);

  const reading = withoutAbsent({
    by,
    method: methodOf(before),
    way,
    lines: before.ingredients.map(({ text }) => text),
    steps: read.steps,
    skipped: unread.length > 0 ? unread.map(({ text }) => text.trim()) : undefined,
  });
  const recipe = readAgain({ ...known, reading });
  const lostAlready = lostWarnings(before);
  const lost = (recipe.corrections ?? []).flatMap((each): Fault[] => {
    const isNew = lostWarnings({ ...recipe, corrections: [each] }).some((warning) => !lostAlready.includes(warning));
    if (!isNew || each.kind === "dish") return [];
    return ("step" in each ? [each] : each.takers).map(({ step }) => ({ why: "correctionLost", text: step.text }));
  });
  const grave = [...lost, ...rawFaults(recipe, offline)];
  return grave.length > 0 ? refused(grave) : { recipe: withImportWarnings(recipe, before) };
}

/** What the import said of the file still holds. What the rules or an earlier model said of their steps does not. */
function withImportWarnings(recipe: Recipe, before: Recipe): Recipe {
  const ofSteps = readAgain(before).warnings ?? [];
  const kept = before.warnings?.filter((warning) => !ofSteps.includes(warning)) ?? [];
  const warnings = [...new Set([...(recipe.warnings ?? []), ...kept])];
  return withoutAbsent({ ...recipe, warnings: unlessEmpty(warnings) });
}

/** The recipe as the rules read it, under all that the cook has said. */
export function withoutReading(recipe: Recipe): Recipe {
  return withImportWarnings(readAgain({ ...recipe, reading: undefined }), recipe);
}
