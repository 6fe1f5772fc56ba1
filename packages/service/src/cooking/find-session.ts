import { type Session, stepNamed } from "@potwatch/cooking";
import type { Projected } from "@potwatch/log";
import { refused } from "../catalogue/service.ts";
import type { Reader } from "../kernel/context.ts";
import { endedSessions, type OpenRow, openSessionRows, sessionKind } from "./streams.ts";

/** A rehearsal that was left this long ago must not catch what is meant for a real dinner. */
const REHEARSAL_LEFT_MS = 3_600_000;
/** For so long, "undo" means the ending of the last dinner, even if another is open. */
const JUST_ENDED_MS = 600_000;

export function loadSession(read: Reader, sessionId: string, atRevision?: number): Session {
  const { state, revision } = read.load(sessionKind, sessionId);
  if (revision === 0) throw refused({ why: "noSuchSession" });
  if (atRevision === undefined || atRevision === revision) return state;
  if (atRevision > revision) throw refused({ why: "noSuchRevision", most: revision });
  return read.loadAt(sessionKind, sessionId, atRevision).state;
}

export function wasLeft(read: Reader, { rehearsal, touchedAt }: OpenRow): boolean {
  return rehearsal && read.now - touchedAt > REHEARSAL_LEFT_MS;
}

/** The one being cooked first: one with a step under way, or else the one whose next step is soonest. */
export function openInOrder(read: Reader): Projected<OpenRow>[] {
  const rank = (row: OpenRow): number =>
    (wasLeft(read, row) ? 4 : 0) + (row.underWay ? 0 : 2) + (row.underWay && row.rehearsal ? 1 : 0);
  const nextAt = (row: OpenRow): number => Math.max(read.now, row.nextAt);
  return read
    .rows(openSessionRows)
    .sort(({ value: a }, { value: b }) => rank(a) - rank(b) || nextAt(a) - nextAt(b) || b.touchedAt - a.touchedAt);
}

export interface SessionMeant {
  sessionId?: string;
  step?: string;
}

/** The session that a request means. With none open it is the last that ended, so that the answer can say so. */
export function meantSession(read: Reader, { sessionId, step }: SessionMeant): string {
  if (sessionId !== undefined) return sessionId;
  const open = openInOrder(read);
  const withStep =
    step !== undefined && open.length > 1
      ? open.find(({ stream }) => stepNamed(loadSession(read, stream), step))
      : undefined;
  const found = withStep ?? open[0] ?? read.latestRows(endedSessions, 1)[0];
  if (!found) throw refused({ why: "nothingCooking" });
  return found.stream;
}

export function sessionToUndo(read: Reader, wanted: SessionMeant): string {
  const [ended] = wanted.sessionId === undefined ? read.latestRows(endedSessions, 1) : [];
  const endedAt = ended?.at ?? 0;
  const isLatest =
    read.now - endedAt < JUST_ENDED_MS && read.rows(openSessionRows).every(({ value }) => value.touchedAt <= endedAt);
  return ended && isLatest ? ended.stream : meantSession(read, wanted);
}
