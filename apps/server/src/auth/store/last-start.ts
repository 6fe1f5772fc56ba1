import type { Database } from "./tables.ts";

/** How the server was last started, so that other commands make the right links without being told its settings. */
export interface Start {
  origin: string;
  signIn: boolean;
}

export interface LastStart {
  get(): Start | undefined;
  set(start: Start): void;
}

export function lastStartIn(database: Database): LastStart {
  function get(): Start | undefined {
    const row = database.prepare<[], { origin: string; sign_in: number }>("SELECT * FROM last_start").get();
    return row && { origin: row.origin, signIn: row.sign_in === 1 };
  }
  return {
    get,
    set({ origin, signIn }) {
      const last = get();
      if (last?.origin === origin && last.signIn === signIn) return;
      database.prepare("REPLACE INTO last_start (rowid, origin, sign_in) VALUES (1, ?, ?)").run(origin, Number(signIn));
    },
  };
}
