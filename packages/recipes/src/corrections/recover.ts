import { dequal } from "dequal";
import { completeRecipe } from "../complete.ts";
import type { Recipe, RecipeStep } from "../recipe.ts";
import { anchorOf } from "./anchor.ts";
import { recorded } from "./apply.ts";
import { dishCorrections, withEditsRecorded } from "./between.ts";
import { type Anchor, ASPECTS, type Correction } from "./correction.ts";
import { contains, wordingOf } from "./likeness.ts";
import { readAgain } from "./read-again.ts";
import { confirming, settingsOf } from "./settings.ts";
import { secondsStated, temperaturesStated } from "./stated.ts";

/** The ids that the importer of format 1 gave. */
const READ_ID = /^(?:(?:prepare-)?step-\d+|reheat)$/;

/** Whether the steps were worked out from the method. Recipes stored by format 1 do not say, but they show it. */
export function wasRead({ stepsFrom, steps, instructions, source }: Recipe): boolean {
  if (stepsFrom) return stepsFrom === "method";
  if (!steps.every(({ id, instruction }) => READ_ID.test(id) && instruction !== undefined)) return false;
  const isOwnMethod = dequal(
    steps.map(({ text }) => text),
    instructions,
  );
  return source?.format !== undefined || (!isOwnMethod && steps.some(({ guessed }) => guessed));
}

/**
 * The recipe with a record of all that the cook did to it. Format 1 kept none, so it is made from what changed between
 * the recipe's `versions`, the first to the present one, and from what shows in the first.
 */
export function withFullRecord(recipe: Recipe, versions: () => Recipe[]): Recipe {
  if (recipe.stepsFrom === "method") return recipe;
  if (!wasRead(recipe)) return withHandwork(recipe);
  const [first = recipe, ...later] = versions();
  const corrections = [...evidentIn(first), ...(first.corrections ?? [])];
  const record = later.reduce(carriedTo, { ...first, corrections });
  return { ...recipe, stepsFrom: "method", corrections: record.corrections };
}

/** Where format 1 read a changed method again, its new steps are no edits of the cook's. */
function carriedTo(was: Recipe, now: Recipe): Recipe {
  const isReadAgain = !dequal(was.instructions, now.instructions) && !dequal(was.steps, now.steps);
  if (isReadAgain) {
    const { corrections = [] } = readAgain(was, now);
    return { ...now, corrections };
  }
  const answers = (now.corrections ?? []).filter(
    (each) => (each.kind === "answer" || each.kind === "dish") && !was.corrections?.some((old) => dequal(old, each)),
  );
  return answers.reduce(recorded, withEditsRecorded(was, now));
}

/** What the importer cannot have made of the words. */
function evidentIn(recipe: Recipe): Correction[] {
  const method = wordingOf(recipe.instructions.join(" "));
  const temperatures = temperaturesStated(recipe.instructions);
  const made = recipe.steps.filter(({ id }) => id.startsWith("step-"));
  const hasOwnWords = ({ text }: RecipeStep): boolean => !contains(method, wordingOf(text));
  const anchors = made.map((step, at): Anchor => {
    const anchor = anchorOf(recipe, step);
    return hasOwnWords(step) && isPutIn(step, made[at - 1], made[at + 1]) ? { ...anchor, added: true } : anchor;
  });
  const ofSteps = made.flatMap((step, at): Correction[] => {
    const [anchor, previous] = [anchors[at], anchors[at - 1]];
    if (!anchor) return [];
    if (anchor.added && previous) {
      const set = confirming(step, ["duration", "attention", "equipment"]);
      return [
        { kind: "add", step: previous, added: anchor },
        { kind: "set", step: anchor, set },
      ];
    }
    const { ovenCelsius, guessed = [] } = step;
    const isOvenStated = temperatures.length > 0 && step.heat !== "grill" && !guessed.includes("equipment");
    const fields = [
      ...(hasOwnWords(step) ? ["text"] : []),
      ...(hasOwnTime(step) ? ASPECTS.duration : []),
      ...(ovenCelsius && isOvenStated && !temperatures.includes(ovenCelsius) ? ["ovenCelsius"] : []),
    ];
    return fields.length > 0 ? [{ kind: "set", step: anchor, set: settingsOf(step, fields) }] : [];
  });
  // A typed recipe may have been given these, and nothing shows whether it was.
  return recipe.source?.format ? ofSteps : [...ofSteps, ...dishCorrections({}, recipe)];
}

/** An added step took the paragraph of the one before it, and a number above those of the steps that were read. */
function isPutIn(step: RecipeStep, previous: RecipeStep | undefined, next: RecipeStep | undefined): boolean {
  const numberOf = ({ id }: RecipeStep): number => Number(id.slice("step-".length));
  if (!previous || previous.instruction !== step.instruction) return false;
  return !next || numberOf(step) > Math.min(numberOf(next), numberOf(previous) + 1);
}

/** The importer marked every time that the words did not give, and added only handwork to one that they did. */
function hasOwnTime({
  text,
  seconds,
  handsOnSeconds,
  handsOnEndSeconds = 0,
  secondsPerKg,
  guessed,
}: RecipeStep): boolean {
  if (guessed?.includes("duration") || secondsPerKg) return false;
  const stated = secondsStated(text);
  const isOneJob = !/[,;]| and | then |\. /.test(text);
  return stated === 0 || seconds < stated || seconds > stated + (isOneJob ? 0 : handsOnSeconds + handsOnEndSeconds);
}

/** Steps written by hand keep what they say wherever the method, once it is read, gives the same sentence. */
function withHandwork(recipe: Recipe): Recipe {
  const read = completeRecipe({ ...recipe, steps: undefined, corrections: undefined });
  const steps = read.steps.map((step) => {
    const written = recipe.steps.find(({ text }) => text === step.text);
    return written ? { ...written, id: step.id, after: step.after, ingredients: step.ingredients } : step;
  });
  const { corrections = [] } = withEditsRecorded(read, { ...read, steps });
  return { ...recipe, corrections: [...corrections, ...dishCorrections({}, recipe), ...(recipe.corrections ?? [])] };
}
