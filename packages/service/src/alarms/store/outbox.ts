import type { Sql } from "@potwatch/log";

/** One ring of one alarm, on its way to one receiver. It is kept until the receiver has taken it. */
export interface Delivery {
  alarm: string;
  receiver: string;
  ring: number;
  tries: number;
}

const WHICH = "WHERE alarm = :alarm AND receiver = :receiver AND ring = :ring";

export const outboxIn = (sql: Sql) => ({
  /** Does nothing while an earlier ring still waits for that receiver, so that its back-off holds. */
  add(alarm: string, receiver: string, ring: number, now: number): void {
    sql("INSERT INTO alarm_deliveries VALUES (?, ?, ?, 0, ?) ON CONFLICT DO NOTHING").run(alarm, receiver, ring, now);
  },
  /** The longest waiting first, leaving out those for `busy` receivers. */
  due: (now: number, busy: string[], limit: number): Delivery[] =>
    sql<Delivery>(
      `SELECT alarm, receiver, ring, tries FROM alarm_deliveries
       WHERE next_try_at <= ? AND receiver NOT IN (SELECT value FROM json_each(?)) ORDER BY next_try_at LIMIT ?`,
    ).all(now, JSON.stringify(busy), limit),
  postpone(delivery: Delivery, until: number): void {
    sql(`UPDATE alarm_deliveries SET tries = :tries, next_try_at = :until ${WHICH}`).run({ ...delivery, until });
  },
  remove: (delivery: Delivery): void => void sql(`DELETE FROM alarm_deliveries ${WHICH}`).run(delivery),
});
