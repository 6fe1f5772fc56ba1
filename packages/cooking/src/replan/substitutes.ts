import type { SessionEvent, SessionEventOf, Swap } from "@potwatch/events";
import { substitutesFor } from "@potwatch/food";
import { inTurn, supposing } from "../apply.ts";
import { isMissing, type Line, lineNow, linesOf, substituted, swapFor, withdrawn } from "../decide/ingredients.ts";
import { isTouched } from "../dish/rework.ts";
import { methodOf, ownSteps } from "../dish/swap.ts";
import { blockedSteps } from "../forecast/lacks.ts";
import { dishesOn, type Session } from "../session.ts";
import { stepsOf } from "../steps.ts";
import { holdsEnough, type Objection, objectionTo, type Supplies } from "./supplies.ts";

export type Substitution = SessionEventOf<"Substituted">;

function untouchedLines(session: Session, wanted: (line: Line) => boolean): Line[] {
  return dishesOn(session)
    .flatMap(linesOf)
    .filter(
      (line) => wanted(line) && !line.dish.leftOut?.includes(line.index) && !isTouched(session, line.dish, line.index),
    );
}

/** Takes back each substitute that may no longer be used, unless the cook has begun on it. */
export function withdrawals(session: Session, supplies: Supplies): SessionEvent[] {
  const swapOn = ({ dish, index }: Line): Swap | undefined => dish.swaps.find((swap) => swap.index === index);
  const lines = untouchedLines(session, (line) => swapOn(line) !== undefined);
  return inTurn(session, session.clock, lines, (current, stale) => {
    const line = lineNow(current, stale);
    const short: Objection | undefined = holdsEnough(current, line.name, supplies) ? undefined : { reason: "stock" };
    const objection = objectionTo(current, line.name, supplies) ?? short;
    const binds =
      swapOn(line)?.reason !== "chosen" || objection?.reason === "allergy" || objection?.reason === "missing";
    return objection && binds ? [withdrawn(current, line, objection)] : [];
  });
}

/** The substitutes for a line that break nobody's rules, that the pantry covers, and that this kitchen can cook. */
export function candidatesFor(
  session: Session,
  line: Line,
  supplies: Supplies,
  reason: Swap["reason"],
): Substitution[] {
  const cooksAlone = (): boolean => ownSteps(line.dish.recipe, line.index).length > 0;
  const timed = new Set(session.links.flatMap(({ step, after }) => [step, after]));
  return substitutesFor(line.original, methodOf(line.dish.recipe))
    .filter(({ change }) => (change.kind === "replace" ? cooksAlone() : reason === "missing"))
    .filter((each) => !objectionTo(session, each.with, supplies))
    .map((each) => substituted(session, line, swapFor(line, each, reason)))
    .filter((event) => {
      const swapped = supposing(session, [event], session.clock);
      const keepsLinks = stepsOf(session).every(
        ({ id }) => !timed.has(id) || stepsOf(swapped).some((step) => step.id === id),
      );
      const canCook = blockedSteps(swapped).size <= blockedSteps(session).size;
      return keepsLinks && canCook && holdsEnough(swapped, event.swap.with, supplies);
    });
}

export function missingLines(session: Session): Line[] {
  return session.missing.length > 0 ? untouchedLines(session, ({ name }) => isMissing(session, name)) : [];
}

/** Swaps that might bring dinner forward: those that change how a food is cooked. */
export function fasterCandidates(session: Session, supplies: Supplies): Substitution[] {
  const isOpenToSwap = ({ dish, index, name, original }: Line): boolean =>
    name === original &&
    !dish.insistedOn.includes(index) &&
    substitutesFor(original).some(({ change }) => change.kind === "replace");
  const work = (steps: Substitution["steps"]): number => steps.reduce((sum, step) => sum + step.seconds, 0);
  return untouchedLines(session, isOpenToSwap)
    .flatMap((line) =>
      candidatesFor(session, line, supplies, "faster").map((event) => ({
        event,
        less: work(line.dish.steps) - work(event.steps),
      })),
    )
    .sort((a, b) => b.less - a.less)
    .map(({ event }) => event);
}
