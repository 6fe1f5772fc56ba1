/** Tells the server where to reach this device. The page and the service worker both may. */
export function register(subscription: PushSubscription): Promise<Response> {
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  const body = new URLSearchParams({ address: subscription.endpoint, publicKey: p256dh, secret: auth });
  return fetch("/alarms/push", { method: "POST", body });
}
