import { HEARTBEAT_MS } from "../kit/heartbeat.ts";
import { setClock } from "./clock.ts";
import { isReachable, setReachable } from "./connection.ts";
import { content } from "./dom.ts";
import { refresh } from "./refresh.ts";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;

let source: EventSource | undefined;
let nextTry: number | undefined;
let retryMs = FIRST_RETRY_MS;

function disconnect(): void {
  source?.close();
  clearTimeout(nextTry);
}

function tryAgainIn(milliseconds: number, how: () => void): void {
  clearTimeout(nextTry);
  nextTry = window.setTimeout(how, milliseconds);
}

/** The refresh finds out whether the server is gone or only the stream, and stands in for a stream that is refused. */
function lost(): void {
  disconnect();
  tryAgainIn(retryMs, () => {
    refresh();
    connect();
  });
  retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
}

function hear({ type, data }: MessageEvent<string>): void {
  setClock(Number(data));
  retryMs = FIRST_RETRY_MS;
  tryAgainIn(HEARTBEAT_MS * 2.2, lost);
  // At the stove, time alone changes the page: steps fall due and the forecast slides.
  if (type === "changed" || "awake" in content().dataset || !isReachable()) refresh();
}

/** A stream begins with "changed", which is how a page catches up after sleep or a restart. */
function connect(): void {
  disconnect();
  // A browser allows six connections to one server, so a hidden tab keeps its own only if it may have to ring.
  if (document.hidden && !document.querySelector("[data-rings]")) return;
  source = new EventSource("/live");
  source.addEventListener("changed", hear);
  source.addEventListener("heartbeat", hear);
  source.addEventListener("error", lost);
  tryAgainIn(HEARTBEAT_MS, lost);
}

export function followKitchen(): void {
  if (!("live" in content().dataset)) return;
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", () => {
    setReachable(false);
    lost();
  });
  addEventListener("pagehide", disconnect);
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  connect();
}
