import { type ReplanJob, replan } from "@potwatch/cooking";
import type { SessionEvent } from "@potwatch/events";

/** Where searches run. A planner may fail or be full, and the caller then keeps the old order. */
export interface Planner {
  replan(job: ReplanJob): Promise<SessionEvent[]>;
  close(): Promise<void>;
}

/** On the caller's thread, for commands that serve nobody else. */
export const inlinePlanner: Planner = { replan: async (job) => replan(job), close: async () => {} };
