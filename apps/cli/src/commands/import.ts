import type { ReadResult } from "@potwatch/recipes/readers";
import type { DatabaseOptions } from "../options.ts";
import { printable, printLine } from "../output.ts";
import { progressBar } from "../progress.ts";
import { readSources } from "../recipe-files/read-sources.ts";

export interface ImportOptions extends DatabaseOptions {
  allowPrivateAddresses: boolean;
  dryRun?: boolean;
  json?: boolean;
  household?: string;
}

export async function importRecipes(sources: string[], options: ImportOptions): Promise<void> {
  const bar = progressBar("recipes");
  const read: AsyncIterable<ReadResult> = readSources(sources, { ...options, onProgress: bar.show });
  for await (const result of read) await printLine(options.json ? JSON.stringify(result) : printable(result.file));
  bar.end();
}
