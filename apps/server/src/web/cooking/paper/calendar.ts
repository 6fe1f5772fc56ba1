import { createHash } from "node:crypto";
import ical, { ICalAlarmType } from "ical-generator";
import { download, millis } from "../../kit/index.ts";
import { type Dinner, type DinnerContext, isToCome, loadDinner, placesOf } from "../dinner.ts";
import { agendaOf, type Entry } from "../timeline/agenda.ts";

const MOMENT_MS = 60_000;
/** A calendar rings only for a moment that comes after this long with nothing to start. */
const LULL_MS = 30 * 60_000;
const NOTICE_SECONDS = 300;

interface Appointment {
  /** The same in a later file, so that importing it again moves the entry and adds no second one. */
  key: string;
  summary: string;
  description?: string;
  end: number;
}

function appointmentOf(dinner: Dinner, entry: Entry, earlier: Entry[]): Appointment {
  if (entry.kind !== "step") {
    const turn = earlier.filter(({ kind }) => kind === entry.kind).length;
    return { key: `${entry.kind} ${turn}`, summary: entry.text, end: millis(entry.at) + MOMENT_MS };
  }
  const { step } = entry;
  const who = dinner.kitchen.cooks > 1 && step.cook ? `${step.cook}: ` : "";
  return {
    key: `step ${step.id}`,
    summary: `${who}${step.label} (${dinner.dishTitle(step.dish)})`,
    description: [step.text, ...step.amounts, ...placesOf(dinner, step)].join("\n"),
    end: Math.max(millis(step.end), millis(step.start) + MOMENT_MS),
  };
}

/** The moments to start, as an iCalendar file. With `?cook=`, one cook's. */
export async function calendarFile(c: DinnerContext): Promise<Response> {
  const dinner = await loadDinner(c);
  const cook = c.req.query("cook") || undefined;
  const entries = agendaOf(dinner).filter((entry) =>
    entry.kind === "step"
      ? isToCome(entry.step) && (!cook || (entry.step.cook ?? cook) === cook)
      : entry.kind !== "away",
  );
  const label = dinner.rehearsal ? "Rehearsal: " : "";
  const calendar = ical({ prodId: { company: "Potwatch", product: "Potwatch" } });
  for (const [at, entry] of entries.entries()) {
    const { key, summary, description, end } = appointmentOf(dinner, entry, entries.slice(0, at));
    const afterLull = millis(entry.at) - millis(entries[at - 1]?.at ?? 0) >= LULL_MS;
    calendar.createEvent({
      id: `${createHash("sha256").update(`${dinner.sessionId} ${key}`).digest("hex").slice(0, 32)}@potwatch`,
      sequence: dinner.revision,
      stamp: new Date(dinner.nowMs - dinner.aheadMs),
      start: new Date(entry.at),
      end: new Date(end),
      summary: label + summary,
      description,
      alarms: afterLull && !dinner.rehearsal ? [{ type: ICalAlarmType.display, trigger: NOTICE_SECONDS }] : [],
    });
  }
  return download(c, `dinner-${dinner.times.fields(dinner.serveAt).date}.ics`, "text/calendar", calendar.toString());
}
