import { DOORBELL_REHEARSAL, isToCome, type Move, nextMoves } from "@potwatch/cooking";
import { addDays } from "@potwatch/household";
import * as tools from "@potwatch/service";
import type { Visit } from "../../../env.ts";
import { actions, run, timesOf } from "../../kit/index.ts";
import { dinnerAddress } from "../dinner.ts";
import { command, toTheStove } from "../stove/actions.ts";

/** A step is begun and ended, so this is about 150 steps. Another tap plays on. */
const MOST_MOVES = 300;

const TOOLS = {
  startStep: tools.cookStartStep,
  confirmStep: tools.cookConfirmStep,
  change: tools.cookChange,
  pause: tools.cookPause,
  advanceClock: tools.cookAdvanceClock,
};

const make = (c: Visit, { type, ...move }: Move, where: object): Promise<tools.SessionResult> =>
  run(c, TOOLS[type] as tools.Operation<object, tools.SessionResult>, { ...move, ...where });

export const rehearsalRoutes = actions({
  "/rehearse": async ({ send, requestId }, c) => {
    const { sessionId } = await send(tools.cookPlan, { ...DOORBELL_REHEARSAL.order, rehearsal: true });
    for (const move of DOORBELL_REHEARSAL.moves) {
      await make(c, move, { sessionId, requestId: requestId && `${requestId}.${move.type}` });
    }
    return { to: dinnerAddress(sessionId) };
  },
  // A whole menu for tomorrow's lunch. A built-in one gets a helper from noon; a saved one has its own kitchen.
  "/menus/rehearse": async (form, c) => {
    const { today, instant } = timesOf(c);
    const tomorrow = addDays(today, 1);
    const helper = {
      kitchen: { cooks: 2, cookNames: ["You", "Helper"] },
      away: [{ from: instant(today, "00:00"), until: instant(tomorrow, "12:00"), cooks: ["Helper"] }],
    };
    const meal = { menuId: form.required("menuId"), serveAt: instant(tomorrow, "14:00"), rehearsal: true };
    const { sessionId } = await form.send(tools.cookPlan, { ...meal, ...(form.checked("helper") && helper) });
    return { to: dinnerAddress(sessionId) };
  },
  "/cook/:id/clock": async (form, c) => {
    const minutes = form.number("minutes", "number of minutes") ?? 0;
    await command(form, c, tools.cookAdvanceClock, { minutes, expectedRevision: form.revision });
  },
  // Keeps to the plan until the step that is named has begun, or else until the next one has.
  "/cook/:id/play": async (form, c) => {
    const [wanted, sessionId] = [form.text("step"), c.req.param("id")];
    let session: tools.SessionResult = await run(c, tools.cookStatus, { sessionId });
    if (session.revision !== form.revision) throw new tools.Refusal("STALE_REVISION", "The rehearsal has moved on.");
    const isAhead = (): boolean => !wanted || session.steps.some((step) => step.id === wanted && isToCome(step));
    for (let count = 0; count < MOST_MOVES && isAhead(); count++) {
      const moves = nextMoves(session);
      // Each call names the revision that it follows, so that of two taps only one plays on.
      for (const move of moves) session = await make(c, move, { sessionId, expectedRevision: session.revision });
      if (moves.length === 0 || (!wanted && moves.at(-1)?.type === "startStep")) break;
    }
    return toTheStove(c);
  },
});
