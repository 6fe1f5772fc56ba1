import { type Handler, Hono } from "hono";
import type { Env } from "../../env.ts";
import { publicOrigin } from "../peer.ts";
import { RESOURCE_METADATA_PATH, resourceMetadata, serverMetadata } from "./discovery.ts";

/** The protocol's code is loaded when an assistant first needs it, so that starting does not wait for it. */
function endpoint(name: keyof typeof import("./endpoints.ts")): Handler<Env> {
  return async (c) => (await import("./endpoints.ts"))[name](c);
}

export const oauthRoutes = new Hono<Env>()
  .on("GET", [RESOURCE_METADATA_PATH, `${RESOURCE_METADATA_PATH}/mcp`], (c) =>
    c.json(resourceMetadata(publicOrigin(c))),
  )
  .get(`${RESOURCE_METADATA_PATH}/mcp/assistant`, (c) => c.json(resourceMetadata(publicOrigin(c), "/mcp/assistant")))
  .get("/.well-known/oauth-authorization-server", (c) => c.json(serverMetadata(publicOrigin(c))))
  .on(["GET", "POST"], "/oauth/authorize", endpoint("authorize"))
  .post("/oauth/register", endpoint("register"))
  .post("/oauth/token", endpoint("token"))
  .post("/oauth/revoke", endpoint("revoke"));
