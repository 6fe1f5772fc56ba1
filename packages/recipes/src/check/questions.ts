import type { Recipe, RecipeStep } from "../recipe.ts";
import type { Change, Doubt } from "./doubt.ts";
import { batchesOf, secondsOf } from "./lengths.ts";

/** A doubt, as it is put to the cook. */
export interface Question {
  id: string;
  /** The paragraph that it is about. */
  instruction: number;
  text: string;
  /** One for each of the doubt's choices. */
  answers: string[];
}

const LONGEST_QUOTE = 70;
const WAYS: Record<string, string> = {
  hob: "On the hob",
  barbecue: "On the barbecue",
  grill: "Under the grill",
  blowtorch: "With a blowtorch",
};

function length(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (minutes >= 36 * 60) return `${Math.round(minutes / 720) / 2} days`;
  const rounded = minutes < 60 ? minutes : Math.round(minutes / 5) * 5;
  return rounded < 60 ? `${rounded} min` : `${Math.floor(rounded / 60)} h${rounded % 60 ? ` ${rounded % 60} min` : ""}`;
}

function weight(grams: number): string {
  return `${Math.round(grams / 100) / 10} kg`;
}

/** A step's last sentence with any length to it, which is where its wait is. */
function quote({ text }: RecipeStep, longest = LONGEST_QUOTE, which: "first" | "last" = "last"): string {
  const sentences = text.split(/(?<=[.!?])\s+(?=\p{Lu})/u);
  const words = (
    (which === "last" && sentences.length > 1 && sentences.find((each) => WAITS.test(each))) ||
    sentences[0] ||
    text
  ).replace(/[.!]$/, "");
  return `“${words.length > longest ? `${words.slice(0, longest).replace(/[\s,;:(]+\S*$/, "")}…` : words}”`;
}
const WAITS =
  /\b(bake|roast|cook|simmer|boil|fry|grill|cool|chill|refrigerat|freez|rise|rest|marinat|soak|thaw|repeat|oven)/i;

function textOf({ kind, cause, ingredient }: Doubt, step: RecipeStep, recipe: Recipe): string {
  const food = recipe.ingredients[ingredient ?? -1]?.name ?? "";
  const time = length(secondsOf(step, recipe));
  const forWeight = step.secondsPerKg && recipe.weightGrams ? ` for ${weight(recipe.weightGrams)}` : "";
  switch (kind) {
    case "way":
      return "Which way will you cook it?";
    case "weight":
      return "How heavy is the meat? Its time follows its weight.";
    case "ingredient":
      return `When does the ${food} go in?`;
    case "batches":
      return `How many batches will this take? ${quote(step)}`;
    case "oven":
      return `How hot is the oven for this? ${quote(step)}`;
    case "heat":
      return cause === "raw"
        ? `No step cooks the ${food}. Is this on the heat? ${quote(step)}`
        : `Is this on the heat? ${quote(step)}`;
    case "time":
      if (cause === "raw") return `${time} is short for raw ${food}. How long does this take? ${quote(step)}`;
      if (cause === "total")
        return `The recipe says ${length(recipe.totalSeconds ?? 0)} in all. How long does this take? ${quote(step)}`;
      return `How long does this take${forWeight}? ${quote(step)}`;
  }
}

function answerOf(change: Change, { kind }: Doubt, step: RecipeStep, recipe: Recipe): string {
  if ("way" in change) return WAYS[change.way] ?? `In the ${change.way}`;
  if ("weightGrams" in change)
    return `${weight(change.weightGrams)} (${Math.round(change.weightGrams / 226.8) / 2} lb)`;
  if ("ingredient" in change) {
    const at = recipe.steps.findIndex(({ id }) => id === change.step);
    return `Step ${at + 1}: ${quote(recipe.steps[at] ?? step, 32, "first")}`;
  }
  const { seconds, secondsPerKg, ovenCelsius, batchServings, heat, uses } = change.set;
  if (kind === "time") return length(secondsOf({ seconds: seconds ?? 0, secondsPerKg: secondsPerKg ?? 0 }, recipe));
  if (kind === "oven") return `${ovenCelsius} °C (${Math.round(((ovenCelsius ?? 0) * 9) / 5 / 25 + 32 / 25) * 25} °F)`;
  if (kind === "heat")
    return ovenCelsius
      ? `In the oven at ${ovenCelsius} °C`
      : uses?.length
        ? "On the hob"
        : heat
          ? "It may be"
          : "Off the heat";
  const batches = batchesOf({ batchServings: batchServings ?? recipe.servings }, recipe);
  return batches === 1 ? "All at once" : `${batches} batches`;
}

export function questionFor(doubt: Doubt, recipe: Recipe): Question {
  const step = recipe.steps.find(({ id }) => id === doubt.step);
  if (!step) throw new Error(`A doubt is about the step "${doubt.step}", which the recipe does not have.`);
  return {
    id: `${doubt.kind}:${step.id}`,
    instruction: step.instruction ?? 0,
    text: textOf(doubt, step, recipe),
    answers: doubt.choices.map((change) => answerOf(change, doubt, step, recipe)),
  };
}
