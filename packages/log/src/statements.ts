import type { Statement } from "better-sqlite3";
import type { Database } from "./database.ts";

export type Sql = <Row = unknown>(text: string) => Statement<unknown[], Row>;

/** Each statement is prepared at its first use and kept, so it can be written where it is run. */
export function statementsIn(database: Database): Sql {
  const prepared = new Map<string, Statement>();
  return <Row>(text: string) => {
    if (!prepared.has(text)) prepared.set(text, database.prepare(text));
    return prepared.get(text) as Statement<unknown[], Row>;
  };
}
