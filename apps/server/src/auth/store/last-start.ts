import type { Sql } from "@potwatch/service";

/** How the server was last started, so that other commands make the right links without being told its settings. */
export interface Start {
  origin: string;
  signIn: boolean;
}

export const lastStartIn = (sql: Sql) => ({
  get(): Start | undefined {
    const row = sql<{ origin: string; sign_in: number }>("SELECT * FROM last_start").get();
    return row && { origin: row.origin, signIn: row.sign_in === 1 };
  },
  set({ origin, signIn }: Start): void {
    if (sql("SELECT 1 FROM last_start WHERE origin = ? AND sign_in = ?").get(origin, Number(signIn))) return;
    sql("REPLACE INTO last_start (rowid, origin, sign_in) VALUES (1, ?, ?)").run(origin, Number(signIn));
  },
});
