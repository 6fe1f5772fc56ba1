import OAuth2Server from "@node-oauth/oauth2-server";
import { logger } from "../../logger.ts";
import type { OAuthClient } from "../store/clients.ts";
import type { AccessStore } from "../store/index.ts";
import { newSecret, type Purpose, type Terms } from "../store/secrets.ts";
import { libraryClient, type Model } from "./protocol.ts";

/** Hosts refresh from two places at once, and again after a lost answer. Each such request gets a pair of its own. */
const REFRESH_GRACE_MS = 120_000;

/** What a code or a refresh token stands for. The library's "user" is our credential. */
interface Grant extends Terms {
  client: OAuth2Server.Client;
  user: OAuth2Server.User;
  expiresAt: Date;
}

/** The library's view of the store, for one request to the token endpoint. */
export function grantsIn(store: AccessStore, client: OAuthClient, audience: string, redirect?: string): Partial<Model> {
  const { secrets, credentials } = store;

  function grantOf(text: string, purpose: Purpose): Grant | undefined {
    const secret = secrets.find(text, purpose);
    const user = credentials.find(secret?.credential ?? "");
    if (!user || secret?.terms?.audience !== audience) return undefined;
    const client = { id: user.client ?? "", grants: [] };
    return { ...secret.terms, user, client, expiresAt: new Date(secret.expiresAt ?? 0) };
  }

  /** One that comes twice was copied. Nobody can tell which holder is the thief, so both lose the connection. */
  function spend(text: string, credential: string, graceMs?: number): boolean {
    if (secrets.spend(text, graceMs)) return true;
    credentials.revoke(credential);
    logger.warn("an assistant was disconnected, because its code or refresh token was used twice", { credential });
    return false;
  }

  return {
    getClient: async () => libraryClient(client),
    getUserFromClient: async () => credentials.find(client.id),
    generateAccessToken: async () => newSecret(),
    generateRefreshToken: async () => newSecret(),
    async getAuthorizationCode(authorizationCode) {
      const grant = grantOf(authorizationCode, "code");
      if (!grant) return undefined;
      // OAuth 2.1 lets a client leave the address out here, which the library does not.
      if (redirect === undefined || redirect === grant.redirectUri) {
        return { ...grant, authorizationCode, redirectUri: "" };
      }
      throw new OAuth2Server.InvalidGrantError("The redirect_uri is not the one that the code was sent to.");
    },
    async getRefreshToken(refreshToken) {
      const grant = grantOf(refreshToken, "refresh");
      return grant && { ...grant, refreshToken, refreshTokenExpiresAt: grant.expiresAt };
    },
    revokeAuthorizationCode: async (code) => spend(code.authorizationCode, code.user.id),
    revokeToken: async (token) => spend(token.refreshToken, token.user.id, REFRESH_GRACE_MS),
    saveToken: async (token, asker, user) =>
      store.transaction(() => {
        if (!credentials.isValid(user.id)) throw new OAuth2Server.InvalidGrantError("The connection was revoked.");
        const owner = { household: user.household, credential: user.id, terms: { audience } };
        const { accessToken, accessTokenExpiresAt, refreshToken, refreshTokenExpiresAt } = token;
        secrets.keep(accessToken, { ...owner, purpose: "access", expiresAt: accessTokenExpiresAt.getTime() });
        if (refreshToken) {
          secrets.keep(refreshToken, { ...owner, purpose: "refresh", expiresAt: refreshTokenExpiresAt.getTime() });
        }
        return { ...token, accessToken, client: asker, user };
      }),
  };
}
