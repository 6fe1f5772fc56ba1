import { createHash } from "node:crypto";
import type { Database } from "./database.ts";
import type { StreamId } from "./stream.ts";

/** Files by their names. A name is never used again for other bytes. */
export type Attached = Record<string, Uint8Array>;

interface Listed {
  stream: string;
  name: string;
  sha256: string;
}

/** Bytes that belong to a stream but are no part of its history: no fold reads them, and those replaced are gone. */
export interface AttachmentTable {
  find(id: StreamId, name: string): Buffer | undefined;
  list(household: string): Listed[];
  insert(id: StreamId, name: string, bytes: Uint8Array): void;
  replace(id: StreamId, files: Attached): void;
  /** The streams of those whose bytes are no longer as they were stored. */
  damaged(most: number): string[];
}

export const sha256Of = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

export function attachmentTable(database: Database): AttachmentTable {
  database.exec(`CREATE TABLE IF NOT EXISTS attachments (
    household TEXT NOT NULL, stream TEXT NOT NULL, name TEXT NOT NULL, sha256 TEXT NOT NULL, bytes BLOB NOT NULL,
    UNIQUE (household, stream, name)
  ) STRICT`);
  database.function("sha256", sha256Of as (bytes: unknown) => string);
  const prepare = <Row>(sql: string) => database.prepare<unknown[], Row>(sql);
  const find = prepare<Buffer>("SELECT bytes FROM attachments WHERE household = ? AND stream = ? AND name = ?").pluck();
  const list = prepare<Listed>(
    "SELECT stream, name, sha256 FROM attachments WHERE household = ? ORDER BY stream, name",
  );
  const add = prepare("INSERT INTO attachments VALUES (?, ?, ?, ?, ?)");
  const clear = prepare("DELETE FROM attachments WHERE household = ? AND stream = ?");
  const damaged = prepare<string>("SELECT stream FROM attachments WHERE sha256 != sha256(bytes) LIMIT ?").pluck();
  const insert: AttachmentTable["insert"] = ({ household, stream }, name, bytes) =>
    void add.run(household, stream, name, sha256Of(bytes), bytes);
  return {
    find: ({ household, stream }, name) => find.get(household, stream, name),
    list: (household) => list.all(household),
    insert,
    replace(id, files) {
      clear.run(id.household, id.stream);
      for (const [name, bytes] of Object.entries(files)) insert(id, name, bytes);
    },
    damaged: (most) => damaged.all(most),
  };
}
