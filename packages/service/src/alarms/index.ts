import { Refusal } from "@potwatch/events";
import { newId } from "../kernel/context.ts";
import type { Service } from "../service.ts";
import { checkReceiver, type GivenReceiver } from "./check-receiver.ts";
import { messageOf } from "./message.ts";
import { momentsOf } from "./moments.ts";
import { noteOutcome, type Send } from "./send/courier.ts";
import { poster } from "./send/post.ts";
import { openAlarmStore } from "./store/index.ts";
import type { Alarm } from "./store/raised.ts";
import type { Receiver } from "./store/receivers.ts";
import { type Watch, watch } from "./watch.ts";

export type { AlarmMessage } from "./message.ts";
export { MOST_RINGS } from "./ringing.ts";
export type { Alarm, Receiver, Watch };

const RAISED_WITHIN_MS = 1000;
const TEST = { kind: "test", title: "A test from Potwatch", text: "Alarms will arrive like this.", path: "/alarms" };

/** One household's alarms. Nothing reached through it belongs to another. */
export interface HouseholdAlarms {
  receivers(): Receiver[];
  add(receiver: GivenReceiver): Promise<Receiver>;
  remove(receiver: string): void;
  /** Sends at once, and returns why it failed, if it did. */
  sendTest(receiver: string): Promise<string | null>;
  /** Those that nobody has quieted or seen to, the latest first. */
  ringing(): Alarm[];
  /** When to ask again. It may be just past, while that alarm is being raised. */
  nextDueAt(): number | undefined;
  /** On every device. It writes no event, so it confirms nothing. */
  quiet(alarms: string[]): void;
}

export interface Alarms {
  /** What a browser subscribes with. */
  pushKey: string;
  of(household: string): HouseholdAlarms;
  /** Nothing is raised or sent unless some process on the database watches. Any number may. */
  watch(onError: (error: unknown) => void): Watch;
}

/** `hasAccess` says whether a credential still stands: what a revoked one added is sent nothing more. */
export function openAlarms(service: Service, hasAccess: (credential: string) => boolean): Alarms {
  const { log, clock, settings } = service;
  const store = openAlarmStore(log.database, hasAccess);
  const { receivers, raised } = store;
  const post = poster(store.pushKeys, settings);
  const send: Send = (receiver, alarm, ring) => post(receiver, messageOf(alarm, ring, clock(), settings.baseUrl));

  function of(household: string): HouseholdAlarms {
    const own = (id: string): Receiver | undefined => receivers.of(household).find((each) => each.id === id);
    return {
      receivers: () => receivers.of(household),
      add: async (given) => receivers.add(await checkReceiver(household, given, settings)),
      remove(id) {
        if (own(id)) receivers.remove(id);
      },
      async sendTest(id) {
        const receiver = own(id);
        if (!receiver) throw new Refusal("NOT_FOUND", "Alarms are no longer sent there. Add it again.");
        const outcome = await send(receiver, { ...TEST, id: newId("alarm"), household, dueAt: clock() }, 1);
        noteOutcome(store, id, outcome, clock());
        return outcome.failure;
      },
      ringing: () => raised.shown(household, clock()),
      nextDueAt() {
        const since = clock() - RAISED_WITHIN_MS;
        const coming = momentsOf(log, household).flatMap(({ dueAt }) => (dueAt > since ? [dueAt] : []));
        return coming.sort((a, b) => a - b)[0];
      },
      quiet(ids) {
        store.transaction(() => {
          for (const id of ids) if (raised.find(id)?.household === household) raised.quiet(id, clock());
        });
      },
    };
  }

  return { pushKey: store.pushKeys.publicKey, of, watch: (onError) => watch(service, store, send, onError) };
}
