import type { Reading } from "./actions.ts";
import type { Task } from "./effort.ts";
import type { Stage } from "./stages.ts";
import { heatingIn } from "./step.ts";
import { FOODS } from "./tables/foods.ts";
import { singular, wordsOf } from "./words.ts";

type Remark = Reading["ahead"][number];

const MOST_REMARKS = 8;

function isServing({ tasks }: Stage): boolean {
  return tasks.some(({ verb }) => verb.kind === "serve");
}

/** The stages that finish the part which a remark names: what goes into the stage that adds "the sauce". */
function finishingPart(stages: readonly Stage[], { words }: Remark): number[] {
  const part = words.map(singular).find((word) => FOODS.get(word) === "made");
  const names = ({ tasks }: Stage): boolean =>
    tasks.some(({ foods, headingFoods }) => [...foods, ...headingFoods].some(({ head }) => head === part));
  const joins = stages.findIndex((stage) => names(stage) && stage.after.length > 1);
  const feeding = stages[joins]?.after ?? [];
  const named = feeding.filter((index) =>
    [...ancestorsOf(stages, [index])].some((each) => stages[each] && names(stages[each])),
  );
  if (named.length > 0) return named;
  const fromScratch = feeding.filter((index) => !stages[index]?.tasks.some(({ heating }) => heating?.heat === "boil"));
  return fromScratch.slice(-1);
}

/** A dish that ends in the oven is made up to there; any other, up to serving. */
function finishingDish(stages: readonly Stage[]): number[] {
  const last = stages.findLastIndex((stage) => stage.main !== undefined);
  const stage = stages[last];
  if (stage && heatingIn(stage)?.source === "oven" && stage.after.length > 0) return stage.after;
  return [stages.findLastIndex((each) => !isServing(each))];
}

function ancestorsOf(stages: readonly Stage[], ends: readonly number[]): Set<number> {
  const found = new Set(ends);
  for (const index of found) for (const earlier of stages[index]?.after ?? []) found.add(earlier);
  return found;
}

/** The stages that the author says can be done ahead. */
export function stagesAhead(
  stages: readonly Stage[],
  tasks: readonly Task[],
  remarks: readonly Remark[],
  title: string,
): Set<number> {
  const titleWords = new Set(wordsOf(title.slice(0, 200)).slice(-1).map(singular));
  const lastCooking = stages.findLastIndex((stage) => stage.main?.heating);
  const ends = remarks.slice(0, MOST_REMARKS).flatMap((remark) => {
    const task = tasks[remark.actionsBefore - 1];
    const at = stages.findIndex((stage) => task && stage.tasks.includes(task));
    const isMidway = at >= 0 && stages.slice(at + 1).some((stage) => !isServing(stage));
    if (isMidway || !remark.isNote) return [at];
    const subject = remark.words.slice(
      0,
      Math.max(
        0,
        remark.words.findIndex((word) => /^(can|may|could)$/.test(word)),
      ),
    );
    const isOfPart = subject.map(singular).some((word) => FOODS.has(word) && !titleWords.has(word));
    const part = finishingPart(stages, remark);
    // "The salsa can be made ahead" never sends the frying of the tacos to the day before.
    if (isOfPart) return part.filter((end) => !ancestorsOf(stages, [end]).has(lastCooking));
    return part.length > 0 ? part : finishingDish(stages);
  });
  const ahead = ancestorsOf(stages, ends);
  // What is made ahead goes into the fridge then, and not at the last moment.
  stages.forEach(({ main, after }, at) => {
    if (main?.verb.kind === "cool" && after.length > 0 && after.every((index) => ahead.has(index))) ahead.add(at);
  });
  return ahead;
}
