import { withQuestions } from "@potwatch/recipes";
import type { DataOptions } from "../options.ts";
import { printLine } from "../output.ts";
import { progressBar } from "../progress.ts";
import { readSources } from "../recipe-files/read-sources.ts";
import { importReport, type Outcome } from "../recipe-files/report.ts";

interface ImportOptions extends DataOptions {
  allowPrivateAddresses: boolean;
  dryRun?: boolean;
}

export async function importRecipes(sources: string[], options: ImportOptions): Promise<void> {
  const { allowPrivateAddresses, dryRun = false, json } = options;
  const bar = progressBar("recipes");
  const report = importReport(dryRun);
  const read = readSources(sources, { allowPrivateAddresses, onProgress: bar.show });
  try {
    for await (const outcome of dryRun ? read : saved(read, options)) {
      if ("error" in outcome) process.exitCode = 1;
      if (!json) report.add(outcome);
      else {
        if (process.stdout.isTTY) bar.end();
        await printLine(
          JSON.stringify("error" in outcome ? outcome : { ...outcome, recipe: withQuestions(outcome.recipe) }),
        );
      }
    }
  } finally {
    bar.end();
  }
  if (!json) for (const line of report.lines()) await printLine(line);
}

async function* saved(read: AsyncIterable<Outcome>, options: ImportOptions): AsyncGenerator<Outcome> {
  // Loaded here, so that a dry run needs neither a database nor its driver.
  const { DEFAULT_HOUSEHOLD, importCollection, openService } = await import("@potwatch/service");
  const service = openService({ databasePath: options.databasePath });
  try {
    yield* importCollection(service, options.household ?? DEFAULT_HOUSEHOLD, read);
  } finally {
    await service.close();
  }
}
