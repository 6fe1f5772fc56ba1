import type { AlarmMessage } from "@potwatch/service";
import { type WorkerEvents, worker } from "../../browser/worker/scope.ts";
import { register } from "./subscription.ts";

function show(alarm: AlarmMessage): Promise<void> {
  const options = {
    body: alarm.text,
    data: alarm,
    icon: "/assets/icon-192.png",
    timestamp: Date.parse(alarm.dueAt),
    // A repeat takes the place of the ring before it, and sounds again.
    tag: alarm.id,
    renotify: true,
    requireInteraction: true,
    vibrate: [400, 150, 400, 150, 800],
    actions: [{ action: "quiet", title: "Quiet" }],
  };
  return worker.registration.showNotification(alarm.title, options);
}

/** This device may know the server by another name than the one in the message. */
function here(address: string): URL {
  const { pathname, search } = new URL(address);
  return new URL(pathname + search, location.origin);
}

async function open(page: URL): Promise<unknown> {
  const tab = (await worker.clients.matchAll()).find(({ url }) => new URL(url).pathname === page.pathname);
  return tab ? tab.focus() : worker.clients.openWindow(page.href);
}

/** Whoever taps it has heard it, so either tap quiets it. */
function answer({ notification, action }: WorkerEvents["notificationclick"]): Promise<unknown> {
  const { url, quietUrl }: AlarmMessage = notification.data;
  notification.close();
  return Promise.allSettled([fetch(here(quietUrl), { method: "POST" }), action === "quiet" || open(here(url))]);
}

async function renew({ oldSubscription, newSubscription }: WorkerEvents["pushsubscriptionchange"]): Promise<void> {
  const { pushManager } = worker.registration;
  const subscription = newSubscription ?? (oldSubscription && (await pushManager.subscribe(oldSubscription.options)));
  if (subscription) await register(subscription);
}

export function showAlarms(): void {
  worker.addEventListener("push", (event) => event.data && event.waitUntil(show(event.data.json() as AlarmMessage)));
  worker.addEventListener("notificationclick", (event) => event.waitUntil(answer(event)));
  worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));
}
