import type { Service, SessionResult } from "@potwatch/service";

const clock = (at: string | null): string => at?.slice(11, 16) ?? "";

/** What a cook has to go by: the cards, the timers and the briefing. Sentences are written from this alone. */
export async function shown(service: Service, cook: string | undefined): Promise<string> {
  const call = async <Result>(tool: string, input = {}) =>
    (await service.call(tool, input)) as Result & { speech: string };
  const { sessions } = await call<{ sessions: unknown[] }>("cook_sessions");
  const opening = [`It is Friday ${new Date(service.clock()).toISOString()}.`, (await call("shop_list_get")).speech];
  if (sessions.length === 0) return [...opening, "No dinner is planned."].join("\n");
  const dinner = await call<SessionResult>("cook_status", { cook });
  const cards = dinner.dishes.flatMap(({ id, title }) => [
    `${title} [${id}]`,
    ...dinner.steps
      .filter(({ dish }) => dish === id)
      .map((step) => {
        const who = dinner.kitchen.cooks > 1 ? `, ${step.cook}` : "";
        const amounts = step.amounts.length > 0 ? ` (${step.amounts.join("; ")})` : "";
        return `  [${step.id}] ${step.status}${who}, ${clock(step.start)}-${clock(step.end)}: ${step.text}${amounts}`;
      }),
  ]);
  return [
    ...opening,
    `Dinner for ${dinner.servings} is wanted at ${dinner.targetServeAt}, and is ${dinner.status}.`,
    ...(cook ? [`This is the phone of the cook called ${cook}.`] : []),
    ...cards,
    ...dinner.timers.map(
      ({ label, deadline, due }) => `Timer “${label}”: ${due ? "ringing" : `ends ${clock(deadline)}`}`,
    ),
    `Potwatch has just said: ${dinner.speech}`,
  ].join("\n");
}
