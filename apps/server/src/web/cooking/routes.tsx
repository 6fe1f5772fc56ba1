import { Hono } from "hono";
import type { Env } from "../../env.ts";

export const cookingPages = new Hono<Env>();
