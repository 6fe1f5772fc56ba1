import { Refusal } from "@potwatch/service";
import type { Context } from "hono";
import type { Env } from "../env.ts";
import { logger } from "../logger.ts";
import { clearDeviceCookie, deviceCookie, setDeviceCookie } from "./cookie.ts";
import { mcpAddress, peerAddress } from "./peer.ts";
import type { Credential } from "./store/credentials.ts";
import { hasExpired, SECRET_PREFIX } from "./store/secrets.ts";

// Each note of use is a write to disk.
const NOTE_USE_EVERY_MS = 3600_000;

/** The credential that a request carries, if any. A token that is no good is refused, never taken for none. */
export function identify(c: Context<Env>): Credential | undefined {
  const token = /^Bearer +(\S+) *$/i.exec(c.req.header("authorization") ?? "")?.[1];
  // Some clients insist on sending an API key. Without sign-in, one that is not ours means nothing.
  if (token && (c.var.access.signIn || token.startsWith(SECRET_PREFIX))) return byToken(c, token);
  const cookie = deviceCookie(c);
  return cookie ? byCookie(c, cookie) : undefined;
}

export const CALENDAR_PATH = "/meals.ics";

/** A calendar app cannot sign in, so its address holds a key. That is good for nothing else, and nothing else will do. */
export function calendarHousehold(c: Context<Env>): string {
  const { secrets, credentials, limits } = c.var.access;
  const credential = credentials.find(secrets.find(c.req.query("key") ?? "", "calendar")?.credential ?? "");
  if (!credential) {
    limits.wrongTokens.spend(peerAddress(c));
    throw new Refusal(
      "UNAUTHORIZED",
      "That calendar address is unknown or was revoked. Make another on the meals page.",
    );
  }
  limits.calls.spend(credential.id, 1);
  noteUse(c, credential);
  return credential.household;
}

function byToken(c: Context<Env>, token: string): Credential {
  const { secrets, credentials, limits } = c.var.access;
  const secret = secrets.find(token, "bearer", "access");
  const credential = secret?.credential ? credentials.find(secret.credential) : undefined;
  if (!secret || !credential) {
    limits.wrongTokens.spend(peerAddress(c));
    throw new Refusal("UNAUTHORIZED", 'That token is unknown or was revoked. Make another with "potwatch token".');
  }
  if (hasExpired(secret)) throw new Refusal("UNAUTHORIZED", "That access token has expired. Refresh it.");
  if (
    secret.purpose === "access" &&
    (secret.terms?.audience !== mcpAddress(c) || !/^\/mcp(\/assistant)?\/?$/.test(c.req.path))
  ) {
    throw new Refusal("UNAUTHORIZED", `That access token was issued for ${secret.terms?.audience} alone.`);
  }
  noteUse(c, credential);
  return credential;
}

function byCookie(c: Context<Env>, cookie: string): Credential | undefined {
  const { secrets, credentials, limits, signIn } = c.var.access;
  const id = secrets.find(cookie, "cookie")?.credential;
  const device = id ? credentials.find(id) : undefined;
  // Cookies know no ports, so without sign-in this one may be another server's.
  if (!device && signIn) {
    clearDeviceCookie(c);
    limits.wrongTokens.spend(peerAddress(c));
  }
  if (device && noteUse(c, device)) setDeviceCookie(c, cookie);
  return device;
}

function noteUse(c: Context<Env>, { id, usedAt }: Credential): boolean {
  if (usedAt !== null && Date.now() - usedAt < NOTE_USE_EVERY_MS) return false;
  try {
    c.var.access.credentials.markUsed(id);
  } catch (error) {
    // A full disk must not keep the cook from reading the plan.
    logger.warn("could not note a credential's use", { error });
  }
  return true;
}
