const CHECK_EVERY_MS = 500;

/** The same stream, but it ends once `allowed` is false: before the next chunk, or soon if none comes. */
export function whileAllowed(source: ReadableStream<Uint8Array>, allowed: () => boolean): ReadableStream<Uint8Array> {
  const reader = source.getReader();
  let cancelled = false;
  const watch = setInterval(() => stillAllowed(), CHECK_EVERY_MS).unref();
  const stopWatching = (): void => clearInterval(watch);
  reader.closed.then(stopWatching, stopWatching);

  function stillAllowed(): boolean {
    try {
      if (allowed()) return true;
    } catch {
      // The database is closed or failing. The browser reconnects, and is checked afresh.
    }
    reader.cancel().catch(stopWatching);
    return false;
  }

  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await reader.read();
      if (cancelled) return;
      if (!done && stillAllowed()) controller.enqueue(value);
      else controller.close();
    },
    cancel(reason) {
      cancelled = true;
      return reader.cancel(reason);
    },
  });
}
