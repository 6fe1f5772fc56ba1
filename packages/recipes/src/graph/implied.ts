import type { RecipeStep } from "../recipe.ts";
import type { Task } from "./effort.ts";
import type { Stage } from "./stages.ts";
import { PASTA } from "./tables/foods.ts";
import { RELEASING, UNDER_PRESSURE } from "./tables/heat.ts";

const POT_OF_WATER_SECONDS = 420;
const LIGHTING_HANDS_SECONDS = 120;

type Implied = Pick<RecipeStep, "text" | "seconds" | "handsOnSeconds" | "uses" | "heat">;

/** Whether the cooker is sealed for this task, and so must first come to pressure. */
export function needsPressure(task: Task, before: readonly Task[]): boolean {
  if (task.heating?.source !== "pressure cooker" || task.heating.heat === "fry" || task.verb.name === "light")
    return false;
  const isSealed = [...before.slice(-3), task].some(({ text }) => UNDER_PRESSURE.test(text) && !RELEASING.test(text));
  const cooks = task.verb.kind === "cook" || (task.stated && /^(tend|add)$/.test(task.verb.kind));
  return isSealed && cooks && task.verb.name !== "release" && !task.words.includes("open");
}

function impliedBy(main: Task, before: readonly Task[]): Implied | undefined {
  const { heating, foods } = main;
  const appliance = heating?.appliance;
  if (
    appliance?.heat === "grill" &&
    !appliance.inOven &&
    main.verb.name !== "light" &&
    !before.some((task) => task.lasts && task.heating?.appliance === appliance)
  ) {
    return {
      text: `Light the ${appliance.name}.`,
      seconds: appliance.warmUpSeconds,
      handsOnSeconds: LIGHTING_HANDS_SECONDS,
      uses: [appliance.name],
      heat: "bake",
    };
  }
  const boilsPasta =
    heating?.source === "burner" &&
    heating.heat === "boil" &&
    foods.some(({ head, role }) => role === "object" && PASTA.has(head));
  const isHeated = before.some(
    (task) =>
      task.heating?.source === "burner" &&
      (task.spot === main.spot ||
        (task.words.includes("water") && task.words.some((word) => /^(boil|pot$)/.test(word)))),
  );
  if (!boilsPasta || isHeated) return undefined;
  return {
    text: "Bring a large pot of water to the boil.",
    seconds: POT_OF_WATER_SECONDS,
    handsOnSeconds: 60,
    uses: ["burner"],
    heat: "simmer",
  };
}

/** The step, led by one for what the author takes for granted: that the water is boiling, or the coals are hot. */
export function withImpliedWork(step: RecipeStep, { main }: Stage, tasks: readonly Task[]): RecipeStep[] {
  const implied = main && impliedBy(main, tasks.slice(0, tasks.indexOf(main)));
  if (!implied) return [step];
  const id = `start-${step.id}`;
  const isHeld = step.after.some((link) => link.continues) || step.uses[0] !== implied.uses[0];
  return [
    { id, ...implied, after: [], instruction: step.instruction ?? 0, guessed: ["duration"] },
    { ...step, after: [...step.after, { step: id, ...(isHeld ? { withinSeconds: 600 } : { continues: true }) }] },
  ];
}

/** Whether the reader added it, with words of its own. */
export function isImplied({ id }: Pick<RecipeStep, "id">): boolean {
  return id.startsWith("start-") || id.startsWith("prepare-");
}
