import type { Database, StreamId } from "@potwatch/log";
import { newId } from "../../kernel/context.ts";
import type { Moment } from "../moments.ts";

/** A moment whose time has come. */
export interface Alarm extends Omit<Moment, "step"> {
  id: string;
  rings: number;
  quietedAt: number | null;
}

export interface Raised {
  /** Does nothing if its key has been raised before, by any process. */
  raise(moment: Moment, now: number, shownUntil: number): void;
  find(id: string): Alarm | undefined;
  ofStream(id: StreamId): Alarm[];
  /** Of every household, the streams with an alarm that nobody has quieted. */
  streamsRinging(): StreamId[];
  /** Those that still want attention, the latest first. */
  shown(household: string, now: number): Alarm[];
  dueToRing(now: number): Alarm[];
  countRing(id: string, nextRingAt: number | null): void;
  /** Ends its repeats, and the deliveries that still wait. */
  quiet(id: string, now: number): void;
  forgetDueBefore(instant: number): void;
}

const COLUMNS = `id, household, stream, key, due_at AS dueAt, kind, title, text, path, rings,
  quieted_at AS quietedAt`;

export function raisedIn(database: Database): Raised {
  const insert = database.prepare(
    `INSERT INTO alarms (id, household, stream, key, due_at, kind, title, text, path, next_ring_at, shown_until)
     VALUES (:id, :household, :stream, :key, :dueAt, :kind, :title, :text, :path, :now, :shownUntil)
     ON CONFLICT (household, stream, key) DO NOTHING`,
  );
  const select = (where: string) => database.prepare<unknown[], Alarm>(`SELECT ${COLUMNS} FROM alarms WHERE ${where}`);
  const byId = select("id = ?");
  const ofStream = select("household = ? AND stream = ?");
  const shown = select("household = ? AND quieted_at IS NULL AND shown_until > ? ORDER BY due_at DESC");
  const dueToRing = select("next_ring_at <= ? ORDER BY next_ring_at");
  const streams = database.prepare<[], StreamId>(
    "SELECT DISTINCT household, stream FROM alarms WHERE quieted_at IS NULL",
  );
  const countRing = database.prepare("UPDATE alarms SET rings = rings + 1, next_ring_at = ? WHERE id = ?");
  const quiet = database.prepare(
    "UPDATE alarms SET quieted_at = coalesce(quieted_at, ?), next_ring_at = NULL WHERE id = ?",
  );
  const recall = database.prepare("DELETE FROM alarm_deliveries WHERE alarm = ?");
  const forgetOld = database.prepare("DELETE FROM alarms WHERE due_at < ? AND next_ring_at IS NULL");

  return {
    raise: (moment, now, shownUntil) => void insert.run({ ...moment, id: newId("alarm"), now, shownUntil }),
    find: (id) => byId.get(id),
    ofStream: ({ household, stream }) => ofStream.all(household, stream),
    streamsRinging: () => streams.all(),
    shown: (household, now) => shown.all(household, now),
    dueToRing: (now) => dueToRing.all(now),
    countRing: (id, nextRingAt) => void countRing.run(nextRingAt, id),
    quiet(id, now) {
      quiet.run(now, id);
      recall.run(id);
    },
    forgetDueBefore: (instant) => void forgetOld.run(instant),
  };
}
