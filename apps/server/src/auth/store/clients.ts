import type { Sql } from "@potwatch/service";

// Anyone may register, so only this many clients that nobody has approved are kept.
const MOST_UNAPPROVED = 200;

export interface OAuthClient {
  id: string;
  name: string;
  redirectUris: string[];
  /** Null for a public client, which cannot keep a secret. */
  secretHash: string | null;
  /** Only the owner can waive it, for a client with a secret. */
  needsPkce: boolean;
  /** These two are null for a client that registered itself. */
  household: string | null;
  credential: string | null;
}

type Row = Omit<OAuthClient, "redirectUris" | "needsPkce"> & { redirectUris: string; needsPkce: number };

export const clientsIn = (sql: Sql) => ({
  add(client: OAuthClient): void {
    sql(
      `INSERT INTO oauth_clients
       VALUES (:id, :household, :credential, :name, :redirectUris, :secretHash, :needsPkce, :credential IS NOT NULL)`,
    ).run({ ...client, redirectUris: JSON.stringify(client.redirectUris), needsPkce: Number(client.needsPkce) });
    sql(
      `DELETE FROM oauth_clients WHERE id IN
         (SELECT id FROM oauth_clients WHERE NOT approved ORDER BY rowid DESC LIMIT -1 OFFSET ${MOST_UNAPPROVED})`,
    ).run();
  },
  find(id: string): OAuthClient | undefined {
    const row = sql<Row>(
      `SELECT id, name, redirect_uris AS redirectUris, secret_hash AS secretHash, needs_pkce AS needsPkce,
         household, credential FROM oauth_clients WHERE id = ?`,
    ).get(id);
    return row && { ...row, redirectUris: JSON.parse(row.redirectUris), needsPkce: row.needsPkce === 1 };
  },
  approve: (id: string): void => void sql("UPDATE oauth_clients SET approved = 1 WHERE id = ?").run(id),
});
