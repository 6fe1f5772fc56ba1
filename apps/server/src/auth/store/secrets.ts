import { createHash, randomBytes } from "node:crypto";
import type { Database } from "./tables.ts";

/** Lets secret scanners, and this server, tell a Potwatch secret from any other. */
export const SECRET_PREFIX = "pw_";

// An expired access token is remembered for a while, so that presenting it does not count as a guess.
const REMEMBERED_MS = 7 * 24 * 3600_000;

export type Purpose = "invite" | "cookie" | "bearer" | "code" | "access" | "refresh";

/** What OAuth agreed when the secret was issued. */
export interface Terms {
  audience?: string;
  redirectUri?: string;
  codeChallenge?: string;
}

export interface Secret {
  household: string;
  /** Revoking this credential destroys the secret. Only an invitation from the command line has none. */
  credential?: string;
  purpose: Purpose;
  terms?: Terms;
  expiresAt?: number;
}

export interface Secrets {
  keep(text: string, secret: Secret): void;
  /** Also finds one that has expired or is spent. */
  find(text: string, ...purposes: Purpose[]): Secret | undefined;
  /** True for the one caller, in whichever process, who spends it first. */
  spend(text: string): boolean;
  remove(text: string): void;
}

export const newSecret = (): string => `${SECRET_PREFIX}${randomBytes(32).toString("base64url")}`;

/** Every secret is long and random, so a slow hash would add nothing. */
export const hashOf = (text: string): string => createHash("sha256").update(text).digest("base64url");

export const hasExpired = ({ expiresAt }: Secret): boolean => expiresAt !== undefined && expiresAt <= Date.now();

type Row = Pick<Secret, "household" | "purpose"> & { credential: string | null; terms: string; expiry: number | null };

export function secretsIn(database: Database): Secrets {
  const insert = database.prepare(
    "INSERT INTO secrets (hash, household, credential, purpose, terms, expires_at) VALUES (?, ?, ?, ?, ?, ?)",
  );
  const select = database.prepare<[string], Row>(
    "SELECT household, credential, purpose, terms, expires_at AS expiry FROM secrets WHERE hash = ?",
  );
  const spend = database.prepare("UPDATE secrets SET spent = 1 WHERE hash = ? AND spent = 0");
  const remove = database.prepare("DELETE FROM secrets WHERE hash = ?");
  const forget = database.prepare("DELETE FROM secrets WHERE expires_at < ?");
  return {
    keep(text, { household, credential, purpose, terms = {}, expiresAt }) {
      forget.run(Date.now() - REMEMBERED_MS);
      insert.run(hashOf(text), household, credential, purpose, JSON.stringify(terms), expiresAt);
    },
    find(text, ...purposes) {
      const row = select.get(hashOf(text));
      if (!row || !purposes.includes(row.purpose)) return undefined;
      const { household, credential, purpose, terms, expiry } = row;
      return {
        household,
        purpose,
        credential: credential ?? undefined,
        terms: JSON.parse(terms),
        expiresAt: expiry ?? undefined,
      };
    },
    spend: (text) => spend.run(hashOf(text)).changes === 1,
    remove: (text) => void remove.run(hashOf(text)),
  };
}
