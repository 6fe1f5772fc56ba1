import { isIPv4 } from "node:net";
import { Refusal } from "@potwatch/service";
import type { MiddlewareHandler } from "hono";

export function isLoopback(hostname: string): boolean {
  return ["localhost", "::1", "[::1]"].includes(hostname) || (isIPv4(hostname) && hostname.startsWith("127."));
}

function parse(url: string): URL | undefined {
  return URL.canParse(url) ? new URL(url) : undefined;
}

/**
 * Checking Host stops DNS rebinding. Checking Origin stops another site's page from posting here, also a page that is
 * served from another port of this machine.
 */
export function knownHostsOnly(allowedHosts: string[]): MiddlewareHandler {
  const listed = (url: URL): boolean => allowedHosts.includes(url.hostname) || allowedHosts.includes(url.host);
  return async (c, next) => {
    const host = parse(`http://${c.req.header("host") ?? new URL(c.req.url).host}`);
    if (!host || !(isLoopback(host.hostname) || listed(host))) {
      throw new Refusal("FORBIDDEN", "This server does not answer to that host name. Add it to ALLOWED_HOSTS.");
    }
    const origin = c.req.header("origin");
    const from = origin === undefined ? host : parse(origin);
    const ownPage = from && isLoopback(from.hostname) && isLoopback(host.hostname) && from.port === host.port;
    if (!from || !(from.host === host.host || ownPage || listed(from))) {
      throw new Refusal("FORBIDDEN", "Requests from another site's pages are refused.");
    }
    await next();
  };
}
