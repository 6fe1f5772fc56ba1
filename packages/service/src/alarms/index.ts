import { refusal } from "../catalogue/refusals.ts";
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

export type Alarms = ReturnType<typeof openAlarms>;
export type HouseholdAlarms = ReturnType<Alarms["of"]>;

/** `hasAccess` says whether a credential still stands: what a revoked one added is sent nothing more. */
export function openAlarms(service: Service, hasAccess: (credential: string) => boolean) {
  const { log, clock, settings } = service;
  const store = openAlarmStore(log.database, hasAccess);
  const { receivers, raised } = store;
  const post = poster(store.pushKeys, settings);
  const send: Send = (receiver, alarm, ring) => post(receiver, messageOf(alarm, ring, clock(), settings.baseUrl));

  /** One household's alarms. Nothing reached through it belongs to another. */
  function of(household: string) {
    const own = (id: string): Receiver | undefined => receivers.of(household).find((each) => each.id === id);
    return {
      receivers: (): Receiver[] => receivers.of(household),
      add: async (given: GivenReceiver): Promise<Receiver> =>
        receivers.add(await checkReceiver(household, given, settings)),
      remove(id: string): void {
        if (own(id)) receivers.remove(id);
      },
      /** Sends at once, and returns why it failed, if it did. */
      async sendTest(id: string): Promise<string | null> {
        const receiver = own(id);
        if (!receiver) throw refusal({ why: "noSuchReceiver" });
        const outcome = await send(receiver, { ...TEST, id: newId("alarm"), household, dueAt: clock() }, 1);
        noteOutcome(store, id, outcome, clock());
        return outcome.failure;
      },
      /** Those that nobody has quieted or seen to, the latest first. */
      ringing: (): Alarm[] => raised.shown(household, clock()),
      /** When to ask again. It may be just past, while that alarm is being raised. */
      nextDueAt(): number | undefined {
        const since = clock() - RAISED_WITHIN_MS;
        const coming = momentsOf(log, household, since).flatMap(({ dueAt }) => (dueAt > since ? [dueAt] : []));
        return coming.sort((a, b) => a - b)[0];
      },
      /** On every device. It writes no event, so it confirms nothing. */
      quiet(ids: string[]): void {
        store.transaction(() => {
          for (const id of ids) if (raised.find(id)?.household === household) raised.quiet(id, clock());
        });
      },
    };
  }

  return {
    /** What a browser subscribes with. */
    pushKey: store.pushKeys.publicKey,
    of,
    /** Nothing is raised or sent unless some process on the database watches. Any number may. */
    watch: (onError: (error: unknown) => void): Watch => watch(service, store, send, onError),
  };
}
