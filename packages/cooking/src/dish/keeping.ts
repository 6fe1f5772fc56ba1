import type { DishRecipe, ScaledStep } from "@potwatch/events";
import { cooks, foodOf, putsAway } from "../cooked-food.ts";
import { reached } from "../steps.ts";
import { HOUR_SECONDS, MINUTE_SECONDS } from "../time.ts";
import { quoted } from "../words/phrases.ts";

type Step = DishRecipe["steps"][number];

/** With less time to spare than this, food that is made first is still warm when it is wanted. */
const WORTH_CHILLING_SECONDS = 2 * HOUR_SECONDS;
/** A step that must follow sooner than this leaves no time for the fridge. */
const SHORTEST_STAY_SECONDS = HOUR_SECONDS;
const COOKED_THROUGH_SECONDS = 20 * MINUTE_SECONDS;
const HEATS_THROUGH_SECONDS = 5 * MINUTE_SECONDS;
const AT_ONCE_SECONDS = 10 * MINUTE_SECONDS;
const REHEATED_CELSIUS = 74;

const CHILLING = { seconds: 1200, handsOnSeconds: 120, handsOnEndSeconds: 30, uses: [], makeAhead: true };
const PUTTING_AWAY = { seconds: 60, handsOnSeconds: 60, uses: [], makeAhead: true };

/** Food goes back into the oven or the microwave that cooked it. Anything else is reheated in a pan. */
const REHEATING = {
  oven: {
    how: "Cover it with foil, and leave it in the oven",
    step: { seconds: 1800, handsOnSeconds: 60, uses: [], heat: "bake", ovenCelsius: 180, ovenToleranceCelsius: 25 },
  },
  microwave: {
    how: "Cover it, and microwave it, stirring once,",
    step: { seconds: 360, handsOnSeconds: 60, uses: ["microwave"], heat: "microwave" },
  },
  fryingPan: {
    how: "Warm it in a frying pan over a moderate heat, turning it now and then,",
    step: { seconds: 480, handsOnSeconds: 60, uses: ["burner"], heat: "fry", tendEverySeconds: 120 },
  },
  pan: {
    how: "Warm it in a covered pan with a splash of water, stirring now and then,",
    step: { seconds: 900, handsOnSeconds: 60, uses: ["burner"], heat: "simmer", tendEverySeconds: 300 },
  },
} satisfies Record<string, { how: string; step: Omit<Step, "id" | "text" | "after"> }>;

/** Food that is cooked ahead, and that its recipe leaves standing. */
export interface Part {
  last: Step;
  /** `last`, and all that went into it. */
  steps: Step[];
  /** All that it goes into. */
  later: Step[];
}

/**
 * The recipe as it is safe to cook ahead. Meat that may be only part-cooked is not made ahead at all. If `chilled`,
 * other cooked food gets a step into the fridge and, unless the recipe heats it again, a step to reheat it.
 */
export function withKeeping(recipe: DishRecipe, chilled = false): DishRecipe {
  return partsLeftOut(recipe).reduce((kept, part) => {
    if (isPartCooked(recipe, part)) return goingStraightOn(kept, part);
    // A dish with no hold is served cold, or keeps.
    const needsFridge = chilled && (recipe.holdSeconds !== null || part.later.some(cooks));
    return needsFridge ? withChilling(kept, part) : kept;
  }, recipe);
}

/** Whether a dish that is served so many seconds from now has cooked food that will wait long enough to chill. */
export function isWorthChilling(recipe: DishRecipe, steps: ScaledStep[], secondsToServe: number): boolean {
  const gainsSteps = withKeeping(recipe, true).steps.length > recipe.steps.length;
  return gainsSteps && leavesTimeToChill(steps, secondsToServe);
}

export function leavesTimeToChill(steps: ScaledStep[], secondsToServe: number): boolean {
  return secondsToServe - longestChain(steps) >= WORTH_CHILLING_SECONDS;
}

function longestChain(steps: ScaledStep[]): number {
  const byId = new Map(steps.map((step) => [step.id, step]));
  const ends = new Map<string, number>();
  const endOf = (id: string): number => {
    const step = byId.get(id);
    if (step && !ends.has(id)) ends.set(id, step.seconds + Math.max(0, ...step.after.map((link) => endOf(link.step))));
    return ends.get(id) ?? 0;
  };
  return Math.max(0, ...steps.map(({ id }) => endOf(id)));
}

function partsLeftOut(recipe: DishRecipe): Part[] {
  const { steps } = recipe;
  if (!steps.some(({ makeAhead }) => makeAhead)) return [];
  const byId = new Map(steps.map((step) => [step.id, step]));
  const followers = new Map(steps.map((step) => [step, [] as Step[]]));
  const earlierOf = (step: Step): Step[] => step.after.flatMap((link) => byId.get(link.step) ?? []);
  const laterOf = (step: Step): Step[] => followers.get(step) ?? [];
  for (const step of steps) for (const earlier of earlierOf(step)) laterOf(earlier).push(step);
  const inOrder = (found: Set<Step>): Step[] => steps.filter((step) => found.has(step));

  const madeAhead = steps.filter(({ makeAhead }) => makeAhead);
  const ahead = reached(madeAhead, earlierOf);
  return inOrder(ahead).flatMap((last) => {
    if (laterOf(last).some((step) => ahead.has(step) || putsAway(step) || mustFollow(step, last))) return [];
    const stillOut = reached([last], (step) => (putsAway(step) ? [] : earlierOf(step)));
    if (![...stillOut].some((step) => cooks(step) && !putsAway(step))) return [];
    const part = { last, steps: inOrder(reached([last], earlierOf)), later: inOrder(reached(laterOf(last), laterOf)) };
    return foodOf(recipe, part.steps).keeps ? [] : [part];
  });
}

function mustFollow(step: Step, earlier: Step): boolean {
  const { continues, withinSeconds = Infinity } = step.after.find((link) => link.step === earlier.id) ?? {};
  return continues === true || withinSeconds < SHORTEST_STAY_SECONDS;
}

export const secondsOnHeat = (steps: Step[]): number =>
  steps.filter(cooks).reduce((sum, { seconds, secondsPerKg = 0 }) => sum + seconds + secondsPerKg, 0);

/** Browned today and braised tomorrow. Where it is in doubt, cooking it in one go does no harm. */
function isPartCooked(recipe: DishRecipe, { steps, later }: Part): boolean {
  const { meat, check } = foodOf(recipe, steps);
  if (!meat || !later.some(cooks) || steps.some(({ targetCelsius }) => targetCelsius)) return false;
  const meatAt = steps.findIndex((step) => foodOf(recipe, [step]).meat);
  const sinceMeat = steps.slice(Math.max(0, meatAt));
  const enough =
    check === "groundMeat" ? COOKED_THROUGH_SECONDS : Math.max(COOKED_THROUGH_SECONDS, secondsOnHeat(later));
  return secondsOnHeat(sinceMeat) < enough;
}

/** The steps that cook, and those that take their food before it is put away. */
function standingOut(steps: Step[]): Set<string> {
  const out = new Set<string>();
  for (const step of steps)
    if (!putsAway(step) && (cooks(step) || step.after.some((link) => out.has(link.step)))) out.add(step.id);
  return out;
}

function goingStraightOn(recipe: DishRecipe, { last, steps }: Part): DishRecipe {
  const fromHeat = new Set(steps.filter(cooks).map(({ id }) => id));
  for (const { id, after } of steps) if (after.some((link) => fromHeat.has(link.step))) fromHeat.add(id);
  // A marinade is still begun early, but nobody greases a dish the night before.
  const staysEarly = (step: Step): boolean =>
    !steps.some(({ id }) => id === step.id) || (!fromHeat.has(step.id) && step.seconds > step.handsOnSeconds);
  const changed = (step: Step): Step => ({
    ...step,
    makeAhead: staysEarly(step) ? step.makeAhead : undefined,
    after: step.after.map((link) => (link.step === last.id ? { ...link, withinSeconds: AT_ONCE_SECONDS } : link)),
  });
  return { ...recipe, steps: recipe.steps.map(changed) };
}

/** Food that is `eatenCold`, or was never cooked, comes out of the fridge as it is. */
export function withChilling(recipe: DishRecipe, part: Part, eatenCold = false): DishRecipe {
  const { last, steps, later } = part;
  const cooking = steps.findLast(cooks) ?? last;
  const own = new Set(steps.map(({ id }) => id));
  const isAllOfIt = recipe.steps.every((step) => own.has(step.id) || !cooks(step));
  const food = isAllOfIt ? recipe.title : `the food from ${quoted(cooking)}`;
  const limit = foodOf(recipe, steps).rice ? "an hour, as it has rice in it" : "two hours";
  const isRaw = !steps.some(cooks);
  const cooling = cooking.ovenCelsius === undefined ? "Spread it in a shallow dish to cool" : "Let it cool uncovered";
  const chill: Step = {
    id: unusedId(recipe, `chill-${last.id}`),
    text: isRaw
      ? `Put away the food from ${quoted(last)}. Cover it, and keep it in the fridge.`
      : `Chill ${food}. ${cooling}, then cover it and put it in the fridge, within ${limit}.`,
    ...(isRaw ? PUTTING_AWAY : CHILLING),
    after: [{ step: last.id, withinSeconds: 2 * AT_ONCE_SECONDS }],
  };
  const { how, step } = REHEATING[wayToReheat(cooking)];
  const reheat: Step = {
    id: unusedId(recipe, `reheat-${last.id}`),
    text: `Reheat ${food}. ${how} until it is steaming hot all through.`,
    ...step,
    targetCelsius: REHEATED_CELSIUS,
    after: [{ step: chill.id }],
  };
  // A short step reheats it only if it heats nothing else: a minute's toss with the pasta does not.
  const isHeatedAgain =
    secondsOnHeat(later) >= HEATS_THROUGH_SECONDS ||
    later.some((next) => cooks(next) && !next.ingredients?.length && next.after.every((link) => link.step === last.id));
  const staysCold = isHeatedAgain || isRaw || eatenCold;
  const added = staysCold ? [chill] : [chill, reheat];
  const onward = staysCold ? { step: chill.id } : { step: reheat.id, withinSeconds: AT_ONCE_SECONDS };
  // Cooked food does not stand out overnight on its way to the fridge.
  const out = standingOut(steps);
  const linkOf = (link: Step["after"][number]): Step["after"][number] =>
    link.step === last.id
      ? onward
      : out.has(link.step) && !link.continues
        ? { withinSeconds: 3 * AT_ONCE_SECONDS, ...link }
        : link;
  const withAdded = recipe.steps.flatMap((each) => [
    { ...each, after: each.after.map(linkOf) },
    ...(each.id === last.id ? added : []),
  ]);
  return { ...recipe, steps: withAdded };
}

function wayToReheat({ ovenCelsius, heat }: Step): keyof typeof REHEATING {
  if (ovenCelsius !== undefined) return "oven";
  if (heat === "microwave") return "microwave";
  return heat === "fry" || heat === "grill" ? "fryingPan" : "pan";
}

function unusedId(recipe: DishRecipe, id: string): string {
  return recipe.steps.some((step) => step.id === id) ? unusedId(recipe, `${id}-again`) : id;
}
