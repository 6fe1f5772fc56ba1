import { existsSync, statSync } from "node:fs";
import { openDatabase } from "./database.ts";
import { explained, faultOf, LogError } from "./log-error.ts";
import { rebuild } from "./rebuild.ts";
import { openStore, type Schema, type Store } from "./store.ts";
import { type Verdict, verify } from "./verify.ts";
import { writeWhole } from "./whole-file.ts";

/** Copies one snapshot, which holds up no writer. The verdict is that of the copy as it was taken. */
export function backUp(store: Store, schema: Schema, file: string): Verdict {
  // SQLite would apply an old journal to the new copy, and spoil it.
  if (existsSync(`${file}-wal`) && statSync(`${file}-wal`).size > 0) {
    throw new Error(`${file} is a database that is in use, or was not closed. Choose another name.`);
  }
  return writeWhole(file, (partial) => {
    try {
      store.database.prepare("VACUUM INTO ?").run(partial);
      return checked(partial, schema);
    } catch (error) {
      throw faultOf(error)?.problem === "damaged" ? error : explained(error, file);
    }
  });
}

function checked(copy: string, schema: Schema): Verdict {
  const database = openDatabase(copy, { mustExist: true });
  try {
    const store = openStore(database, schema);
    const verdict = verify(store);
    const [damage] = verdict.damage;
    if (damage) throw new LogError("damaged", `No backup was made, because the log is damaged. ${damage}`);
    if (verdict.differences.length + store.outdated.length === 0) return verdict;
    Array.from(rebuild(store, store.tables));
    // A check stops after so many faults, so the first may not have reached the end of the log.
    const again = verify(store);
    const [fault] = [...again.damage, ...again.differences];
    if (fault) throw new LogError("damaged", `No backup was made, because the copy does not verify. ${fault}`);
    return { ...again, differences: verdict.differences };
  } finally {
    database.close();
  }
}
