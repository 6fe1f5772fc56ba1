/** The server puts this list before the worker's code, so the worker changes whenever an asset does. */
declare const ASSETS: string[];

const CACHE = "assets";

export async function keepAssets(): Promise<void> {
  await (await caches.open(CACHE)).addAll(ASSETS);
}

export async function dropOldAssets(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (!ASSETS.some((asset) => request.url.endsWith(asset))) await cache.delete(request);
  }
}

/** Offline, a page kept before an upgrade makes do with the assets of another version. */
export async function asset(request: Request): Promise<Response> {
  const kept = (ignoreSearch: boolean): Promise<Response | undefined> =>
    caches.match(request, { cacheName: CACHE, ignoreVary: true, ignoreSearch });
  return (await kept(false)) ?? fetch(request).catch(async () => (await kept(true)) ?? Response.error());
}
