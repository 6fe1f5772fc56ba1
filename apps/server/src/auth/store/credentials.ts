import { newId, type Sql } from "@potwatch/service";

const MOST_NAME_CHARACTERS = 60;

/** An assistant is one consent given through OAuth. A client is an OAuth client that was registered beforehand. */
export type CredentialKind = "device" | "token" | "calendar" | "assistant" | "client";

export interface Credential {
  id: string;
  household: string;
  kind: CredentialKind;
  name: string;
  /** The OAuth client that an assistant connected through. */
  client: string | null;
  /** The device that made, allowed or invited it, with the name that it had. The command line is none. */
  maker: string | null;
  makerName: string | null;
  createdAt: number;
  usedAt: number | null;
}

type NewCredential = Pick<Credential, "household" | "kind" | "name"> & { client?: string | null; maker?: string };

const SELECT = `SELECT id, household, kind, name, client, maker, maker_name AS makerName, created_at AS createdAt,
  used_at AS usedAt FROM credentials LEFT JOIN (SELECT credential AS id, maker, maker_name FROM credential_makers) USING (id)`;

/** A name is shown in pages and terminals, and may come from a stranger's OAuth client. */
export function tidyName(name: string): string {
  const words = name.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ").trim();
  return [...words].slice(0, MOST_NAME_CHARACTERS).join("");
}

export const credentialsIn = (sql: Sql) => ({
  add({ household, kind, name, client = null, maker }: NewCredential): Credential {
    const made = { id: newId(kind), household, kind, name: tidyName(name), client, createdAt: Date.now() };
    sql("INSERT INTO credentials VALUES (:id, :household, :kind, :name, :client, :createdAt, NULL)").run(made);
    sql("INSERT INTO credential_makers SELECT ?, household, id, name FROM credentials WHERE id = ?").run(
      made.id,
      maker,
    );
    return sql<Credential>(`${SELECT} WHERE id = ?`).get(made.id) as Credential;
  },
  find: (id: string): Credential | undefined => sql<Credential>(`${SELECT} WHERE id = ?`).get(id),
  /** Asks the database each time, so it knows at once what another process revoked. */
  isValid: (id: string): boolean => sql(`${SELECT} WHERE id = ?`).get(id) !== undefined,
  /** Of every household, if none is named. An assistant without a live refresh token is not connected. */
  list: (household?: string): Credential[] =>
    sql<Credential>(
      `${SELECT} WHERE household = coalesce(?, household) AND (kind != 'assistant' OR EXISTS
         (SELECT 1 FROM secrets WHERE credential = id AND purpose = 'refresh' AND expires_at > ?))
       ORDER BY credentials.rowid`,
    ).all(household, Date.now()),
  markUsed: (id: string): void => void sql("UPDATE credentials SET used_at = ? WHERE id = ?").run(Date.now(), id),
  /** Its secrets go with it, and so do the invitations that it made and the assistants connected through it. */
  revoke: (id: string): void => void sql("DELETE FROM credentials WHERE id = ?").run(id),
  /** For one that may be in other hands: what was made on it goes too. Devices stay, as the first invites all the rest. */
  revokeWithItsOwn(id: string): void {
    const made = "SELECT credential FROM credential_makers WHERE maker = :id";
    sql(`DELETE FROM credentials WHERE id = :id OR (kind != 'device' AND id IN (${made}))`).run({ id });
  },
});

/** Those of `all` that `revokeWithItsOwn` takes along. */
export const madeOn = (all: Credential[], id: string): Credential[] =>
  all.filter(({ kind, maker }) => maker === id && kind !== "device");
