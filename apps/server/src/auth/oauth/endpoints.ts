import { OAuthClientMetadataSchema } from "@modelcontextprotocol/sdk/shared/auth.js";
import OAuth2Server from "@node-oauth/oauth2-server";
import { describeIssues, Refusal } from "@potwatch/service";
import type { Context } from "hono";
import type { Env } from "../../env.ts";
import { peerAddress } from "../peer.ts";
import { AUTH_METHODS } from "./discovery.ts";
import { clientsFault } from "./protocol.ts";
import { registerClient } from "./registration.ts";
import { issueTokens, revokeToken } from "./tokens.ts";

export { authorize } from "./authorize.ts";

type Endpoint = (c: Context<Env>) => Promise<Response>;

export const token = answeringInOAuth(issueTokens);
export const revoke = answeringInOAuth(revokeToken);
export const register = answeringInOAuth(registerDynamically);

/** RFC 7591. */
async function registerDynamically(c: Context<Env>): Promise<Response> {
  c.var.access.limits.registrations.spend(peerAddress(c));
  const parsed = OAuthClientMetadataSchema.safeParse(await c.req.json().catch(() => undefined));
  if (!parsed.success) throw fault("invalid_client_metadata", describeIssues(parsed.error.issues));
  const { client_name: name = "", redirect_uris, token_endpoint_auth_method: method = AUTH_METHODS[0] } = parsed.data;
  if (!AUTH_METHODS.some((known) => known === method)) {
    throw fault("invalid_client_metadata", `token_endpoint_auth_method is one of ${AUTH_METHODS.join(", ")}.`);
  }
  const client = registerClient(c.var.access, { name, redirectUris: redirect_uris, isPublic: method === "none" });
  const registered = {
    client_id: client.id,
    client_id_issued_at: Math.floor(Date.now() / 1000),
    ...(client.secret && { client_secret: client.secret, client_secret_expires_at: 0 }),
    client_name: client.name,
    redirect_uris,
    token_endpoint_auth_method: method,
    grant_types: ["authorization_code", "refresh_token"],
    response_types: ["code"],
  };
  return c.json(registered, 201);
}

function fault(name: string, message: string): OAuth2Server.OAuthError {
  return new OAuth2Server.OAuthError(message, { name, code: 400 });
}

/** OAuth clients read failures in OAuth's shape, not in the shape of a tool's. */
function answeringInOAuth(endpoint: Endpoint): Endpoint {
  async function countingGuesses(c: Context<Env>): Promise<Response> {
    try {
      return await endpoint(c);
    } catch (error) {
      const { name, message } = clientsFault(error);
      if (name === "invalid_client" || name === "invalid_grant") c.var.access.limits.wrongTokens.spend(peerAddress(c));
      if (name !== "invalid_client") return c.json({ error: name, error_description: message }, 400);
      if (c.req.header("authorization")) c.header("WWW-Authenticate", 'Basic realm="Potwatch"');
      return c.json({ error: name, error_description: message }, 401);
    }
  }
  return (c) => {
    c.header("Cache-Control", "no-store");
    return countingGuesses(c).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      const error_description = error.message;
      if (error.code !== "RATE_LIMITED") return c.json({ error: "invalid_redirect_uri", error_description }, 400);
      c.header("Retry-After", String(error.details?.retryAfterSeconds));
      return c.json({ error: "too_many_requests", error_description }, 429);
    });
  };
}
