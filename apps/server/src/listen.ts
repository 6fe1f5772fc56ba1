import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import { Refusal } from "@potwatch/service";

const GRACE_MS = 2000;

export interface Listening {
  url: string;
  close(): Promise<void>;
}

type Fetch = Parameters<typeof createAdaptorServer>[0]["fetch"];

export async function listen(fetch: Fetch, host: string, port: number): Promise<Listening> {
  const server = createAdaptorServer({ fetch }) as Server;
  await new Promise<void>((resolve, reject) => {
    server.once("error", (error: NodeJS.ErrnoException) => reject(cannotListen(error, host, port)));
    server.listen(port, host, resolve);
  });
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        // Requests under way get a moment to finish; live streams never would.
        setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
      }),
  };
}

function cannotListen(error: NodeJS.ErrnoException, host: string, port: number): Refusal {
  const causes = new Map([
    [
      "EADDRINUSE",
      `Port ${port} is already in use. Stop the program that has it, or choose another with --port or PORT.`,
    ],
    ["EACCES", `Port ${port} needs more rights than you have. Choose one above 1023 with --port or PORT.`],
  ]);
  return new Refusal(
    "INVALID_INPUT",
    causes.get(error.code ?? "") ?? `Cannot listen on HOST ${host}: ${error.message}`,
  );
}
