import { Hono } from "hono";
import type { Env } from "../../env.ts";

export const householdPages = new Hono<Env>();
