import { duration } from "@potwatch/cooking";
import { shortened } from "@potwatch/words";
import type { Alarm } from "./store/raised.ts";

const LATE_MS = 2000;
// A push service takes 4 kB, and JSON spends up to six bytes on a character.
const MOST_TITLE_CHARACTERS = 100;
const MOST_TEXT_CHARACTERS = 300;

/** What every receiver is told. A webhook gets it as it stands, so its fields are public. */
export interface AlarmMessage {
  /** The same for every ring of one alarm. */
  id: string;
  household: string;
  kind: string;
  title: string;
  text: string;
  dueAt: string;
  /** Counts from 1. */
  ring: number;
  late: boolean;
  /** The page that deals with it. */
  url: string;
  /** A POST to it quiets the alarm everywhere. */
  quietUrl: string;
}

export type Announced = Pick<Alarm, "id" | "household" | "kind" | "title" | "text" | "dueAt" | "path">;

export function messageOf(alarm: Announced, ring: number, now: number, baseUrl: string): AlarmMessage {
  const { id, household, kind, dueAt } = alarm;
  const late = ring === 1 && now - dueAt > LATE_MS;
  const since = duration((now - dueAt) / 1000);
  const remark = late ? `Late: this was due ${since} ago.` : ring > 1 && `First due ${since} ago.`;
  // Without sign-in, nothing else tells a page whose kitchen is meant.
  const address = (path: string): string => `${baseUrl}${path}?householdId=${encodeURIComponent(household)}`;
  return {
    id,
    household,
    kind,
    title: shortened(alarm.title, MOST_TITLE_CHARACTERS),
    text: [shortened(alarm.text, MOST_TEXT_CHARACTERS), remark].filter(Boolean).join("\n"),
    dueAt: new Date(dueAt).toISOString(),
    ring,
    late,
    url: address(alarm.path),
    quietUrl: address(`/alarms/${id}/quiet`),
  };
}
