import { refresh } from "./refresh.ts";

export function installWorker(): void {
  // The first page was fetched before there was a worker to keep it.
  navigator.serviceWorker?.addEventListener("controllerchange", refresh);
  // Where a worker is forbidden there is no offline copy, and nothing else is lost.
  navigator.serviceWorker?.register("/sw.js").catch(() => undefined);
}
