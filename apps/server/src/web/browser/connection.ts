const CHANGED = "potwatch:connection";

// The service worker marks a page that it took from its cache.
let reachable = !("kept" in document.body.dataset);

export const isReachable = (): boolean => reachable;

export function setReachable(value: boolean): void {
  if (reachable === value) return;
  reachable = value;
  document.dispatchEvent(new Event(CHANGED));
}

export function whenConnectionChanges(listener: () => void): void {
  document.addEventListener(CHANGED, listener);
}
