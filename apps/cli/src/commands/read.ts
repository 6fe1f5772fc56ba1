import {
  DEFAULT_HOUSEHOLD,
  openService,
  type ReadingRun,
  requireModel,
  type Service,
  unreadRecipes,
} from "@potwatch/service";
import { counted } from "@potwatch/words";
import { modelChoice } from "../model-choice.ts";
import type { DataOptions, ModelOptions } from "../options.ts";
import { printable, printLine } from "../output.ts";
import { progressBar } from "../progress.ts";

const LOOK_EVERY_MS = 200;

/** Shows a run's progress until it ends, and gives its report. */
export async function followReading(service: Service, run: ReadingRun): Promise<string[]> {
  const { name, place } = requireModel(service);
  const total = run.waiting.size + run.taken + run.kept;
  console.error(printable(`Sending ${counted(total, "recipe")} to ${name} at ${place}.`));
  const bar = progressBar("recipes read");
  const looking = setInterval(() => bar.show(run.taken + run.kept, total), LOOK_EVERY_MS);
  await run.ended;
  clearInterval(looking);
  bar.end();
  return [
    ...run.failures.map(({ recipeId, reason }) => `${recipeId} keeps its steps. ${reason}`),
    ...(run.gaveUp ? ['The model kept failing, so the rest were not tried. "potwatch read" carries on.'] : []),
    `${name} read ${run.taken} of ${counted(total, "recipe")}.`,
  ].map(printable);
}

export async function readWithModel(ids: string[], options: DataOptions & ModelOptions): Promise<void> {
  const { databasePath, household = DEFAULT_HOUSEHOLD } = options;
  const service = openService({ databasePath, mustExist: true, settings: modelChoice(options) });
  try {
    requireModel(service);
    const wanted = ids.length > 0 ? ids : unreadRecipes(service.read(household));
    if (wanted.length === 0) return await printLine("No recipe is waiting to be read.");
    const run = service.readings.add(household, wanted);
    for (const line of await followReading(service, run)) await printLine(line);
    if (run.kept > 0) process.exitCode = 1;
  } finally {
    await service.close();
  }
}
