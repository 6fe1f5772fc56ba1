import { newId } from "@potwatch/service";
import type { Database } from "./tables.ts";

const MOST_NAME_CHARACTERS = 60;

/** An assistant is one consent given through OAuth. A client is an OAuth client that was registered beforehand. */
export type CredentialKind = "device" | "token" | "assistant" | "client";

export interface Credential {
  id: string;
  household: string;
  kind: CredentialKind;
  name: string;
  /** The OAuth client that an assistant connected through. */
  client: string | null;
  createdAt: number;
  usedAt: number | null;
}

export interface Credentials {
  add(credential: Pick<Credential, "household" | "kind" | "name"> & { client?: string }): Credential;
  find(id: string): Credential | undefined;
  /** Asks the database each time, so it knows at once what another process revoked. */
  isValid(id: string): boolean;
  /** Of every household, if none is named. */
  list(household?: string): Credential[];
  markUsed(id: string): void;
  /** Its secrets go with it, and so do the invitations that it made and the assistants connected through it. */
  revoke(id: string): void;
}

const COLUMNS = "id, household, kind, name, client, created_at AS createdAt, used_at AS usedAt";

/** A name is shown in pages and terminals, and may come from a stranger's OAuth client. */
export function tidyName(name: string): string {
  const words = name.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ").trim();
  return [...words].slice(0, MOST_NAME_CHARACTERS).join("");
}

export function credentialsIn(database: Database): Credentials {
  const insert = database.prepare(
    "INSERT INTO credentials VALUES (:id, :household, :kind, :name, :client, :createdAt, :usedAt)",
  );
  const find = database.prepare<[string], Credential>(`SELECT ${COLUMNS} FROM credentials WHERE id = ?`);
  // An assistant that never collected its tokens, or let them lapse, is not connected.
  const list = database.prepare<[string | undefined, number], Credential>(
    `SELECT ${COLUMNS} FROM credentials WHERE household = coalesce(?, household) AND (kind != 'assistant' OR EXISTS
       (SELECT 1 FROM secrets WHERE credential = id AND purpose = 'refresh' AND expires_at > ?))
     ORDER BY rowid`,
  );
  const markUsed = database.prepare("UPDATE credentials SET used_at = ? WHERE id = ?");
  const remove = database.prepare("DELETE FROM credentials WHERE id = ?");
  return {
    add({ household, kind, name, client = null }) {
      const id = newId(kind);
      const credential = { id, household, kind, name: tidyName(name), client, createdAt: Date.now(), usedAt: null };
      insert.run(credential);
      return credential;
    },
    find: (id) => find.get(id),
    isValid: (id) => find.get(id) !== undefined,
    list: (household) => list.all(household, Date.now()),
    markUsed: (id) => void markUsed.run(Date.now(), id),
    revoke: (id) => void remove.run(id),
  };
}
