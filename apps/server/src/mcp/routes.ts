import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { Hono } from "hono";
import type { Env } from "../env.ts";
import { mcpServer } from "./server.ts";

const SERVER_ERROR = -32000;

/** Stateless Streamable HTTP: all state is in the log, so each request gets a server of its own. */
export const mcpRoutes = new Hono<Env>()
  .post("/", async (c) => {
    const server = mcpServer(c.var.service, c.var.caller);
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    try {
      return await transport.handleRequest(c.req.raw);
    } finally {
      await server.close();
    }
  })
  .all("/", (c) => {
    const error = { code: SERVER_ERROR, message: "This server is stateless: send each message with POST." };
    return c.json({ jsonrpc: "2.0", id: null, error }, 405, { Allow: "POST" });
  });
