import type { Outage } from "@potwatch/scheduler";
import { heatersOf } from "../heat.ts";
import { type Away, allAbsences, type Session } from "../session.ts";
import { stepsOf } from "../steps.ts";
import { type Instant, secondsBetween } from "../time.ts";
import { countIn } from "./lacks.ts";

/** Every absence that is not over, with the cooks that it takes. */
export function absences(session: Session, now: Instant): Required<Away>[] {
  const everyone = Array.from({ length: session.kitchen.cooks }, (_, cook) => cook);
  return allAbsences(session)
    .map(({ from, until, cooks = everyone }) => ({ from, until, cooks: cooks.filter((cook) => cook in everyone) }))
    .filter(({ until, cooks }) => until > now && cooks.length > 0);
}

/** The stretches, merged and in order, in which all of these cooks are away. */
function stretches(away: Required<Away>[], cooks: number[]): Away[] {
  const edges = [...new Set(away.flatMap(({ from, until }) => [from, until]))].sort((a, b) => a - b);
  const found: Away[] = [];
  for (const [at, from] of edges.entries()) {
    const until = edges[at + 1];
    const isAway = (cook: number): boolean =>
      away.some((each) => each.from <= from && from < each.until && each.cooks.includes(cook));
    if (until === undefined || !cooks.every(isAway)) continue;
    const last = found.at(-1);
    if (last?.until === from) last.until = until;
    else found.push({ from, until });
  }
  return found;
}

/** Who and what cannot be used, and when. In an empty or sleeping house, only what is made to be left alone is on. */
export function outagesAt(session: Session, now: Instant): Outage[] {
  const { cooks, ovens } = session.kitchen;
  const away = absences(session, now);
  const everyone = Array.from({ length: cooks }, (_, cook) => cook);
  const span = ({ from, until }: Away): Pick<Outage, "from" | "until"> => ({
    from: Math.max(0, Math.floor((from - now) / 1000)),
    until: Math.ceil((until - now) / 1000),
  });
  const ofCooks = everyone.flatMap((unit) =>
    stretches(away, [unit]).map((each): Outage => ({ resource: "cook", count: 1, unit, ...span(each) })),
  );
  const heaters = away.length > 0 ? heatersOf(stepsOf(session).map(({ step }) => step)) : [];
  const ofHouse = stretches(away, everyone).flatMap((each): Outage[] => [
    ...heaters.map((resource) => ({ resource, count: countIn(session.kitchen, resource), ...span(each) })),
    { resource: "oven", count: ovens.length, ...span(each) },
  ]);
  const taken = session.taken
    .filter(({ until }) => until > now)
    .map(({ equipment, count, until }): Outage => ({ resource: equipment, count, until: secondsBetween(now, until) }));
  return [...ofCooks, ...ofHouse, ...taken].filter(({ count }) => count > 0);
}
