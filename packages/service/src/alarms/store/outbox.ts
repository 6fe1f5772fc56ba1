import type { Database } from "@potwatch/log";

/** One ring of one alarm, on its way to one receiver. It is kept until the receiver has taken it. */
export interface Delivery {
  alarm: string;
  receiver: string;
  ring: number;
  tries: number;
}

export interface Outbox {
  /** Does nothing while an earlier ring still waits for that receiver, so that its back-off holds. */
  add(alarm: string, receiver: string, ring: number, now: number): void;
  /** The longest waiting first, leaving out those for `busy` receivers. */
  due(now: number, busy: string[], limit: number): Delivery[];
  postpone(delivery: Delivery, nextTryAt: number): void;
  remove(delivery: Delivery): void;
}

export function outboxIn(database: Database): Outbox {
  const insert = database.prepare("INSERT INTO alarm_deliveries VALUES (?, ?, ?, 0, ?) ON CONFLICT DO NOTHING");
  const due = database.prepare<[number, string, number], Delivery>(
    `SELECT alarm, receiver, ring, tries FROM alarm_deliveries
     WHERE next_try_at <= ? AND receiver NOT IN (SELECT value FROM json_each(?)) ORDER BY next_try_at LIMIT ?`,
  );
  const which = "WHERE alarm = :alarm AND receiver = :receiver AND ring = :ring";
  const postpone = database.prepare(`UPDATE alarm_deliveries SET tries = :tries, next_try_at = :nextTryAt ${which}`);
  const remove = database.prepare(`DELETE FROM alarm_deliveries ${which}`);
  return {
    add: (alarm, receiver, ring, now) => void insert.run(alarm, receiver, ring, now),
    due: (now, busy, limit) => due.all(now, JSON.stringify(busy), limit),
    postpone: (delivery, nextTryAt) => void postpone.run({ ...delivery, nextTryAt }),
    remove: (delivery) => void remove.run(delivery),
  };
}
