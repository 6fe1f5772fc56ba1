import { convertAmount } from "@potwatch/food";
import { hintedSeconds } from "../graph/duration.ts";
import type { InferredSteps, Prose } from "../graph/prose.ts";
import { idOf } from "../graph/step.ts";
import { wordsOf } from "../graph/words.ts";
import type { Guess, RecipeStep } from "../recipe.ts";
import { methodOf } from "./asides.ts";
import { type Clause, clausesOf } from "./clauses.ts";
import { ingredientsOf } from "./ingredients.ts";
import { type Job, jobsOf } from "./jobs.ts";
import type { Language } from "./language.ts";
import { orderOf } from "./links.ts";
import { stagesOf } from "./stages.ts";
import { stepsOf } from "./step.ts";
import { UNKNOWN } from "./tables/index.ts";
import { type Vocabulary, vocabularyOf } from "./vocabulary.ts";

export { foreignLanguageOf } from "./judge.ts";

const HOT_DISH = { holdSeconds: 600, keep: "Cover it and keep it somewhere warm." };
/** Food that cools for less than this is served warm. */
const COOLED_SECONDS = 900;
const LONE_STEP_SECONDS = 90;
const USUAL_JOINT_GRAMS = 2000;
const LIGHTEST_JOINT_GRAMS = 500;

function holdOf(
  jobs: readonly Job[],
  title: string,
  { language, marks }: Vocabulary,
): Pick<InferredSteps, "holdSeconds" | "keep"> {
  if (!language.name) return { holdSeconds: HOT_DISH.holdSeconds };
  const lastHeat = jobs.findLastIndex(({ heat }) => heat);
  const ending = jobs.slice(lastHeat + 1);
  if (ending.findLast(({ waits }) => waits)?.verb === "freeze")
    return { holdSeconds: null, keep: "Keep it in the freezer." };
  if (ending.some(({ verb }) => verb === "chill"))
    return { holdSeconds: null, keep: "Cover it and keep it in the fridge." };
  const isCooled = ending.some(({ verb, seconds }) => verb === "cool" && seconds >= COOLED_SECONDS);
  const isColdDish = marks(wordsOf(title).slice(0, 3)).some(({ meaning }) => meaning === "coldDish");
  return lastHeat < 0 || isCooled || isColdDish ? { holdSeconds: null } : HOT_DISH;
}

/** A marked-up timer stands in where the words of its paragraph give no time. */
function withHint(clauses: Clause[], seconds: number): Clause[] {
  const last = clauses.at(-1);
  if (!last || !seconds || clauses.some(({ timing }) => timing.seconds)) return clauses;
  return clauses.with(-1, { ...last, timing: { seconds } });
}

function jointGramsOf({ ingredients }: Prose): number | undefined {
  const grams = ingredients.map(({ quantity, unit }) => convertAmount({ quantity: quantity ?? 0, unit }, "gram") ?? 0);
  return grams.find((weight) => weight >= LIGHTEST_JOINT_GRAMS);
}

/** A method that asks for nothing still needs a step. */
function loneStep({ instructions, title }: Prose): RecipeStep {
  const instruction = Math.max(
    0,
    instructions.findIndex((text) => text.trim()),
  );
  const text = instructions[instruction]?.trim() || title;
  const seconds = LONE_STEP_SECONDS;
  return {
    id: idOf(0),
    text,
    seconds,
    handsOnSeconds: seconds,
    uses: [],
    after: [],
    instruction,
    guessed: ["duration"],
  };
}

function read(prose: Prose, language: Language, warning: string): InferredSteps {
  const vocabulary = vocabularyOf(language);
  const { paragraphs, notes } = methodOf(prose.instructions, vocabulary);
  const clauses = paragraphs.flatMap((sentences, at) =>
    withHint(
      sentences.flatMap((sentence) => clausesOf(sentence, at, language)),
      hintedSeconds(prose.hints?.[at]),
    ),
  );
  const senses = [
    ...vocabulary.senses(wordsOf(prose.title)).map(({ meaning }) => meaning),
    ...clauses.flatMap((clause) => clause.senses),
  ];
  const jobs = jobsOf(clauses, senses.includes("machine"));
  const stages = stagesOf(jobs);
  const written = stages.length > 0 ? stepsOf(stages, prose.instructions) : [loneStep(prose)];
  const order = orderOf(stages);
  const ingredientsByStep = ingredientsOf(written, prose, vocabulary);
  const goesByWeight = written.some(({ secondsPerKg }) => secondsPerKg);
  const jointGrams = goesByWeight ? jointGramsOf(prose) : undefined;
  const steps = written.map((step, at): RecipeStep => {
    const guessed: Guess[] = [...(step.guessed ?? [])];
    if (order[at]?.overlaps) guessed.push("order");
    if (step.secondsPerKg && !jointGrams) guessed.push("weight");
    return {
      ...step,
      after: order[at]?.after ?? [],
      ...(ingredientsByStep[at]?.length ? { ingredients: ingredientsByStep[at] } : {}),
      ...(guessed.length > 0 ? { guessed } : {}),
    };
  });
  return {
    steps,
    ...holdOf(jobs, prose.title, vocabulary),
    ...(goesByWeight ? { weightGrams: jointGrams ?? USUAL_JOINT_GRAMS } : {}),
    ...(notes.length > 0 ? { notes } : {}),
    warnings: [warning],
  };
}

/** Steps in the author's order from the figures alone. `reason` opens the warning that says so. */
export function readFigures(prose: Prose, reason: string): InferredSteps {
  return read(
    prose,
    UNKNOWN,
    `${reason}, so its steps are kept in the author's order. Check their times, and which of them are on the heat.`,
  );
}

/** Steps in the author's order from a method that is not in English. */
export function readForeign(prose: Prose, language: Language): InferredSteps {
  if (!language.name) return readFigures(prose, "Potwatch does not know this recipe's language");
  return read(
    prose,
    language,
    `This recipe is in ${language.name}, so its steps are kept in the author's order, even where two could be done at once.`,
  );
}
