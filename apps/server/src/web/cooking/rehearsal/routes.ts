import { DOORBELL_REHEARSAL } from "@potwatch/cooking";
import { addDays } from "@potwatch/household";
import * as tools from "@potwatch/service";
import { actions, timesOf } from "../../kit/index.ts";
import { dinnerAddress } from "../dinner.ts";
import { command, toTheStove } from "../stove/actions.ts";

export const rehearsalRoutes = actions({
  "/rehearse": async ({ send }) => {
    const { sessionId } = await send(tools.rehearsalOpen, { ...DOORBELL_REHEARSAL.order, rehearsal: true });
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
  "/cook/:id/play": async (form, c) => {
    await form.sendIfFresh(tools.rehearsalPlay, { sessionId: c.req.param("id"), step: form.text("step") });
    return toTheStove(c);
  },
});
