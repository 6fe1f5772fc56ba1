import { type AccessStore, isLoopback, ownNames } from "@potwatch/server/auth";
import { DEFAULT_PORT, type ServeOptions } from "./options.ts";

/** Where others reach a server that this machine reaches at `localUrl`. */
export function outerOrigin({ publicUrl, host, allowedHosts }: ServeOptions, localUrl: string): string {
  if (publicUrl || isLoopback(host)) return publicUrl ?? localUrl;
  const [name] = [...allowedHosts, ...ownNames(host)];
  const url = new URL(`http://${name}`);
  url.port ||= new URL(localUrl).port;
  return url.origin;
}

/** The same, for a command that runs beside the server. */
export function serversOrigin(store: AccessStore, publicUrl: string | undefined): string {
  return publicUrl ?? store.lastStart.get()?.origin ?? `http://127.0.0.1:${DEFAULT_PORT}`;
}
