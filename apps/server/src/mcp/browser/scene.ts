import type { Call } from "@potwatch/cooking";
import type { SessionResult } from "@potwatch/service";

export type Session = SessionResult & { speech: string };

/** What every part of the card is drawn from. */
export interface Scene {
  session: Session;
  /** On the session's clock, which in a rehearsal is ahead of ours. */
  now: number;
  time(instant: string | number): string;
  /** Absent while a call is under way, and under a host that lets a card make none. */
  act?: (call: Call) => void;
}

export const isOpen = ({ status }: Session): boolean => status === "active" || status === "paused";
