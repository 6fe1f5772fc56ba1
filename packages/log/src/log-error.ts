export type LogProblem =
  "unusable" | "newer" | "damaged" | "full" | "disk" | "read-only" | "locked" | "moved" | "unknown-event";

/** Something is wrong with the database, and the message says what. */
export class LogError extends Error {
  readonly problem: LogProblem;

  constructor(problem: LogProblem, message: string) {
    super(message);
    this.problem = problem;
  }
}

/** Another request wrote to a stream after this one read it. */
export class WriteConflict extends Error {}

const CAUSES: [code: string, problem: LogProblem, says: string][] = [
  ["SQLITE_NOTADB", "unusable", "is not an SQLite database. Point DATABASE_PATH at another file."],
  ["SQLITE_CANTOPEN", "unusable", "cannot be opened. Check that it is a file, in a folder that you may write to."],
  ["SQLITE_CORRUPT", "damaged", "is damaged. Restore a backup."],
  ["SQLITE_FULL", "full", "cannot grow, because the disk is full. Free some space and try again."],
  ["SQLITE_IOERR", "disk", "could not be read or written. Check that the disk is sound and has space."],
  ["SQLITE_READONLY", "read-only", "is read-only. Check its permissions and those of its folder."],
  ["SQLITE_BUSY", "locked", "is locked by another program. Try again when it has finished."],
];

/** Puts an SQLite failure into words that name the file and the cause. Other errors pass unchanged. */
export function explained(error: unknown, path: string): unknown {
  const code = error instanceof Error && "code" in error ? String(error.code) : "";
  const cause = CAUSES.find(([prefix]) => code.startsWith(prefix));
  return cause ? new LogError(cause[1], `${path} ${cause[2]}`) : error;
}

/** The fault of the database that an error stands for, if any. Its message names no path, so anyone may be told it. */
export function faultOf(error: unknown): LogError | undefined {
  const cause = explained(error, "The database");
  return cause instanceof LogError ? cause : undefined;
}
