import { listed } from "@potwatch/words";
import { millis } from "../../kit/index.ts";
import { coursesOf, type Dinner, type Placed, placedSteps } from "../dinner.ts";

export type Entry =
  { kind: "step"; at: string; step: Placed } | { kind: "oven" | "course" | "away"; at: string; text: string };

function absences(dinner: Dinner): Entry[] {
  const { times, nowMs } = dinner;
  return dinner.away.flatMap(({ from, until, cooks, night }): Entry[] => {
    const ahead = millis(from) > nowMs;
    if (!cooks) {
      const text = `${night ? "Sleep" : "Nobody in the kitchen"} until ${times.asOf(from).time(until)}`;
      return [{ kind: "away", at: ahead ? from : dinner.now, text }];
    }
    const [who, s] = [listed(cooks), cooks.length > 1 ? "" : "s"];
    const comes: Entry = { kind: "away", at: until, text: `${who} join${s} in` };
    return ahead ? [{ kind: "away", at: from, text: `${who} leave${s}` }, comes] : [comes];
  });
}

/** All that happens, in order: steps, the ovens' dials, courses, and who comes and goes. */
export function agendaOf(dinner: Dinner): Entry[] {
  const courses = dinner.status === "abandoned" ? [] : coursesOf(dinner);
  const work: Entry[] = [
    ...courses.map(({ at, dishes }): Entry => {
      const titles = dishes.map(({ title }) => title);
      return { kind: "course", at, text: `Serve: ${listed(titles, 8)}` };
    }),
    ...dinner.ovenSettings.map(({ at, text }): Entry => ({ kind: "oven", at, text })),
    ...placedSteps(dinner).map((step): Entry => ({ kind: "step", at: step.start, step })),
  ];
  const moments = work.map(({ at }) => millis(at));
  const [first, last] = [Math.min(...moments), Math.max(...moments)];
  const meanwhile = absences(dinner).filter(({ at }) => millis(at) >= first && millis(at) < last);
  return [...meanwhile, ...work].sort((a, b) => millis(a.at) - millis(b.at));
}
