/** How often a quiet live stream speaks. The browser gives up on one that misses two beats. */
export const HEARTBEAT_MS = 15_000;
