import { createHash, randomBytes } from "node:crypto";
import type { Sql } from "@potwatch/service";

/** Lets secret scanners, and this server, tell a Potwatch secret from any other. */
export const SECRET_PREFIX = "pw_";

// An expired access token is remembered for a while, so that presenting it does not count as a guess.
const REMEMBERED_MS = 7 * 24 * 3600_000;

export type Purpose = "invite" | "cookie" | "bearer" | "calendar" | "code" | "access" | "refresh";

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

export const newSecret = (): string => `${SECRET_PREFIX}${randomBytes(32).toString("base64url")}`;

/** Every secret is long and random, so a slow hash would add nothing. */
export const hashOf = (text: string): string => createHash("sha256").update(text).digest("base64url");

export const hasExpired = ({ expiresAt }: Secret): boolean => expiresAt !== undefined && expiresAt <= Date.now();

type Row = Pick<Secret, "household" | "purpose"> & { credential: string | null; terms: string; expiry: number | null };

export const secretsIn = (sql: Sql) => ({
  keep(text: string, { household, credential, purpose, terms = {}, expiresAt }: Secret): void {
    sql("DELETE FROM secrets WHERE expires_at < ?").run(Date.now() - REMEMBERED_MS);
    const insert = "INSERT INTO secrets VALUES (?, ?, ?, ?, ?, ?, 0)";
    sql(insert).run(hashOf(text), household, credential, purpose, JSON.stringify(terms), expiresAt);
  },
  /** Also finds one that has expired or is spent. */
  find(text: string, ...purposes: Purpose[]): Secret | undefined {
    const select = "SELECT household, credential, purpose, terms, expires_at AS expiry FROM secrets WHERE hash = ?";
    const row = sql<Row>(select).get(hashOf(text));
    if (!row || !purposes.includes(row.purpose)) return undefined;
    const { credential, terms, expiry, ...plain } = row;
    return { ...plain, credential: credential ?? undefined, terms: JSON.parse(terms), expiresAt: expiry ?? undefined };
  },
  /** True for the caller, in whichever process, who spends it first, and for any within `graceMs` of that. */
  spend(text: string, graceMs = 0): boolean {
    // `spent` is the time of the first use. Older rows have 1, which is long ago.
    const update = `UPDATE secrets SET spent = iif(spent = 0, :now, spent)
      WHERE hash = :hash AND (spent = 0 OR abs(:now - spent) < :graceMs)`;
    return sql(update).run({ hash: hashOf(text), now: Date.now(), graceMs }).changes === 1;
  },
  remove: (text: string): void => void sql("DELETE FROM secrets WHERE hash = ?").run(hashOf(text)),
});
