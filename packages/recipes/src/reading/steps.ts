import { parseIngredient } from "@potwatch/food";
import { shortened } from "@potwatch/words";
import { APPLIANCES } from "../appliances.ts";
import { placesAmong } from "../corrections/places.ts";
import { fingerprint } from "../fingerprint.ts";
import { type Action, readActions } from "../graph/actions.ts";
import { isProcess } from "../graph/clauses.ts";
import type { Task } from "../graph/effort.ts";
import type { Heating } from "../graph/heat.ts";
import { withHiddenWork } from "../graph/hidden-work.ts";
import { withImpliedWork } from "../graph/implied.ts";
import { linksOf } from "../graph/links.ts";
import { ownFoodsOf } from "../graph/own-foods.ts";
import type { InferredSteps, Prose } from "../graph/prose.ts";
import type { Stage } from "../graph/stages.ts";
import { stepOf } from "../graph/step.ts";
import type { Spot } from "../graph/strands.ts";
import { spaced, wordsOf } from "../graph/words.ts";
import type { Guess, RecipeStep } from "../recipe.ts";
import { type Figures, figuresOf, settingsIn } from "./figures.ts";
import type { Reading, ReadStep } from "./shape.ts";

const LEAST_SECONDS = 15;
/** The handwork around a stated time. */
const AROUND_SECONDS = 300;
const GRILL_CELSIUS = 250;
const USUAL_CELSIUS = 180;
/** After this long off the heat, a dish is served cold. */
const COOLED_MINUTES = 30;

export function methodOf({ instructions }: Pick<Prose, "instructions">): string {
  return fingerprint({ title: "", ingredients: [], instructions: instructions.map((text, at) => `${at}${text}`) });
}

function dialOf({ celsius, instruction }: ReadStep, prose: Prose, byRule: RecipeStep[]): Heating["dial"] {
  const ovens = byRule.filter(({ ovenCelsius, heat }) => ovenCelsius && heat !== "grill");
  const own = ovens.find((step) => step.instruction === instruction) ?? ovens[0];
  const stated = prose.instructions.flatMap(settingsIn).find((each) => each > 100);
  const isGiven = stated !== undefined || (own !== undefined && !own.guessed?.includes("temperature"));
  return {
    celsius: celsius ? Math.round(celsius / 5) * 5 : (own?.ovenCelsius ?? stated ?? USUAL_CELSIUS),
    doubt: !isGiven ? "temperature" : own?.guessed?.includes("scale") ? "scale" : undefined,
  };
}

function heatingOf(step: ReadStep, prose: Prose, byRule: RecipeStep[]): Heating | undefined {
  const { heat, attended } = step;
  const guessed = false;
  if (!heat) return undefined;
  if (heat === "fry" || heat === "boil" || heat === "simmer") return { source: "burner", heat, guessed };
  if (heat === "oven") return { source: "oven", heat: "bake", dial: dialOf(step, prose, byRule), guessed };
  if (heat === "broiler") return { source: "oven", heat: "grill", dial: { celsius: GRILL_CELSIUS }, guessed };
  if (heat === "microwave") return { source: heat, heat, guessed };
  const appliance = APPLIANCES.find(({ name }) => name === (heat === "under pressure" ? "pressure cooker" : heat));
  if (!appliance) return { source: "gadget", heat: "bake", guessed };
  const fries = heat === "pressure cooker" && attended;
  return { source: appliance.name, heat: fries ? "fry" : appliance.heat, appliance, guessed };
}

/** Words that the rules cannot take apart are one action. */
function wholeAction({ text }: ReadStep): Action {
  const clause = { from: 0, to: text.length, words: wordsOf(text), text: spaced(text), verbAt: 0, commandFrom: 0 };
  const none = { portions: [], revisits: [], foods: [], vessels: [], headingFoods: [], remarks: "", timing: {} };
  return { ...clause, ...none, verb: { name: "step", kind: "tend", seconds: 0 }, paragraph: 0, sentence: 0 };
}

/** Whether a step's minutes are the author's, and not the model's own guess beside some figure. */
function isStated({ text, minutes }: ReadStep, figures: Figures): boolean {
  const spans = figures.spans(text);
  if (spans.length === 0) return !!figures.timing(text).secondsPerKg || wordsOf(text).includes(`${minutes}`);
  const most = spans.reduce((sum, [, seconds]) => sum + seconds, 0);
  return minutes * 60 <= most + AROUND_SECONDS && spans.some(([least]) => minutes * 60 >= least * 0.8);
}

/** The model says how long and how hot. The verbs, where the rules know them, say what cannot wait. */
function stageOf(step: ReadStep, actions: Action[], heating: Heating | undefined, spot: Spot, figures: Figures): Stage {
  const timing = figures.timing(step.text);
  const stated = isStated(step, figures);
  const pressurises = step.heat === "under pressure";
  const seconds =
    Math.max(LEAST_SECONDS, Math.round(step.minutes * 60)) +
    (pressurises ? (heating?.appliance?.warmUpSeconds ?? 0) : 0);
  const waits = actions.filter(({ verb }) => isProcess(verb));
  const chief = waits.find((action) => action.timing.seconds) ?? waits.at(-1) ?? actions.at(-1);
  const placed = { paragraph: step.instruction, after: [], spot, unsure: false };
  const touch = { ...placed, seconds: 0, lasts: false, attended: true, stated: false };
  const tasks = actions.map((action): Task => {
    if (action !== chief) return { ...action, ...touch, heating: action.verb.kind === "lift" ? undefined : heating };
    const batches = step.batches ? { batches: { count: step.batches, isStated: false } } : {};
    const lasting = { seconds, lasts: true, attended: step.attended && !pressurises, stated, pressurises };
    return { ...action, ...placed, ...lasting, ...batches, heating, timing: { ...timing, ...action.timing } };
  });
  return { tasks, main: tasks.find(({ lasts }) => lasts), after: step.after };
}

/** A joint's time still follows its weight, wherever the rules found that it does. */
function byWeight(step: RecipeStep, all: RecipeStep[], { steps, weightGrams }: InferredSteps): RecipeStep {
  const isLike = (other: RecipeStep): boolean => other.instruction === step.instruction && other.heat === step.heat;
  const rule = steps.find((other) => other.secondsPerKg && isLike(other));
  if (!rule || !weightGrams || all.some((other) => isLike(other) && other.seconds > step.seconds)) return step;
  const hands = step.handsOnSeconds + (step.handsOnEndSeconds ?? 0);
  const seconds = Math.max(hands, Math.min(rule.seconds, Math.round(step.seconds / 2)));
  const secondsPerKg = Math.round(((step.seconds - seconds) * 1000) / weightGrams);
  const guessed = rule.guessed?.includes("weight") ? { guessed: [...(step.guessed ?? []), "weight" as Guess] } : {};
  return secondsPerKg > 0 ? { ...step, seconds, secondsPerKg, ...guessed } : step;
}

/** Each stage's pan: that of the heated step which it carries on from, or its own. */
function stagesOf({ steps }: Reading, prose: Prose, byRule: RecipeStep[]): Stage[] {
  const figures = figuresOf(prose);
  const foods = ownFoodsOf(prose);
  const stages: Stage[] = [];
  for (const step of steps) {
    const alone = { ...prose, instructions: [step.text], sections: undefined, hints: undefined };
    const found = figures.isEnglish ? readActions(alone, foods).actions.filter(({ verb }) => verb.kind !== "oven") : [];
    const heating = heatingOf(step, prose, byRule);
    const after = step.after.filter((index) => index < stages.length);
    const pan = after.map((index) => stages[index]?.main).findLast((main) => main?.heating?.source === heating?.source);
    const spot = (step.samePan && pan?.spot) || {};
    stages.push(stageOf({ ...step, after }, found.length > 0 ? found : [wholeAction(step)], heating, spot, figures));
  }
  return stages;
}

/** The steps of a reading, made as the rules make theirs. `offline` is what the rules made of the same words. */
export function stepsRead(reading: Reading, prose: Prose, offline: InferredSteps): InferredSteps {
  const stages = stagesOf(reading, prose, offline.steps);
  const tasks = stages.flatMap((stage) => stage.tasks);
  const places = placesAmong(
    reading.lines.map((text) => prose.ingredients.find((line) => line.text === text) ?? parseIngredient(text)),
    prose.ingredients,
  );
  const ahead = new Set(reading.steps.flatMap((step, at) => (step.ahead ? at : [])));
  for (const at of ahead) for (const earlier of stages[at]?.after ?? []) ahead.add(earlier);
  const links = linksOf(stages, ahead);
  const plain = stages.map((stage, at): RecipeStep => {
    const { text, guessed, ...step } = stepOf(stage, at, { ...prose, instructions: [] });
    const read = reading.steps[at];
    const ingredients = (read?.ingredients ?? []).flatMap((use) => {
      const ingredient = places.get(use.ingredient);
      return ingredient === undefined ? [] : { ...use, ingredient };
    });
    // The model has said whether the pan can be left. With no paragraph to quote, `text` is only what the rules add.
    const open = guessed?.filter((guess) => guess !== "attention") ?? [];
    return {
      ...step,
      text: read?.text + text,
      after: links[at] ?? [],
      ingredients,
      ...(open.length > 0 ? { guessed: open } : {}),
    };
  });
  const prepared = new Set<number>();
  const steps = stages.flatMap((stage, at) => {
    const own = plain
      .slice(at, at + 1)
      .flatMap((step) => withHiddenWork(byWeight(step, plain, offline), stage, prose.ingredients, prepared));
    return [...own.slice(0, -1), ...own.slice(-1).flatMap((step) => withImpliedWork(step, stage, tasks))].map(
      ({ ingredients, ...rest }) => ({
        ...rest,
        ...(ingredients?.length ? { ingredients } : {}),
        ...(ahead.has(at) ? { makeAhead: true } : {}),
      }),
    );
  });
  const lastHeat = reading.steps.findLastIndex(({ heat }) => heat);
  const isCold = lastHeat < 0 || reading.steps.slice(lastHeat + 1).some(({ minutes }) => minutes > COOLED_MINUTES);
  return {
    ...offline,
    steps,
    // The rules can tell a salad from a stew only in a language that they know.
    ...(offline.keep === undefined && isCold ? { holdSeconds: null } : {}),
    weightGrams: steps.some(({ secondsPerKg }) => secondsPerKg) ? offline.weightGrams : undefined,
    warnings: reading.skipped?.map(
      (text) => `${reading.by} made no step of “${shortened(text, 120)}”. Check that it needs none.`,
    ),
  };
}
