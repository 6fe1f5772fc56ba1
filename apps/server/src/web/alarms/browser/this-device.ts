import { parsed, whenDrawn, whenTapped } from "../../browser/dom.ts";
import { showFailure } from "../../browser/toast.ts";
import { register } from "./subscription.ts";

export type DeviceState = "insecure" | "uninstalled" | "unsupported" | "blocked" | "off" | "failing" | "on";

const NO_SERVICE = "The browser could not reach its push service. Try again when online, or use ntfy.";

const workerOf = (): Promise<ServiceWorkerRegistration> => navigator.serviceWorker.register("/sw.js");

/** It is on only if the browser and the server both hold the same subscription. */
async function findState(): Promise<[DeviceState, row?: HTMLElement]> {
  if (!isSecureContext) return ["insecure"];
  if (!("PushManager" in window && "Notification" in window && "serviceWorker" in navigator)) {
    // Only Safari on iOS has this, and it is true on the Home Screen.
    return [(navigator as { standalone?: boolean }).standalone === false ? "uninstalled" : "unsupported"];
  }
  if (Notification.permission === "denied") return ["blocked"];
  const key = (await (await workerOf()).pushManager.getSubscription())?.toJSON().keys?.p256dh;
  const rows = [...document.querySelectorAll<HTMLElement>("[data-public-key]")];
  const row = rows.find(({ dataset }) => dataset.publicKey === key);
  if (!row || Notification.permission !== "granted") return ["off"];
  return ["failing" in row.dataset ? "failing" : "on", row];
}

async function showState(): Promise<void> {
  const [state, row] = await findState().catch(() => ["unsupported"] as const);
  for (const part of document.querySelectorAll<HTMLElement>("[data-state]")) part.hidden = part.dataset.state !== state;
  row?.querySelector(".chip")?.removeAttribute("hidden");
}

async function turnOn(): Promise<void> {
  // First of all, because Safari asks only while the tap is fresh.
  if ((await Notification.requestPermission()) !== "granted") return showState();
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that the server does not hold has lapsed, or was made for another server's key.
  await (await pushManager.getSubscription())?.unsubscribe();
  const applicationServerKey = document.getElementById("this-device")?.dataset.pushKey;
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }).catch(() => null);
  if (!subscription) return showFailure(NO_SERVICE);
  const response = await register(subscription);
  if (response.ok) return location.reload();
  const page = parsed(await response.text());
  showFailure(page.querySelector("[data-failure]")?.textContent ?? "Alarms could not be turned on. Try again.");
}

export function describeThisDevice(): void {
  whenDrawn(() => void showState());
  // The cook may be back from the browser's settings.
  document.addEventListener("visibilitychange", () => void showState());
  whenTapped<HTMLButtonElement>("#turn-on", (button) => {
    button.disabled = true;
    void turnOn()
      .catch(() => showFailure("Potwatch cannot be reached. Try again when you are back online."))
      .finally(() => button.removeAttribute("disabled"));
  });
}
