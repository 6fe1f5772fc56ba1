import { existsSync } from "node:fs";
import { dishPhotosAmong, type ReadOptions, type ReadResult, readRecipes } from "@potwatch/recipes/readers";
import { filesAt, readBytes, referencedFile, STANDARD_INPUT } from "./disk.ts";

export interface SourceOptions extends Pick<ReadOptions, "copyOut"> {
  allowPrivateAddresses: boolean;
  /** The total grows as archives are opened. */
  onProgress?: (done: number, total: number) => void;
}

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "There is no such file or folder.",
  ENOTDIR: "There is no such file or folder.",
  EACCES: "You do not have permission to read it.",
  EISDIR: "This folder holds no recipe files.",
};

/** Every recipe in some files, folders and web addresses, read one at a time. A failure is a result like any other. */
export async function* readSources(sources: string[], options: SourceOptions): AsyncGenerator<ReadResult> {
  const dishPhotos = dishPhotosAmong(sources);
  const files = sources
    .filter((source) => !dishPhotos.has(source))
    .flatMap((source) => {
      const found = isAddress(source) ? [] : filesAt(source);
      return found.length > 0 ? found : [source];
    });
  let [done, total] = [0, files.length];
  const scan: ReadOptions["scan"] = async (bytes) =>
    (await import("@potwatch/service/scanner")).scanFile(bytes, (share) => options.onProgress?.(done + share, total));
  for (const file of files) {
    const results = await open(file, { ...options, scan }, (more) => (total += more)).catch(
      (error: NodeJS.ErrnoException) => [{ file, error: FILE_FAULTS[error.code ?? ""] ?? error.message }],
    );
    for await (const result of results) {
      yield result;
      options.onProgress?.(++done, total);
    }
  }
}

function isAddress(source: string): boolean {
  return /^(?:[a-z][a-z\d+.-]+:\/\/|www\.)/i.test(source) && !existsSync(source);
}

async function open(
  file: string,
  options: SourceOptions & Pick<ReadOptions, "scan">,
  onMore: (results: number) => void,
): Promise<AsyncIterable<ReadResult>> {
  if (isAddress(file)) {
    const { fetchPage } = await import("@potwatch/service/fetch-page");
    const page = await fetchPage(file, options);
    const { fetchPhoto } = await import("@potwatch/service/fetch-photo");
    const photos = { fetch: (url: string) => fetchPhoto(url, options) };
    return readRecipes({ name: file, bytes: page.bytes }, { ...page, photos, scan: options.scan, onMore });
  }
  const bytes = await readBytes(file);
  const beside = file === STANDARD_INPUT ? undefined : referencedFile;
  return readRecipes(
    { name: file, bytes },
    { onMore, copyOut: options.copyOut, scan: options.scan, resolve: beside, photos: { file: beside } },
  );
}
