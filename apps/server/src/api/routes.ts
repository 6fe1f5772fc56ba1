import { Refusal } from "@potwatch/service";
import { Hono } from "hono";
import type { Env } from "../env.ts";

export const apiRoutes = new Hono<Env>()
  .post("/:tool", async (c) => {
    const input = parseBody(await c.req.text());
    return c.json(await c.var.service.call(c.req.param("tool"), input, c.var.caller));
  })
  .all("/:tool", (c) => {
    c.header("Allow", "POST");
    throw new Refusal("METHOD_NOT_ALLOWED", "Call a tool with POST, and its input as a JSON body.");
  });

function parseBody(text: string): unknown {
  try {
    return text.trim() === "" ? {} : JSON.parse(text);
  } catch (error) {
    throw new Refusal("INVALID_INPUT", `The body is not valid JSON: ${(error as Error).message}`);
  }
}
