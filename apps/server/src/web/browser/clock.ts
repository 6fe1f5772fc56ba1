import { recall, store } from "./storage.ts";

const KEY = "potwatch-clock";

// Remembered, because a page opened offline says nothing of the present.
let aheadMs = recall(KEY, 0);

export const serverNow = (): number => Date.now() + aheadMs;

export function setClock(now: number): void {
  if (!Number.isFinite(now)) return;
  aheadMs = now - Date.now();
  store(KEY, aheadMs);
}
