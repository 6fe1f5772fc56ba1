import type { Service } from "@potwatch/service";
import { type AccessSettings, isLoopback } from "./hosts.ts";
import { type Limits, limitsFor } from "./limits.ts";
import { type AccessStore, openAccessStore } from "./store/index.ts";

export interface Access extends AccessStore, AccessSettings {
  signIn: boolean;
  limits: Limits;
}

/** Each of these settings means that requests may come from afar, even when a proxy brings them in on loopback. */
export function needsSignIn({ host = "localhost", allowedHosts, publicUrl }: AccessSettings): boolean {
  return !isLoopback(host) || allowedHosts.length > 0 || publicUrl !== undefined;
}

/** With sign-in on, the service signs the addresses of its pictures from here on. */
export function openAccess(service: Service, settings: AccessSettings): Access {
  const store = openAccessStore(service.log.database);
  const signIn = needsSignIn(settings);
  if (signIn) service.settings.signPath = store.signatures.sign;
  return { ...settings, ...store, signIn, limits: limitsFor(signIn, settings.rateLimit) };
}
