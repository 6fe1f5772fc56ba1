import {
  cookAdvanceClock,
  cookChange,
  cookConfirmStep,
  cookStartStep,
  cookStatus,
  Refusal,
  type SessionResult,
} from "@potwatch/service";
import { action, millis, run } from "../../kit/index.ts";
import { type DinnerContext, isToCome, isUnderWay, placedSteps } from "../dinner.ts";
import { toTheStove } from "../stove/actions.ts";

/** A step is begun and ended, so this is about 150 steps. Another tap plays on. */
const MOST_MOVES = 300;

type Move = { at: number } & (
  | { kind: "ends" | "begins"; step: string }
  | { kind: "dial"; setOven: { oven: number; celsius: number | null } }
);

/** What a cook who kept to the plan would do next. At the same moment, ending comes before beginning. */
function nextMove(session: SessionResult): Move | undefined {
  const steps = placedSteps(session);
  const ready = steps.filter(({ status }) => status === "ready");
  const moves = [
    ...steps.filter(isUnderWay).map(({ id, end }): Move => ({ kind: "ends", step: id, at: millis(end) })),
    ...session.ovenSettings.map(
      ({ oven, celsius, at }): Move => ({ kind: "dial", setOven: { oven, celsius }, at: millis(at) }),
    ),
    ...ready.map(({ id, start }): Move => ({ kind: "begins", step: id, at: millis(start) })),
  ];
  return moves.sort((a, b) => a.at - b.at)[0];
}

/** Each call names the revision that it follows, so that of two taps only one plays on. */
async function make(c: DinnerContext, move: Move, { sessionId, revision, now }: SessionResult): Promise<SessionResult> {
  const minutes = Math.max(0, move.at - millis(now)) / 60_000;
  const waited = await run(c, cookAdvanceClock, { sessionId, minutes, expectedRevision: revision });
  const next = { sessionId, expectedRevision: waited.revision };
  if (move.kind === "dial") return run(c, cookChange, { ...next, setOven: move.setOven });
  return run(c, move.kind === "ends" ? cookConfirmStep : cookStartStep, { ...next, step: move.step });
}

/** Acts a rehearsal out as planned, until the step that is named has begun, or else until the next one has. */
export const play = action<"/cook/:id">(async (form, c) => {
  const wanted = form.text("step");
  let session: SessionResult = await run(c, cookStatus, { sessionId: c.req.param("id") });
  if (session.revision !== form.revision) throw new Refusal("STALE_REVISION", "The rehearsal has moved on.");
  const isAhead = (): boolean => !wanted || session.steps.some((step) => step.id === wanted && isToCome(step));
  for (let count = 0; count < MOST_MOVES && isAhead(); count++) {
    const move = nextMove(session);
    if (!move) break;
    session = await make(c, move, session);
    if (!wanted && move.kind === "begins") break;
  }
  return toTheStove(c);
});
