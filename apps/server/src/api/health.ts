import type { Context } from "hono";
import type { Env } from "../env.ts";
import { logger } from "../logger.ts";
import { VERSION } from "../version.ts";

/** Whether a dinner could be read and saved now. It needs no sign-in, so it says nothing of any kitchen. */
export async function health(c: Context<Env>): Promise<Response> {
  c.header("Cache-Control", "no-store");
  const fault = await c.var.service.log.fault();
  if (!fault) return c.json({ status: "ok", version: VERSION });
  const { problem, message } = fault;
  logger.error("the health check failed", { problem });
  return c.json({ status: "failing", version: VERSION, problem, message }, 503);
}
