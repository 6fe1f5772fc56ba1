import { cookAdvanceClock, cookConfirmStep, cookPause, cookPlan, cookStartStep } from "@potwatch/service";
import { action, run, timesOf } from "../../kit/index.ts";
import { dinnerAddress } from "../dinner.ts";

const AWAY_MINUTES = 25;
const MENU_TIME = "14:00";

/** Opens a rehearsal at the moment of coming back to a pan, with couscous in the cupboard to make up the time. */
export const rehearseRecovery = action<"/rehearse">(async (form, c) => {
  const part = (name: string): string | undefined => form.requestId && `${form.requestId}.${name}`;
  const { sessionId } = await run(c, cookPlan, {
    dishes: [{ recipeId: "pantry-bowl", servings: 2 }],
    kitchen: { cooks: 1, equipment: { burner: 4 } },
    rehearsal: true,
    pretendStock: [{ name: "couscous", quantity: 500, unit: "g" }],
    requestId: form.requestId,
  });
  await run(c, cookConfirmStep, { sessionId, step: "pantry-bowl/chop", requestId: part("chop") });
  await run(c, cookStartStep, { sessionId, step: "pantry-bowl/fry", requestId: part("fry") });
  const note = "The vegetables had just gone into the pan when the doorbell rang. The rice is not begun.";
  await run(c, cookPause, { sessionId, note, requestId: part("pause") });
  await run(c, cookAdvanceClock, { sessionId, minutes: AWAY_MINUTES, requestId: part("away") });
  return { to: dinnerAddress(sessionId) };
});

/** A whole menu for tomorrow's lunch. A built-in one gets a helper from noon; a saved one has its own kitchen. */
export const rehearseMenu = action<"/menus/rehearse">(async (form, c) => {
  const times = timesOf(c);
  const today = times.fields(c.var.service.clock()).date;
  const tomorrow = new Date(Date.parse(today) + 86_400_000).toISOString().slice(0, 10);
  const helper = {
    kitchen: { cooks: 2, cookNames: ["You", "Helper"] },
    away: [{ from: times.instant(today, "00:00"), until: times.instant(tomorrow, "12:00"), cooks: ["Helper"] }],
  };
  const { sessionId } = await run(c, cookPlan, {
    menuId: form.required("menuId"),
    serveAt: times.instant(tomorrow, MENU_TIME),
    ...(form.checked("helper") && helper),
    rehearsal: true,
    requestId: form.requestId,
  });
  return { to: dinnerAddress(sessionId) };
});
