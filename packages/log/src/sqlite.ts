import { createRequire } from "node:module";
import type BetterSqlite from "better-sqlite3";

// No one version runs on every Node that is supported. Version 13 crashes on Node 20, and version 12, once compiled
// for Node 24.19 or later, aborts the process when a statement is garbage-collected.
const version = Number.parseInt(process.versions.node, 10) >= 22 ? "better-sqlite3-13" : "better-sqlite3";

export const Sqlite: typeof BetterSqlite = createRequire(import.meta.url)(version);
