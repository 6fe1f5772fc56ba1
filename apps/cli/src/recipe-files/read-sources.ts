import { existsSync } from "node:fs";
import { type ReadResult, type RecipeBatch, readRecipes } from "@potwatch/recipes/readers";
import { filesAt, readBytes, referencedFile, STANDARD_INPUT } from "./disk.ts";

export interface SourceOptions {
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
  const files = sources.flatMap((source) => {
    const found = isAddress(source) ? [] : filesAt(source);
    return found.length > 0 ? found : [source];
  });
  let done = 0;
  for (const [at, file] of files.entries()) {
    const batch = await open(file, options).catch((error: NodeJS.ErrnoException) =>
      Object.assign([{ file, error: FILE_FAULTS[error.code ?? ""] ?? error.message }], { count: 1 }),
    );
    const before = done;
    for (const result of batch) {
      yield result;
      options.onProgress?.(++done, before + batch.count + files.length - at - 1);
    }
  }
}

function isAddress(source: string): boolean {
  return /^(?:[a-z][a-z\d+.-]+:\/\/|www\.)/i.test(source) && !existsSync(source);
}

async function open(file: string, options: SourceOptions): Promise<RecipeBatch> {
  if (isAddress(file)) {
    const { fetchPage } = await import("@potwatch/service/fetch-page");
    const page = await fetchPage(file, options);
    return readRecipes({ name: file, bytes: page.bytes }, page);
  }
  const bytes = await readBytes(file);
  return readRecipes({ name: file, bytes }, file === STANDARD_INPUT ? {} : { resolve: referencedFile });
}
