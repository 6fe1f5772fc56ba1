import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { Service } from "@potwatch/service";
import { logger } from "../logger.ts";
import { type McpOptions, mcpServer } from "./server.ts";

export interface StdioOptions extends McpOptions {
  input: Readable;
  output: Writable;
}

/** Serves until the host closes its end, and the calls under way have been answered. */
export async function serveStdio(service: Service, { input, output, ...options }: StdioOptions): Promise<void> {
  const underWay = new Set<Promise<unknown>>();
  const call: Service["call"] = (...parts) => {
    const answer = service.call(...parts);
    underWay.add(answer);
    return answer.finally(() => underWay.delete(answer));
  };
  const server = mcpServer({ ...service, call }, options);
  server.onerror = (error) => logger.warn("a message could not be read", { problem: error.name });
  const ended = Promise.race([once(input, "end"), once(input, "close")]);
  await server.connect(new StdioServerTransport(input, output));
  await ended;
  do {
    await Promise.allSettled(underWay);
    await new Promise(setImmediate);
  } while (underWay.size > 0);
  await server.close();
}
