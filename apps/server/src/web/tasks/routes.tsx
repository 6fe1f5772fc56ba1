import { Hono } from "hono";
import type { Env } from "../../env.ts";

export const tasksPages = new Hono<Env>();
