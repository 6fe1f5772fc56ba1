import { isReachable, setReachable, whenConnectionChanges } from "./connection.ts";
import { holdRefreshes, refresh } from "./refresh.ts";
import { recall, store } from "./storage.ts";

/** A tap that could not be sent when it was made. */
export interface Tap {
  requestId: string;
  formId: string;
  label: string;
  action: string;
  body: string;
  /** By the server's clock. */
  at: number;
  /** When the step that it started will end. */
  deadline?: number;
  /** For a tick, which shows on its own line: the state that it sets. It takes the place of an earlier one. */
  ticked?: boolean;
  /** Why the server would not apply it. */
  refused?: string;
}

const KEY = `potwatch-taps:${document.body.dataset.household}`;
const CHANGED = "potwatch:taps";
const TIMEOUT_MS = 10_000;
const RETRY_MS = 4000;
const MOST_TAPS = 300;

let sending: Promise<void> | undefined;
let retry: number | undefined;

export const taps = (): Tap[] => recall<Tap[]>(KEY, []);
export const waitingTaps = (): Tap[] => taps().filter((tap) => !tap.refused);
export const isTick = (tap: Tap): boolean => tap.ticked !== undefined;

function save(all: Tap[]): void {
  store(KEY, all);
  document.dispatchEvent(new Event(CHANGED));
}

export function whenTapsChange(listener: () => void): void {
  document.addEventListener(CHANGED, listener);
  addEventListener("storage", ({ key }) => key === KEY && listener());
}

/** Returns false if there is no room for it. */
export function enqueue(tap: Tap): boolean {
  if (!isTick(tap) && waitingTaps().some((each) => each.formId === tap.formId)) return true;
  const others = taps().filter((each) => (isTick(tap) ? each.formId !== tap.formId : each.requestId !== tap.requestId));
  if (others.length >= MOST_TAPS) return false;
  save([...others, tap]);
  if (isReachable()) void sendTaps();
  else retryLater();
  return true;
}

export function forget({ requestId }: Tap): void {
  save(taps().filter((each) => each.requestId !== requestId));
}

function retryLater(): void {
  clearTimeout(retry);
  retry = window.setTimeout(sendTaps, RETRY_MS);
}

/** Ends when the taps have arrived, or cannot for now. */
export async function sendTaps(): Promise<void> {
  if (waitingTaps().length > 0) sending ??= sendInOrder();
  await sending;
}

/** One at a time. Two tabs may both send a tap: its request ID makes it count once. */
async function sendInOrder(): Promise<void> {
  const release = holdRefreshes();
  try {
    for (let [tap] = waitingTaps(); tap; [tap] = waitingTaps()) {
      const { requestId } = tap;
      const refused = await send(tap);
      if (refused) save(taps().map((each) => (each.requestId === requestId ? { ...each, refused } : each)));
      else forget(tap);
    }
    setReachable(true);
    refresh();
  } catch {
    retryLater();
  } finally {
    sending = undefined;
    release();
  }
}

/** Returns the reason for a refusal, and throws if the tap should be sent again. */
async function send({ action, body, at }: Tap): Promise<string | undefined> {
  const fields = new URLSearchParams(body);
  fields.set("occurredAt", new Date(at).toISOString());
  const response = await fetch(action, { method: "POST", body: fields, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const answer: { reason?: string } = await response.json();
  return answer.reason;
}

export function startQueue(): void {
  whenConnectionChanges(() => isReachable() && sendTaps());
  addEventListener("online", sendTaps);
  void sendTaps();
}
