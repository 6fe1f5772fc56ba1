import type { StreamEvents } from "../stream-events.ts";

/** The parts of a household, each a stream of its own. */
export const householdStreams: Record<string, StreamEvents> = {};
