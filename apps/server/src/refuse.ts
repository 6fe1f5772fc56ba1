import type { Context } from "hono";
import { RESOURCE_METADATA_PATH } from "./auth/oauth/discovery.ts";
import { publicOrigin } from "./auth/peer.ts";
import type { Env } from "./env.ts";
import { failureOf } from "./failure.ts";
import { signInPage } from "./web/access/sign-in-page.tsx";
import { errorPage } from "./web/kit/index.ts";

/** Answers a failure as its caller reads best: with a page for a person, and with JSON for a program. */
export function refuse(error: unknown, c: Context<Env>): Response | Promise<Response> {
  // A request that never got as far as having a caller came from a foreign host or page.
  const isPerson = c.var.caller && c.req.header("accept")?.includes("text/html") && !/^\/(api|mcp)\b/.test(c.req.path);
  const isUnauthorized = (error as { code?: string }).code === "UNAUTHORIZED";
  if (isUnauthorized) challenge(c);
  if (isPerson && isUnauthorized) {
    const { pathname, search } = new URL(c.req.url);
    return signInPage(c, { status: 401, next: c.req.method === "GET" ? pathname + search : undefined });
  }
  if (isPerson) return errorPage(error, c);
  const { status, body } = failureOf(error);
  if (body.error.retryAfterSeconds) c.header("Retry-After", String(body.error.retryAfterSeconds));
  return c.json(body, status);
}

function challenge(c: Context<Env>): void {
  if (c.req.header("hx-request")) c.header("HX-Redirect", "/sign-in");
  const { alexa, signIn } = c.var.access;
  if (alexa) return;
  const address = c.req.path.startsWith("/mcp/assistant") ? "/mcp/assistant" : "/mcp";
  const parts = [
    c.req.header("authorization") ? 'error="invalid_token"' : 'realm="Potwatch"',
    ...(signIn ? [`resource_metadata="${publicOrigin(c)}${RESOURCE_METADATA_PATH}${address}"`] : []),
  ];
  c.header("WWW-Authenticate", `Bearer ${parts.join(", ")}`);
}
