import type { Database } from "./tables.ts";

// Anyone may register, so only this many clients that nobody has approved are kept.
const MOST_UNAPPROVED = 200;

export interface OAuthClient {
  id: string;
  name: string;
  redirectUris: string[];
  /** Null for a public client, which cannot keep a secret. */
  secretHash: string | null;
  /** These two are null for a client that registered itself. */
  household: string | null;
  credential: string | null;
}

export interface Clients {
  add(client: OAuthClient): void;
  find(id: string): OAuthClient | undefined;
  approve(id: string): void;
}

export function clientsIn(database: Database): Clients {
  const insert = database.prepare(
    `INSERT INTO oauth_clients
     VALUES (:id, :household, :credential, :name, :redirectUris, :secretHash, :credential IS NOT NULL)`,
  );
  const trim = database.prepare(
    `DELETE FROM oauth_clients WHERE id IN
       (SELECT id FROM oauth_clients WHERE NOT approved ORDER BY rowid DESC LIMIT -1 OFFSET ${MOST_UNAPPROVED})`,
  );
  const find = database.prepare<[string], Omit<OAuthClient, "redirectUris"> & { redirectUris: string }>(
    `SELECT id, name, redirect_uris AS redirectUris, secret_hash AS secretHash, household, credential
     FROM oauth_clients WHERE id = ?`,
  );
  const approve = database.prepare("UPDATE oauth_clients SET approved = 1 WHERE id = ?");
  return {
    add(client) {
      insert.run({ ...client, redirectUris: JSON.stringify(client.redirectUris) });
      trim.run();
    },
    find(id) {
      const row = find.get(id);
      return row && { ...row, redirectUris: JSON.parse(row.redirectUris) };
    },
    approve: (id) => void approve.run(id),
  };
}
