import { Refusal } from "@potwatch/service";
import { Hono } from "hono";
import { streamSSE } from "hono/streaming";
import type { Env } from "../env.ts";
import { HEARTBEAT_MS } from "./kit/heartbeat.ts";
import { householdOf } from "./kit/index.ts";

const MOST_STREAMS = 1000;
const MOST_STREAMS_EACH = 32;

/** Tells open pages that their household's log has grown. A message holds only the server's clock. */
export function liveRoutes(): Hono<Env> {
  const open = new Set<{ household: string }>();

  return new Hono<Env>().get("/live", (c) => {
    const { service } = c.var;
    const watcher = { household: householdOf(c) };
    const own = [...open].filter((each) => each.household === watcher.household);
    if (open.size >= MOST_STREAMS || own.length >= MOST_STREAMS_EACH) {
      throw new Refusal("RATE_LIMITED", "Too many pages are following this kitchen. Close some of them.");
    }
    // Hono answers HEAD with this handler and drops the body unread, so that its stream would never be closed.
    if (c.req.method === "HEAD") return c.body(null);
    c.header("X-Accel-Buffering", "no");

    return streamSSE(c, async (stream) => {
      // One flag stands for any number of changes, so nothing piles up behind a slow reader.
      let changed = true;
      let wake = (): void => {};
      const unfollow = service.follow((streams) => {
        if (!streams.some((each) => each.household === watcher.household)) return;
        changed = true;
        wake();
      });
      const heartbeat = setInterval(() => wake(), HEARTBEAT_MS).unref();
      open.add(watcher);
      stream.onAbort(() => {
        open.delete(watcher);
        clearInterval(heartbeat);
        unfollow();
        wake();
      });
      while (!stream.aborted) {
        const event = changed ? "changed" : "heartbeat";
        changed = false;
        const woken = new Promise<void>((resolve) => {
          wake = resolve;
        });
        await stream.writeSSE({ event, data: String(service.clock()) });
        await woken;
      }
    });
  });
}
