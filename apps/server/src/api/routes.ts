import { Refusal } from "@potwatch/service";
import { Hono } from "hono";
import { spendCalls } from "../auth/gate.ts";
import { publicOrigin } from "../auth/peer.ts";
import type { Env } from "../env.ts";
import { openApiDocument } from "./openapi.ts";

export const apiRoutes = new Hono<Env>()
  .on("GET", ["/", "/openapi.json"], (c) => c.json(openApiDocument(publicOrigin(c), c.var.access.signIn)))
  .post("/:tool", async (c) => {
    spendCalls(c, 1);
    const input = parseBody(await c.req.text());
    return c.json(await c.var.service.call(c.req.param("tool"), input, c.var.caller));
  })
  .all("/:tool", (c) => {
    c.header("Allow", "POST");
    throw new Refusal("METHOD_NOT_ALLOWED", "Call a tool with POST, and its input as a JSON body.");
  })
  .all("*", () => {
    throw new Refusal("NOT_FOUND", "Call a tool at /api/TOOL. /api/openapi.json lists them.");
  });

function parseBody(text: string): unknown {
  try {
    return text.trim() === "" ? {} : JSON.parse(text);
  } catch (error) {
    throw new Refusal("INVALID_INPUT", `The body is not valid JSON: ${(error as Error).message}`);
  }
}
