import { type Clients, clientsIn } from "./clients.ts";
import { type Credentials, credentialsIn } from "./credentials.ts";
import { type LastStart, lastStartIn } from "./last-start.ts";
import { type Secrets, secretsIn } from "./secrets.ts";
import { type Signatures, signaturesIn } from "./signatures.ts";
import { type Database, TABLES } from "./tables.ts";

/** Who may come in. Nothing is cached, so every process on the database sees the same. */
export interface AccessStore {
  credentials: Credentials;
  secrets: Secrets;
  clients: Clients;
  signatures: Signatures;
  lastStart: LastStart;
  transaction<Result>(work: () => Result): Result;
}

export function openAccessStore(database: Database): AccessStore {
  database.exec(TABLES);
  return {
    credentials: credentialsIn(database),
    secrets: secretsIn(database),
    clients: clientsIn(database),
    signatures: signaturesIn(database),
    lastStart: lastStartIn(database),
    transaction: (work) => database.transaction(work).immediate(),
  };
}
