import type { AlarmMessage } from "@potwatch/service";
import type { LastingEvent } from "../../browser/worker/scope.ts";
import { register } from "./subscription.ts";

interface Events {
  push: LastingEvent & { data: { json(): AlarmMessage } | null };
  notificationclick: LastingEvent & { notification: Notification; action: string };
  pushsubscriptionchange: LastingEvent & Record<"oldSubscription" | "newSubscription", PushSubscription | null>;
}

interface Tab {
  url: string;
  focus(): Promise<unknown>;
}

/** The parts of a service worker's scope that are used here. */
interface Scope {
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
  registration: ServiceWorkerRegistration;
  clients: { matchAll(): Promise<Tab[]>; openWindow(address: string): Promise<unknown> };
}

const scope = self as unknown as Scope;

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
  return scope.registration.showNotification(alarm.title, options);
}

/** This device may know the server by another name than the one in the message. */
function here(address: string): URL {
  const { pathname, search } = new URL(address);
  return new URL(pathname + search, location.origin);
}

async function open(page: URL): Promise<unknown> {
  const tab = (await scope.clients.matchAll()).find(({ url }) => new URL(url).pathname === page.pathname);
  return tab ? tab.focus() : scope.clients.openWindow(page.href);
}

/** Whoever taps it has heard it, so either tap quiets it. */
function answer({ notification, action }: Events["notificationclick"]): Promise<unknown> {
  const { url, quietUrl }: AlarmMessage = notification.data;
  notification.close();
  return Promise.allSettled([fetch(here(quietUrl), { method: "POST" }), action === "quiet" || open(here(url))]);
}

async function renew({ oldSubscription, newSubscription }: Events["pushsubscriptionchange"]): Promise<void> {
  const { pushManager } = scope.registration;
  const subscription = newSubscription ?? (oldSubscription && (await pushManager.subscribe(oldSubscription.options)));
  if (subscription) await register(subscription);
}

export function showAlarms(): void {
  scope.addEventListener("push", (event) => event.data && event.waitUntil(show(event.data.json())));
  scope.addEventListener("notificationclick", (event) => event.waitUntil(answer(event)));
  scope.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));
}
