import { Refusal, type Service } from "@potwatch/service";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { apiRoutes } from "./api/routes.ts";
import { knownHostsOnly } from "./auth/hosts.ts";
import type { Env } from "./env.ts";
import { failureOf } from "./failure.ts";
import { mcpRoutes } from "./mcp/routes.ts";
import { VERSION } from "./version.ts";
import { webRoutes } from "./web/routes.ts";

const MOST_BODY_BYTES = 4 * 1024 * 1024;

export interface AppOptions {
  /** Host names besides loopback's, in lower case. */
  allowedHosts: string[];
  /** The built scripts and styles. */
  assetsFolder: string;
}

const limitBody = bodyLimit({
  maxSize: MOST_BODY_BYTES,
  onError() {
    throw new Refusal(
      "TOO_LARGE",
      `The request is larger than ${MOST_BODY_BYTES / 1024 / 1024} MB. Send less at a time.`,
    );
  },
});

export function createApp(service: Service, options: AppOptions): Hono<Env> {
  return new Hono<Env>()
    .use(knownHostsOnly(options.allowedHosts))
    .use(async (c, next) => {
      c.set("service", service);
      c.set("caller", {});
      await next();
    })
    .get("/health", (c) => c.json({ status: "ok", version: VERSION, position: service.log.events.lastPosition() }))
    .use("/api/*", limitBody)
    .use("/mcp", limitBody)
    .route("/api", apiRoutes)
    .route("/mcp", mcpRoutes)
    .route("/", webRoutes(options))
    .onError((error, c) => {
      const { status, body } = failureOf(error);
      return c.json(body, status);
    });
}
