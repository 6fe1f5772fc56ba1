import { dayName, duration, type Style, timeOfDay } from "@potwatch/cooking";
import type { SessionResult, StepView } from "@potwatch/service";
import { capitalised, minutesLate } from "@potwatch/words";

interface Line {
  at: number;
  text: string;
}

/** A session as lines to cook by, under a heading for each day. */
export function timeline(session: SessionResult): string[] {
  const style: Style = { timeZone: session.timeZone, clock: session.clock, units: "original" };
  const now = Date.parse(session.now);
  const lines = [
    ...session.ovenSettings.map(({ at, text }) => ({ at: Date.parse(at), text: `${text}.` })),
    ...session.steps.flatMap((step) => stepLine(session, step)),
    ...courses(session),
  ].sort((a, b) => a.at - b.at);
  const days = lines.map(({ at }) => dayName(at, style, now));
  const body = lines.flatMap(({ at, text }, index) => {
    const day = days[index] ?? "";
    const isNewDay = day !== (days[index - 1] ?? dayName(now, style, now)) || (index === 0 && new Set(days).size > 1);
    const opening = isNewDay ? ["", capitalised(day)] : index === 0 ? [""] : [];
    return [...opening, `${timeOfDay(at, style).padStart(style.clock === "12" ? 8 : 5)}  ${text}`];
  });
  const minutes = minutesLate(Date.parse(session.serveAt), session.lateSeconds);
  const late =
    minutes > 0
      ? [`That is ${duration(minutes * 60)} late${session.holdUp ? `, held up by ${session.holdUp}` : ""}.`]
      : [];
  const notes = [...late, ...session.warnings.map(({ text }) => text), ...session.offers.map(({ text }) => text)];
  return [...heading(session), ...body, ...(notes.length > 0 ? ["", ...notes] : [])];
}

function heading({ title, servings, dishes }: SessionResult): string[] {
  const on = dishes.filter(({ dropped }) => !dropped);
  return on.every((dish) => dish.servings === servings)
    ? [`${title}, for ${servings}`]
    : on.map((dish) => `${dish.title}, for ${dish.servings}`);
}

function stepLine(session: SessionResult, step: StepView): Line[] {
  if (step.start === null || step.end === null) return [];
  const [start, end] = [Date.parse(step.start), Date.parse(step.end)];
  const dish = session.dishes.length > 1 ? `${session.dishes.find(({ id }) => id === step.dish)?.title}: ` : "";
  const facts = [
    step.status === "waiting" || step.status === "ready" ? undefined : step.status,
    step.status === "skipped" ? undefined : duration((end - start) / 1000),
    session.kitchen.cooks > 1 ? step.cook : undefined,
    ...Object.entries(step.units ?? {}).map(([name, unit]) =>
      (session.kitchen.equipment[name] ?? 0) > 1 ? `${name} ${unit + 1}` : name,
    ),
    step.oven === undefined ? undefined : session.kitchen.ovens.length > 1 ? `oven ${step.oven + 1}` : "oven",
    step.oven === undefined ? undefined : step.appliance,
  ];
  const amounts = step.amounts.length > 0 ? ` [${step.amounts.join("; ")}]` : "";
  return [
    {
      at: start,
      text: `${dish}${step.text}${step.check ? ` ${step.check}` : ""}${amounts} (${facts.filter(Boolean).join(", ")})`,
    },
  ];
}

function courses({ dishes, status }: SessionResult): Line[] {
  const on = status === "abandoned" ? [] : dishes.filter(({ dropped }) => !dropped);
  const times = [...new Set(on.map(({ serveAt }) => serveAt))];
  return times.map((at) => {
    const titles = on.filter(({ serveAt }) => serveAt === at).map(({ title }) => title);
    return { at: Date.parse(at), text: times.length > 1 ? `Serve ${titles.join(", ")}.` : "Serve." };
  });
}
