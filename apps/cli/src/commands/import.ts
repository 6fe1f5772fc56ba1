import { usesOthers, wholeFromFile, withQuestions } from "@potwatch/recipes";
import { modelChoice } from "../model-choice.ts";
import type { DataOptions, ModelOptions } from "../options.ts";
import { printable, printLine } from "../output.ts";
import { progressBar } from "../progress.ts";
import { readSources } from "../recipe-files/read-sources.ts";
import { importReport, type Outcome } from "../recipe-files/report.ts";

interface ImportOptions extends DataOptions, ModelOptions {
  allowPrivateAddresses: boolean;
  dryRun?: boolean;
}

export async function importRecipes(sources: string[], options: ImportOptions): Promise<void> {
  const { allowPrivateAddresses, dryRun = false, json } = options;
  const bar = progressBar("recipes");
  const report = importReport(dryRun);
  const settings = modelChoice(options);
  const copyOut =
    settings.model || settings.bedrock ? (await import("@potwatch/service/photo")).photoCopier(settings) : undefined;
  const read = readSources(sources, { allowPrivateAddresses, copyOut, onProgress: bar.show });
  const added: string[] = [];
  try {
    for await (const outcome of dryRun ? whole(read) : saved(read, options)) {
      if ("error" in outcome) process.exitCode = 1;
      else if ("duplicate" in outcome && !outcome.duplicate) added.push(outcome.recipe.id);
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
  if (settings.model && added.length > 0) await readAdded(added, options);
}

/** The import stands however this goes, so it is told on stderr and leaves the exit code alone. */
async function readAdded(ids: string[], options: ImportOptions): Promise<void> {
  const { DEFAULT_HOUSEHOLD, MOST_READ_UNASKED, openService } = await import("@potwatch/service");
  if (ids.length > MOST_READ_UNASKED) return console.error('To have the model read these, run "potwatch read".');
  const { followReading } = await import("./read.ts");
  const service = openService({ databasePath: options.databasePath, settings: modelChoice(options) });
  try {
    const run = service.readings.imported(options.household ?? DEFAULT_HOUSEHOLD, ids);
    if (run) console.error((await followReading(service, run)).join("\n"));
  } finally {
    await service.close();
  }
}

/** With no household to link them in, the recipes that one uses are shown as part of it. */
async function* whole(read: AsyncIterable<Outcome>): AsyncGenerator<Outcome> {
  for await (const each of read) yield "error" in each ? each : { ...each, recipe: wholeFromFile(each.recipe) };
}

async function* saved(read: AsyncIterable<Outcome>, options: ImportOptions): AsyncGenerator<Outcome> {
  // Loaded here, so that a dry run needs neither a database nor its driver.
  const { DEFAULT_HOUSEHOLD, importCollection, linkWarningsOf, openService } = await import("@potwatch/service");
  const service = openService({ databasePath: options.databasePath });
  try {
    const household = options.household ?? DEFAULT_HOUSEHOLD;
    const linking: string[] = [];
    for await (const outcome of importCollection(service, household, read)) {
      if ("recipe" in outcome && usesOthers(outcome.recipe)) linking.push(outcome.recipe.id);
      yield outcome;
    }
    // Only now is it known which recipes never came.
    for (const warning of linkWarningsOf(service.read(household), linking)) console.error(printable(warning));
  } finally {
    await service.close();
  }
}
