import { Refusal } from "@potwatch/events";
import type { ReadResult } from "@potwatch/recipes/readers";
import type { ServiceSettings } from "../settings.ts";
import type { Place, SentResult, UploadHost } from "./read-upload.ts";

/** So many files may each spend a reader's whole budget before the rest are given up. */
const MOST_STOPS = 3;
/** The reader works ahead by so many results while others are stored. */
const AHEAD = 4;

export interface UploadWatcher extends Pick<UploadHost, "more" | "hold"> {
  /** How much of a photo or PDF has been read, and undefined once all has. */
  scanned(share: number | undefined): void;
}

/** Every recipe in some uploaded files. One that takes too much time or memory is a failed result like any other. */
export function readUpload(
  files: File[],
  settings: ServiceSettings,
  watcher: UploadWatcher,
): AsyncIterable<ReadResult> {
  const { readable, writable } = new TransformStream<ReadResult | Error, ReadResult | Error>(
    {},
    {},
    { highWaterMark: AHEAD },
  );
  const results = writable.getWriter();
  let opened: Place | undefined;
  const host: UploadHost = {
    more: watcher.more,
    hold: watcher.hold,
    opening: (place) => (opened = place),
    take: (result) => results.write(asRead(result)),
    slice: (at, from, to) => (files[at] as File).slice(from, to).arrayBuffer(),
    scan(bytes) {
      watcher.scanned(0);
      return settings.readers.scan(bytes, watcher.scanned).finally(() => watcher.scanned(undefined));
    },
    copyOut: async (picture) => ((await import("./photo.ts")).photoCopier(settings) as UploadHost["copyOut"])(picture),
  };
  const upload = {
    files: files.map(({ name, size }) => ({ name, size })),
    hasModel: Boolean(settings.model ?? settings.bedrock),
  };

  async function readAfter(after: Place | undefined, stops: number): Promise<void> {
    try {
      await settings.readers.read("recipesInUpload", { ...upload, after }, host);
    } catch (error) {
      const isStopped = error instanceof Refusal && error.details?.reason === "stopped";
      if (!isStopped || !opened || opened === after || stops === MOST_STOPS) throw error;
      await results.write({ file: opened.file, error: error.forCook.page });
      return readAfter(opened, stops + 1);
    }
  }
  // A failure takes its turn, so that what was read before it is stored. Once nobody takes results, writing fails.
  readAfter(undefined, 0)
    .catch((error: Error) => results.write(error))
    .then(() => results.close())
    .catch(() => {});
  return untilFailure(readable);
}

async function* untilFailure(results: AsyncIterable<ReadResult | Error>): AsyncGenerator<ReadResult> {
  for await (const result of results) {
    if (result instanceof Error) throw result;
    yield result;
  }
}

function asRead(result: SentResult): ReadResult {
  if ("error" in result) return result;
  const { photo } = result;
  return { ...result, photo: async () => (photo && "fault" in photo ? Promise.reject(new Error(photo.fault)) : photo) };
}
