import {
  cookAdvanceClock,
  cookConfirmStep,
  cookStartStep,
  cookStatus,
  Refusal,
  type SessionResult,
} from "@potwatch/service";
import { millis, run } from "../../kit/index.ts";
import { isToCome, isUnderWay, type Placed, placedSteps } from "../dinner.ts";
import { cookAction } from "../refusals.ts";
import { toTheStove } from "../stove/actions.ts";

/** A step is begun and ended, so this is 150 steps. Another tap plays on. */
const MOST_MOVES = 300;

interface Move {
  step: Placed;
  at: number;
  ends: boolean;
}

/** What a cook who kept to the plan would do next. At the same moment, ending comes before beginning. */
function nextMove(session: SessionResult): Move | undefined {
  const steps = placedSteps(session);
  const moves = [
    ...steps.filter(isUnderWay).map((step) => ({ step, at: millis(step.end), ends: true })),
    ...steps.filter(({ status }) => status === "ready").map((step) => ({ step, at: millis(step.start), ends: false })),
  ];
  return moves.sort((a, b) => a.at - b.at)[0];
}

/** Acts a rehearsal out as planned, until the step that is named has begun, or else until the next one has. */
export const play = cookAction(async (form, c) => {
  const sessionId = c.req.param("id");
  const wanted = form.text("step");
  let session = await run(c, cookStatus, { sessionId });
  if (!session.rehearsal) throw new Refusal("INVALID_INPUT", "Only a rehearsal can be played ahead.");
  if (session.revision !== form.revision) throw new Refusal("STALE_REVISION", "The rehearsal has moved on.");
  const isAhead = (): boolean => !wanted || session.steps.some((step) => step.id === wanted && isToCome(step));
  for (let count = 0; count < MOST_MOVES && isAhead(); count++) {
    const move = nextMove(session);
    if (!move) break;
    const minutes = Math.max(0, move.at - millis(session.now)) / 60_000;
    if (minutes > 0)
      session = await run(c, cookAdvanceClock, { sessionId, minutes, expectedRevision: session.revision });
    const tap = { sessionId, step: move.step.id, expectedRevision: session.revision };
    session = await run(c, move.ends ? cookConfirmStep : cookStartStep, tap);
    if (!wanted && !move.ends) break;
  }
  return toTheStove(c);
});
