import type { Database } from "./database.ts";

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
}

type Row = Omit<Receipt, "revisions" | "memo"> & { revisions: string; memo: string };

export function receiptTable(database: Database): ReceiptTable {
  const insert = database.prepare("INSERT INTO receipts VALUES (?, ?, ?, ?, ?, ?, ?)");
  const find = database.prepare<[string, string], Row>(
    `SELECT household, request_id AS requestId, operation, input_hash AS inputHash, at, revisions, memo
     FROM receipts WHERE household = ? AND request_id = ?`,
  );
  return {
    insert({ household, requestId, operation, inputHash, at, revisions, memo }) {
      insert.run(
        household,
        requestId,
        operation,
        inputHash,
        at,
        JSON.stringify(revisions),
        JSON.stringify(memo ?? null),
      );
    },
    find(household, requestId) {
      const row = find.get(household, requestId);
      return row && { ...row, revisions: JSON.parse(row.revisions), memo: JSON.parse(row.memo) ?? undefined };
    },
  };
}
