import { existsSync } from "node:fs";
import {
  type AccessStore,
  byWayOfHttpsPage,
  invite,
  issueToken,
  madeOn,
  openAccessStore,
  registerClient,
} from "@potwatch/server/auth";
import { DEFAULT_HOUSEHOLD } from "@potwatch/service";
import { serversOrigin } from "../addresses.ts";
import { invitationText } from "../invitation.ts";
import type { DataOptions } from "../options.ts";
import { printable } from "../output.ts";
import { withDatabase } from "../with-database.ts";

/** Access can be given before the first start, so the commands that give it may make the database. */
type AccessOptions = DataOptions & { publicUrl?: string; mayMake?: boolean };

function printFromStore(options: AccessOptions, work: (store: AccessStore) => string): Promise<void> {
  return withDatabase({ mayMake: true, ...options }, ({ log }) => console.log(work(openAccessStore(log.database))));
}

export function printInvitation({ household = DEFAULT_HOUSEHOLD, ...options }: AccessOptions): Promise<void> {
  const isNew = !existsSync(options.databasePath);
  return printFromStore(options, (store) => {
    if (isNew && !options.json)
      console.error(`Made a new database at ${options.databasePath}. If the server has another, give --database-path.`);
    const [origin, start] = [serversOrigin(store, options.publicUrl), store.lastStart.get()];
    const direct = invite(store, origin, household);
    const invitation = start?.ownHttps && start.origin === origin ? byWayOfHttpsPage(direct) : direct;
    return options.json ? JSON.stringify(invitation) : invitationText(invitation);
  });
}

export function printToken(name: string, { household = DEFAULT_HOUSEHOLD, ...options }: AccessOptions): Promise<void> {
  return printFromStore(options, (store) => issueToken(store, household, name).secret);
}

export function printClient(
  name: string,
  options: AccessOptions & { redirectUri: string[]; withoutPkce?: boolean },
): Promise<void> {
  return printFromStore(options, (store) => {
    const { household = DEFAULT_HOUSEHOLD, redirectUri: redirectUris, withoutPkce } = options;
    const { id, secret } = registerClient(store, { name, redirectUris, household, withoutPkce });
    const origin = serversOrigin(store, options.publicUrl);
    const facts = {
      client_id: id,
      client_secret: secret,
      authorization_endpoint: `${origin}/oauth/authorize`,
      token_endpoint: `${origin}/oauth/token`,
    };
    return options.json
      ? JSON.stringify(facts)
      : columns(Object.entries(facts).map(([key, value]) => [key, `${value}`]));
  });
}

export function printAccess(options: AccessOptions): Promise<void> {
  return printFromStore({ ...options, mayMake: false }, (store) => {
    const all = store.credentials
      .list(options.household)
      .map(({ id, kind, household, name, makerName, createdAt, usedAt }) => {
        const [added, used] = [createdAt, usedAt].map((at) => at && new Date(at).toISOString());
        return { id, kind, household, name, createdAt: added, usedAt: used, madeOn: makerName };
      });
    if (options.json) return JSON.stringify(all);
    if (all.length === 0) return "No device, token or assistant has been given access.";
    const rows = all.map(({ id, household, name, usedAt, madeOn: maker }) => [
      id,
      household,
      name,
      `${usedAt ?? "never"}`.slice(0, 10),
      maker ?? "",
    ]);
    return columns([["ID", "HOUSEHOLD", "NAME", "LAST USED", "MADE ON"], ...rows]);
  });
}

export function revoke(id: string, options: DataOptions): Promise<void> {
  return printFromStore({ ...options, mayMake: false }, ({ credentials }) => {
    const credential = credentials.find(id);
    // What was typed is not repeated, as it may be the token itself.
    if (!credential) throw new Error('Nothing has that id. "potwatch access" lists the ids.');
    const made = madeOn(credentials.list(), id);
    credentials.revokeWithItsOwn(id);
    return [credential, ...made].map(({ name }) => `${name} is revoked.`).join("\n");
  });
}

function columns(rows: string[][]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_cell, column) => width(column)) ?? [];
  const line = (row: string[]): string => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ");
  return rows.map((row) => printable(line(row).trimEnd())).join("\n");
}
