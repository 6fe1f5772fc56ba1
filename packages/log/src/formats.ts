export const APPLICATION_ID = 0x504f5457;

const REFUSE = "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END";

// INSERT OR REPLACE deletes a row without firing a delete trigger, so it needs a guard of its own.
const TAKEN = {
  events: `EXISTS (SELECT 1 FROM events WHERE position = NEW.position) OR EXISTS
    (SELECT 1 FROM events WHERE stream = NEW.stream AND household = NEW.household AND revision = NEW.revision)`,
  receipts: "EXISTS (SELECT 1 FROM receipts WHERE household = NEW.household AND request_id = NEW.request_id)",
};

export const GUARDS = Object.entries(TAKEN).flatMap(([table, taken]) => [
  { name: `${table}_refuse_update`, sql: `BEFORE UPDATE ON ${table} ${REFUSE}` },
  { name: `${table}_refuse_replace`, sql: `BEFORE INSERT ON ${table} WHEN ${taken} ${REFUSE}` },
  {
    name: `${table}_refuse_delete`,
    sql: `BEFORE DELETE ON ${table} WHEN OLD.household NOT IN (SELECT household FROM erasing) ${REFUSE}`,
  },
]);

// AUTOINCREMENT keeps the positions of an erased household from being used again.
const TABLES = `
  CREATE TABLE events (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
    household TEXT NOT NULL,
    stream TEXT NOT NULL,
    revision INTEGER NOT NULL,
    type TEXT NOT NULL,
    version INTEGER NOT NULL,
    at INTEGER NOT NULL,
    request_id TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    data TEXT NOT NULL,
    UNIQUE (stream, household, revision)
  ) STRICT;
  CREATE TABLE receipts (
    household TEXT NOT NULL,
    request_id TEXT NOT NULL,
    operation TEXT NOT NULL,
    input_hash TEXT NOT NULL,
    at INTEGER NOT NULL,
    revisions TEXT NOT NULL,
    memo TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (household, request_id)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE erasing (household TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
`;

/**
 * The SQL that makes each format from the one before, the first from an empty file. One that was released is never
 * edited. Projections need none: they have versions of their own.
 */
export const MIGRATIONS: string[] = [
  `${TABLES} ${GUARDS.map(({ name, sql }) => `CREATE TRIGGER ${name} ${sql};`).join("\n")}
  PRAGMA application_id = ${APPLICATION_ID};`,
];

export const FORMAT = MIGRATIONS.length;
