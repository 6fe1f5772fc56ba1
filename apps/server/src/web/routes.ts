import { Hono } from "hono";
import type { Env } from "../env.ts";

export function webRoutes(_options: { assetsFolder: string }): Hono<Env> {
  return new Hono<Env>();
}
