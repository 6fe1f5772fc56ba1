import { once } from "node:events";
import { PassThrough, type Readable, type Writable } from "node:stream";
import { StdioServerTransport, serveStdio as serve } from "@modelcontextprotocol/server/stdio";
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
  const ended = Promise.race([once(input, "end"), once(input, "close")]);
  const server = serve(({ era }) => mcpServer({ ...service, call }, options, era), {
    // At the end of its input the transport would drop the calls under way.
    transport: new StdioServerTransport(input.pipe(new PassThrough(), { end: false }), output),
    onerror: (error) => logger.warn("a message could not be read", { problem: error.name }),
  });
  await ended;
  do {
    await Promise.allSettled(underWay);
    await new Promise(setImmediate);
  } while (underWay.size > 0);
  await server.close();
}
