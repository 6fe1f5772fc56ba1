import OAuth2Server from "@node-oauth/oauth2-server";
import type { Context } from "hono";
import { auth as basicAuth } from "hono/utils/basic-auth";
import type { Env } from "../../env.ts";
import type { OAuthClient } from "../store/clients.ts";
import { hashOf } from "../store/secrets.ts";
import { GRANT_TYPES } from "./discovery.ts";
import { grantsIn } from "./grants.ts";
import { audienceOf, libraryWith, type Parameters, parametersIn } from "./protocol.ts";

const FORM = "application/x-www-form-urlencoded";

const TOKEN_OPTIONS = {
  accessTokenLifetime: 3600,
  // Each refresh starts it anew, so it ends only a connection that went unused for this long.
  refreshTokenLifetime: 180 * 24 * 3600,
  // The client has proved itself by then, with or without a secret, as it registered.
  requireClientAuthentication: Object.fromEntries(GRANT_TYPES.map((type) => [type, false])),
};

export async function issueTokens(c: Context<Env>): Promise<Response> {
  const { form, client } = await clientsForm(c);
  // The library would ask for a secret first, and blame the client's identity.
  if (!GRANT_TYPES.includes(form.grant_type ?? "")) {
    throw new OAuth2Server.UnsupportedGrantTypeError(`grant_type is one of ${GRANT_TYPES.join(", ")}.`);
  }
  const library = libraryWith(grantsIn(c.var.access, client, audienceOf(c, form), form.redirect_uri), client.needsPkce);
  const headers = { "content-type": FORM, "transfer-encoding": "chunked" };
  const request = new OAuth2Server.Request({
    method: "POST",
    headers,
    query: {},
    body: { ...form, client_id: client.id },
  });
  const response = new OAuth2Server.Response();
  await library.token(request, response, TOKEN_OPTIONS);
  return c.json(response.body);
}

/** RFC 7009. Either of an assistant's tokens ends its connection, and an unknown token is no error. */
export async function revokeToken(c: Context<Env>): Promise<Response> {
  const { form, client } = await clientsForm(c);
  if (!form.token) throw new OAuth2Server.InvalidRequestError("Send the token to revoke.");
  const { secrets, credentials } = c.var.access;
  const credential = credentials.find(secrets.find(form.token, "access", "refresh")?.credential ?? "");
  if (credential?.client === client.id) credentials.revoke(credential.id);
  if (credential?.id === client.id) secrets.remove(form.token);
  return c.json({});
}

async function clientsForm(c: Context<Env>): Promise<{ form: Parameters; client: OAuthClient }> {
  if (!c.req.header("content-type")?.toLowerCase().startsWith(FORM)) {
    throw new OAuth2Server.InvalidRequestError(`Send the parameters as ${FORM}.`);
  }
  const form = parametersIn(await c.req.text());
  const { username = form.client_id, password = form.client_secret } = basicAuth(c.req.raw) ?? {};
  const client = c.var.access.clients.find(username ?? "");
  if (client && (client.secretHash === null || client.secretHash === hashOf(password ?? ""))) return { form, client };
  throw new OAuth2Server.InvalidClientError("The client is unknown, or its secret is wrong.", { code: 401 });
}
