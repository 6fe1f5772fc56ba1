import { forecast, type Session, timeIn } from "@potwatch/cooking";
import { faults, type Menu, type Step } from "@potwatch/scheduler";
import { demand } from "./broken.ts";

/** Holds the plan as it stands now to the scheduler's hard rules. */
export function checkPlan(session: Session, now: number): void {
  const { menu, plan } = forecast(session, timeIn(session, now));
  if (menu.dishes.length === 0 || faults(menu, plan).length === 0) return;
  const found = faults(withPansMoved(menu), plan);
  demand(found.length === 0, "valid plan", () => found.slice(0, 3).join("; "));
}

/**
 * A pan keeps its burner between two steps. But where the cook has begun a pan on every burner, or there is only one,
 * no plan may be able to allow that, and the cook has to lift one off. Every other rule still holds.
 */
function withPansMoved(menu: Menu): Menu {
  const begun = menu.dishes.flatMap(({ id, steps }) =>
    steps.filter((step) => menu.progress?.some((each) => each.dish === id && each.step === step.id)),
  );
  const isScarce = (name: string): boolean =>
    Math.max(1, begun.filter(({ uses }) => uses.includes(name)).length) >= (menu.kitchen.equipment[name] ?? 0);
  const dishes = menu.dishes.map((dish) => {
    const mayMove = (id: string): boolean => dish.steps.some((step) => step.id === id && step.uses.some(isScarce));
    const loosened = (step: Step): Step => ({
      ...step,
      after: step.after.map((link) =>
        link.continues && mayMove(link.step.replace(`${dish.id}/`, "")) ? { step: link.step, withinSeconds: 0 } : link,
      ),
    });
    return { ...dish, steps: dish.steps.map(loosened) };
  });
  return { ...menu, dishes };
}
