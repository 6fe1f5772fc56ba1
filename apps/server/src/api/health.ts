import { explained } from "@potwatch/service";
import type { Context } from "hono";
import type { Env } from "../env.ts";
import { logger } from "../logger.ts";
import { VERSION } from "../version.ts";

/** It needs no sign-in, so it says nothing of any kitchen. */
export function health(c: Context<Env>): Response {
  c.header("Cache-Control", "no-store");
  try {
    c.var.service.log.events.lastPosition();
    return c.json({ status: "ok", version: VERSION });
  } catch (error) {
    const problem = (explained(error, "The database") as Error).message;
    logger.error("the health check failed", { problem });
    return c.json({ status: "failing", version: VERSION, problem }, 503);
  }
}
