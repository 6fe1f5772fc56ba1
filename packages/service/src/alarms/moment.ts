import type { StreamId } from "@potwatch/log";

/** A time at which someone must be told something. It follows from the log, and is gone once it no longer applies. */
export interface Moment extends StreamId {
  /** Unique within its stream, and rung once. A moment that is put off gets another. */
  key: string;
  dueAt: number;
  /** After this it is not worth raising. */
  until?: number;
  kind: string;
  title: string;
  text: string;
  /** The page that deals with it. */
  path: string;
  step?: string;
}
