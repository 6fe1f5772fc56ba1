import { showAlarms } from "../alarms/browser/notifications.ts";
import { REFRESH_HEADER } from "../browser/worker/headers.ts";
import { asset, dropOldAssets, keepAssets } from "../browser/worker/kept-assets.ts";
import { fetchAndKeep, openPage } from "../browser/worker/kept-pages.ts";
import { worker } from "../browser/worker/scope.ts";

worker.addEventListener("install", (event) => event.waitUntil(keepAssets().then(() => worker.skipWaiting())));

worker.addEventListener("activate", (event) => event.waitUntil(dropOldAssets().then(() => worker.clients.claim())));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(openPage(event));
  else if (request.headers.has(REFRESH_HEADER)) event.respondWith(fetchAndKeep(event));
  else if (new URL(request.url).pathname.startsWith("/assets/")) event.respondWith(asset(request));
});

showAlarms();
