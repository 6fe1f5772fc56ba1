import type { SessionEvent } from "@potwatch/events";
import { amountsFor } from "../dish/amounts.ts";
import type { Session } from "../session.ts";
import { isDone, stepsBefore, stepsOf } from "../steps.ts";
import { findStep, mustBeOpen } from "./find.ts";

/**
 * Plans a ruined step again, with all that went into it in its own dish, and anything begun that it has gone into.
 * `keep` names done steps whose food there is more of, such as a stock.
 */
export function redo(session: Session, name: string, keep: string[]): SessionEvent[] {
  mustBeOpen(session);
  const ruined = findStep(session, name);
  const kept = keep.map((each) => findStep(session, each).id).filter((id) => isDone(session, id));
  const own = stepsOf(session).filter(({ dish }) => dish === ruined.dish);
  const spoiled = own.filter(
    ({ id }) => id === ruined.id || (session.progress[id] && stepsBefore(session, id).includes(ruined)),
  );
  const wentIn = spoiled.flatMap(({ id }) => stepsBefore(session, id, (earlier) => kept.includes(earlier)));
  const again = own.filter((step) => session.progress[step.id] && (spoiled.includes(step) || wentIn.includes(step)));
  if (again.length === 0) return [];
  const used = again.filter(({ id }) => !session.progress[id]?.skipped).map(({ step }) => step);
  return [
    { type: "StepsRedone", step: ruined.id, steps: again.map(({ id }) => id), wasted: amountsFor(ruined.dish, used) },
  ];
}
