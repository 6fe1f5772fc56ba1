import { Hono } from "hono";
import type { Env } from "../../env.ts";

export const recipesPages = new Hono<Env>();
