import { showAlarms } from "../alarms/browser/notifications.ts";
import { REFRESH_HEADER } from "../browser/worker/headers.ts";
import { asset, dropOldAssets, keepAssets } from "../browser/worker/kept-assets.ts";
import { fetchAndKeep, openPage } from "../browser/worker/kept-pages.ts";
import { worker } from "../browser/worker/scope.ts";
import { SHARED_PATH } from "../recipes/browser/shared.ts";

worker.addEventListener("install", (event) => event.waitUntil(keepAssets().then(() => worker.skipWaiting())));

worker.addEventListener("activate", (event) => event.waitUntil(dropOldAssets().then(() => worker.clients.claim())));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const { pathname, search, searchParams } = new URL(request.url);
  // A shared recipe may be longer than a server takes in an address, so it moves behind the "#".
  const isShared = pathname === SHARED_PATH && searchParams.has("text");
  if (isShared) event.respondWith(Promise.resolve(Response.redirect(`${SHARED_PATH}#${search.slice(1)}`)));
  else if (request.mode === "navigate") event.respondWith(openPage(event));
  else if (request.headers.has(REFRESH_HEADER)) event.respondWith(fetchAndKeep(event));
  else if (pathname.startsWith("/assets/")) event.respondWith(asset(request));
});

showAlarms();
