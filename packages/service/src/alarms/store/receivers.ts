import { Refusal } from "@potwatch/events";
import type { Database } from "@potwatch/log";
import { newId } from "../../kernel/context.ts";

const MOST_RECEIVERS = 30;

/** Somewhere that a household's alarms are sent. */
export interface Receiver {
  id: string;
  household: string;
  /** Whoever added it, if they were signed in. It lasts no longer than their access. */
  credential: string | null;
  kind: "push" | "ntfy" | "webhook";
  name: string;
  address: string;
  /** A bearer token, or a push subscription's `auth`. */
  secret: string | null;
  /** A push subscription's `p256dh`. */
  publicKey: string | null;
  triedAt: number | null;
  /** Why the last try failed, if it did. */
  failure: string | null;
}

export type NewReceiver = Omit<Receiver, "id" | "triedAt" | "failure">;

export interface Receivers {
  /** An address that the household has already is replaced, so that nothing rings twice. */
  add(receiver: NewReceiver): Receiver;
  find(id: string): Receiver | undefined;
  of(household: string): Receiver[];
  remove(id: string): void;
  noteTry(id: string, at: number, failure: string | null): void;
}

const COLUMNS = `id, household, credential, kind, name, address, secret, public_key AS publicKey,
  tried_at AS triedAt, failure`;

export function receiversIn(database: Database, hasAccess: (credential: string) => boolean): Receivers {
  const put = database.prepare<[NewReceiver & { id: string }], Receiver>(
    `INSERT INTO alarm_receivers VALUES (:id, :household, :credential, :kind, :name, :address, :secret, :publicKey, NULL, NULL)
     ON CONFLICT (household, address) DO UPDATE SET credential = :credential, kind = :kind, name = :name,
       secret = :secret, public_key = :publicKey, tried_at = NULL, failure = NULL
     RETURNING ${COLUMNS}`,
  );
  const select = (column: string) =>
    database.prepare<[string], Receiver>(`SELECT ${COLUMNS} FROM alarm_receivers WHERE ${column} = ? ORDER BY rowid`);
  const byId = select("id");
  const byHousehold = select("household");
  const remove = database.prepare("DELETE FROM alarm_receivers WHERE id = ?");
  const noteTry = database.prepare("UPDATE alarm_receivers SET tried_at = ?, failure = ? WHERE id = ?");

  /** Asked at every use, because another process may have revoked the credential. */
  function unlessRevoked(receivers: Receiver[]): Receiver[] {
    const revoked = receivers.filter(({ credential }) => credential !== null && !hasAccess(credential));
    for (const { id } of revoked) remove.run(id);
    return receivers.filter((receiver) => !revoked.includes(receiver));
  }
  const of = (household: string): Receiver[] => unlessRevoked(byHousehold.all(household));

  return {
    of,
    add(receiver) {
      if (of(receiver.household).filter(({ address }) => address !== receiver.address).length >= MOST_RECEIVERS) {
        throw new Refusal("INVALID_INPUT", `Alarms go to ${MOST_RECEIVERS} places at most. Remove one first.`);
      }
      return put.get({ id: newId("receiver"), ...receiver }) as Receiver;
    },
    find: (id) => unlessRevoked(byId.all(id))[0],
    remove: (id) => void remove.run(id),
    noteTry: (id, at, failure) => void noteTry.run(at, failure, id),
  };
}
