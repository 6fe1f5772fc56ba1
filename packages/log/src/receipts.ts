import { crc32 } from "node:zlib";
import type { Database } from "./database.ts";
import { LogError } from "./log-error.ts";

/** The proof that a request was accepted, and all that is needed to answer it again. */
export interface Receipt {
  household: string;
  requestId: string;
  operation: string;
  inputHash: string;
  at: number;
  /** The revision reached by each stream that the request read or wrote. */
  revisions: Record<string, number>;
  /** What the answer needs that the streams do not say, such as which of them the request chose. */
  memo: unknown;
}

export interface ReceiptTable {
  insert(receipt: Receipt): void;
  find(household: string, requestId: string): Receipt | undefined;
  /** The household's request IDs, oldest first. */
  requestsOf(household: string): string[];
  /** The request IDs of receipts that no longer match their checksums, or whose memos do not fit. */
  damaged(most: number): string[];
}

type Fields = [string, string, string, string, number, string, string];
type Row = [...Fields, checksum: number];

const checksumOf = (fields: Fields | Row): number => crc32(fields.slice(0, 7).join("\n"));
const memoIn = (row: Row): unknown => JSON.parse(row[6]) ?? undefined;

export type FitsMemo = (operation: string, memo: unknown) => boolean;

export function receiptTable(database: Database, fitsMemo: FitsMemo): ReceiptTable {
  const isWhole = (row: Row): boolean => row[7] === checksumOf(row) && fitsMemo(row[2], memoIn(row));
  const insert = database.prepare("INSERT INTO receipts VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
  const find = database.prepare<[string, string], Row>("SELECT * FROM receipts WHERE household = ? AND request_id = ?");
  const requests = database.prepare<[string], string>(
    "SELECT request_id FROM receipts WHERE household = ? ORDER BY at, request_id",
  );
  find.raw();
  requests.pluck();

  return {
    insert({ household, requestId, operation, inputHash, at, revisions, memo }) {
      const json = [JSON.stringify(revisions), JSON.stringify(memo ?? null)] as const;
      const fields: Fields = [household, requestId, operation, inputHash, at, ...json];
      insert.run(...fields, checksumOf(fields));
    },
    find(household, requestId) {
      const row = find.get(household, requestId);
      if (!row) return undefined;
      if (!isWhole(row)) throw new LogError("damaged", "A request's receipt is damaged. Restore a backup.");
      const [, , operation, inputHash, at, revisions] = row;
      return { household, requestId, operation, inputHash, at, revisions: JSON.parse(revisions), memo: memoIn(row) };
    },
    requestsOf: (household) => requests.all(household),
    damaged(most) {
      const found: string[] = [];
      for (const row of database.prepare<[], Row>("SELECT * FROM receipts").raw().iterate()) {
        if (!isWhole(row) && found.push(row[1]) === most) break;
      }
      return found;
    },
  };
}
