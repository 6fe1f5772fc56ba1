import { cookCatchUp, cookChange, cookConfirmStep, cookExtendStep, cookStartStep } from "@potwatch/service";
import { duration, millis } from "../../kit/index.ts";
import { type Dinner, isToCome, isUnderWay, type Placed, placedSteps, secondsOf, stepsInReach } from "../dinner.ts";
import type { Move, Start } from "./moves.ts";

interface Foreseen {
  queue: string;
  move: Move;
}

export const startOf = (step: Placed): Start => ({
  step: step.id,
  seconds: step.timed ? secondsOf(step) : undefined,
  inOven: step.ovenCelsius !== undefined || undefined,
  tendEverySeconds: step.tend?.everySeconds,
});

/** A start may wait on the device only if the page has its timer ready drawn. */
export const canWaitToStart = (dinner: Dinner, step: Placed): boolean =>
  !step.timed || stepsInReach(dinner).some(({ id }) => id === step.id);

/** What a call will do, if it is one that can wait on the device. The others need a new plan, and so the server. */
export function foresee(
  dinner: Dinner,
  { tool, input }: { tool: string; input: Record<string, unknown> },
): Foreseen | undefined {
  if (tool === cookChange.name) {
    const dial = input.setOven as { oven: number; celsius: number | null } | undefined;
    const queue = `Oven: ${dial?.celsius ? dinner.degrees(dial.celsius) : "off"}`;
    return dial && { queue, move: { type: "dial", ...dial } };
  }
  const step = placedSteps(dinner).find(({ id }) => id === input.step);
  if (!step || input.earlier) return undefined;
  if (tool === cookConfirmStep.name) return { queue: `Done: ${step.label}`, move: { type: "steps", done: [step.id] } };
  if (!canWaitToStart(dinner, step)) return undefined;
  if (tool === cookCatchUp.name && !input.stage && !input.onlyThisDish)
    return caughtUp(dinner, step, input.cook ?? step.cook);
  if (tool === cookExtendStep.name && isUnderWay(step)) {
    const seconds = Number(input.seconds);
    return { queue: `${duration(seconds)} more: ${step.label}`, move: { type: "longer", step: step.id, seconds } };
  }
  if (tool !== cookStartStep.name || !isToCome(step)) return undefined;
  const start = { ...startOf(step), agoSeconds: Number(input.minutesAgo ?? 0) * 60 };
  return { queue: `Started: ${step.label}`, move: { type: "steps", start } };
}

/** Only the server can say what became of the steps on the way, so the page just moves past them. */
function caughtUp(dinner: Dinner, step: Placed, cook: unknown): Foreseen {
  const passed = placedSteps(dinner).filter((each) => {
    const isTheirs = dinner.kitchen.cooks === 1 || each.cook === cook;
    const isOpen = isToCome(each) || (isUnderWay(each) && !each.timed);
    return isOpen && isTheirs && millis(each.start) < millis(step.start);
  });
  const [ids, pansPassed] = [passed.map(({ id }) => id), passed.some(({ timed }) => timed)];
  return {
    queue: `Carried on to: ${step.label}`,
    move: { type: "steps", passed: ids, pansPassed, start: startOf(step) },
  };
}
