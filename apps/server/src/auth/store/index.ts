import { type Service, statementsIn } from "@potwatch/service";
import { clientsIn } from "./clients.ts";
import { credentialsIn } from "./credentials.ts";
import { lastStartIn } from "./last-start.ts";
import { secretsIn } from "./secrets.ts";
import { signaturesIn } from "./signatures.ts";
import { TABLES } from "./tables.ts";

/** Who may come in. Nothing is cached, so every process on the database sees the same. */
export interface AccessStore {
  credentials: ReturnType<typeof credentialsIn>;
  secrets: ReturnType<typeof secretsIn>;
  clients: ReturnType<typeof clientsIn>;
  signatures: ReturnType<typeof signaturesIn>;
  lastStart: ReturnType<typeof lastStartIn>;
  transaction<Result>(work: () => Result): Result;
}

export function openAccessStore(database: Service["log"]["database"]): AccessStore {
  database.exec(TABLES);
  const sql = statementsIn(database);
  return {
    credentials: credentialsIn(sql),
    secrets: secretsIn(sql),
    clients: clientsIn(sql),
    signatures: signaturesIn(sql),
    lastStart: lastStartIn(sql),
    transaction: (work) => database.transaction(work).immediate(),
  };
}
