import type { Database } from "@potwatch/log";
import { generateVAPIDKeys } from "web-push";
import { type Outbox, outboxIn } from "./outbox.ts";
import { type Raised, raisedIn } from "./raised.ts";
import { type Receivers, receiversIn } from "./receivers.ts";
import { TABLES } from "./tables.ts";

/** By these a push service knows this server. Every subscription is tied to them. */
export interface PushKeys {
  publicKey: string;
  privateKey: string;
}

/** Only the keys are cached, so every process on the database sees the same. */
export interface AlarmStore {
  receivers: Receivers;
  raised: Raised;
  outbox: Outbox;
  pushKeys: PushKeys;
  transaction<Result>(work: () => Result): Result;
}

export function openAlarmStore(database: Database, hasAccess: (credential: string) => boolean): AlarmStore {
  database.exec(TABLES);
  const { immediate } = database.transaction((work: () => unknown) => work());
  return {
    receivers: receiversIn(database, hasAccess),
    raised: raisedIn(database),
    outbox: outboxIn(database),
    pushKeys: pushKeysIn(database),
    transaction: immediate as AlarmStore["transaction"],
  };
}

function pushKeysIn(database: Database): PushKeys {
  const stored = database.prepare<[], PushKeys>(
    "SELECT public_key AS publicKey, private_key AS privateKey FROM push_keys",
  );
  // Of two servers that start together, the first one's keys stand.
  const insert = "INSERT INTO push_keys SELECT :publicKey, :privateKey WHERE NOT EXISTS (SELECT 1 FROM push_keys)";
  if (!stored.get()) database.prepare(insert).run(generateVAPIDKeys());
  return stored.get() as PushKeys;
}
