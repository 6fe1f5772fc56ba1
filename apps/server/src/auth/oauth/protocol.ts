import OAuth2Server from "@node-oauth/oauth2-server";
import type { Context } from "hono";
import type { Env } from "../../env.ts";
import { mcpAddress, publicOrigin } from "../peer.ts";
import type { OAuthClient } from "../store/clients.ts";

export type Parameters = Record<string, string | undefined>;

/** A parameter may be given once, and an empty one counts as absent. There are no scopes, so `scope` is dropped. */
export function parametersIn(text: string): Parameters {
  const given = [...new URLSearchParams(text)].filter(([name, value]) => value !== "" && name !== "scope");
  const parameters = Object.fromEntries(given);
  if (Object.keys(parameters).length === given.length) return parameters;
  throw new OAuth2Server.InvalidRequestError("A parameter was given more than once.");
}

/** The audience that a request asks for, which can only be this server. Some hosts name it by its origin. */
export function audienceOf(c: Context<Env>, { resource }: Parameters): string {
  const audience = mcpAddress(c);
  const named = resource && URL.canParse(resource) ? new URL(resource).href.replace(/\/$/, "") : resource;
  if (named === undefined || [audience, `${audience}/assistant`, publicOrigin(c)].includes(named)) return audience;
  const problem = { code: 400, name: "invalid_target" };
  throw new OAuth2Server.OAuthError(`This server issues tokens for ${audience} alone.`, problem);
}

/** A client as the library wants it. Only one that was registered beforehand may get a token by itself. */
export function libraryClient({ id, redirectUris, credential }: OAuthClient): OAuth2Server.Client {
  const grants = ["authorization_code", "refresh_token", ...(credential ? ["client_credentials"] : [])];
  return { id, redirectUris, grants };
}

/** The library checks the presence of only those functions that the endpoint at hand needs. */
export function libraryWith(model: Partial<Model>, requirePKCE: boolean): OAuth2Server {
  return new OAuth2Server({ model: model as Model, requirePKCE, allowEmptyState: requirePKCE });
}

export type Model = OAuth2Server.AuthorizationCodeModel &
  OAuth2Server.RefreshTokenModel &
  OAuth2Server.ClientCredentialsModel;

/** The failure that the client caused. Our own, which the library wraps, are thrown on. */
export function clientsFault(error: unknown): OAuth2Server.OAuthError {
  if (error instanceof OAuth2Server.ServerError) throw error.inner ?? error;
  if (error instanceof OAuth2Server.OAuthError) return error;
  throw error;
}
