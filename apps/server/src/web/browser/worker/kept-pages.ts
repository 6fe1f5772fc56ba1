// biome-ignore-all lint/plugin: reads addresses and markup
import { KEEP_HEADER } from "./headers.ts";
import { asset } from "./kept-assets.ts";
import type { FetchEvent } from "./scope.ts";
import { fetchWhole } from "./whole-page.ts";

const CACHE = "pages";
const MOST_PAGES = 30;
const PATIENCE_MS = 4000;

/** Fetches a page, and keeps a copy if the server says that it is worth having offline. */
export async function fetchAndKeep(event: FetchEvent): Promise<Response> {
  const response = await fetchWhole(event.request);
  const url = new URL(event.request.url);
  const anotherKitchen = event.request.mode === "navigate" && /[?&]household(Id)?=/.test(url.search);
  // What was kept belongs to whoever was signed in.
  if (response.status === 401 || url.pathname === "/sign-in" || anotherKitchen) await caches.delete(CACHE);
  if (response.ok && response.headers.has(KEEP_HEADER) && !url.searchParams.has("notice")) {
    event.waitUntil(keep(url, response.clone()));
  }
  return response;
}

async function keep(url: URL, response: Response): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.put(keyOf(url), response);
  for (const oldest of (await cache.keys()).slice(0, -MOST_PAGES)) await cache.delete(oldest);
}

function keyOf(url: URL): string {
  const key = new URL(url.pathname + url.search, url);
  for (const passing of ["notice", "household", "householdId"]) key.searchParams.delete(passing);
  return key.href;
}

/** The app opens at the first page, which offline stands for the dinner last seen. */
async function keptPage(url: URL): Promise<Response | undefined> {
  const cache = await caches.open(CACHE);
  const cooking = (await cache.keys()).filter((each) => /^\/(cook\/[^/]+)?$/.test(new URL(each.url).pathname));
  const kept = await cache.match((url.pathname === "/" && cooking.at(-1)?.url) || keyOf(url), { ignoreVary: true });
  if (!kept) return undefined;
  const headers = new Headers(kept.headers);
  for (const name of ["Content-Encoding", "Content-Length"]) headers.delete(name);
  return new Response((await kept.text()).replace("<body", "<body data-kept"), { headers });
}

/** The server's page if it comes in time, else the copy, marked as such. */
export async function openPage(event: FetchEvent): Promise<Response> {
  const fresh = fetchAndKeep(event).catch(() => undefined);
  const inTime = await Promise.race([fresh, new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  // Above 500 is a proxy that cannot reach the server.
  if (inTime && inTime.status <= 500) return inTime;
  return (await keptPage(new URL(event.request.url))) ?? (await fresh) ?? withoutCopy(event.request);
}

/** A cook who left the stove just as the signal went is taken back to its timers. */
async function withoutCopy({ referrer }: Request): Promise<Response> {
  const from = referrer && new URL(referrer);
  const isFromStove = from && /^\/cook\/[^/]+$/.test(from.pathname) && (await keptPage(from));
  return isFromStove ? Response.redirect(referrer) : asset(new Request("/assets/offline.html"));
}
