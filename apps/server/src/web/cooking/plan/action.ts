import { cookPlan, type InputOf, Refusal } from "@potwatch/service";
import { action, millis, type Posted, type Times, timesOf } from "../../kit/index.ts";
import { dinnerAddress } from "../dinner.ts";
import { absenceIn, linkIn, sizeIn } from "./fields.tsx";
import { kitchenIn } from "./kitchen-fields.tsx";
import { SPARE_ROWS } from "./page.tsx";

type Absences = NonNullable<InputOf<typeof cookPlan>["away"]>;

const MOST_HELPERS = 20;
const TWO_DAYS_MS = 2 * 86_400_000;

export const planDinner = action<"/plan">(async (form, c) => {
  const times = timesOf(c);
  const now = c.var.service.clock();
  const [date, time] = [form.text("date"), form.text("time")];
  if (date && !time && date !== times.today) throw new Refusal("INVALID_INPUT", "Give the time to eat on that day.");
  const serveAt = time && times.instant(date, time);
  const helpers = helpersIn(form, times, times.fields(serveAt ?? now).date);
  const own = form.text("cook");
  const cookNames = own || helpers.length > 0 ? [own ?? "You", ...helpers.map(({ name }) => name)] : [];
  const [menuId, again] = [form.text("menuId"), form.text("again")];
  const sizes = form
    .all("dish")
    .map((id, at) => ({ id, ...sizeIn(form, String(at)), dayBefore: form.checked(`dayBefore${at}`) || undefined }));
  const { sessionId } = await form.send(cookPlan, {
    ...(menuId || again
      ? { menuId, sessionId: again, menuDishes: sizes }
      : { dishes: sizes.map(({ id, ...size }) => ({ recipeId: id, ...size })) }),
    serveAt,
    servings: form.number("servings", "number of people"),
    kitchen: { ...kitchenIn(form), cooks: helpers.length + 1, cookNames },
    addAway: [
      ...helpers.flatMap(({ away }) => away.filter(({ until }) => millis(until) > now)),
      ...SPARE_ROWS.flatMap((suffix) => absenceIn(form, times, suffix) ?? []),
    ],
    links: SPARE_ROWS.flatMap((suffix) => linkIn(form, suffix) ?? []),
    rehearsal: form.checked("rehearsal"),
  });
  return { to: dinnerAddress(sessionId) };
});

/** A helper is away until they arrive, and from when they leave. No time here is the present, so a second tap is the same request. */
function helpersIn(form: Posted, times: Times, day: string): { name: string; away: Absences }[] {
  return Array.from({ length: MOST_HELPERS }, (_, at) => at).flatMap((at) => {
    const [arrives, leaves] = [form.text(`arrives${at}`), form.text(`leaves${at}`)];
    const name = form.text(`helper${at}`) ?? (arrives || leaves ? `Helper ${at + 1}` : undefined);
    if (!name) return [];
    if (arrives && leaves && leaves <= arrives)
      throw new Refusal("INVALID_INPUT", `${name} must arrive before leaving.`);
    const away: Absences = [];
    if (arrives)
      away.push({ from: times.instant(times.today, "00:00"), until: times.instant(day, arrives), cooks: [name] });
    if (leaves) {
      const from = times.instant(day, leaves);
      away.push({ from, until: new Date(millis(from) + TWO_DAYS_MS).toISOString(), cooks: [name] });
    }
    return [{ name, away }];
  });
}
