import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addDataCommands } from "./usage/data.ts";
import { addPlanningCommands } from "./usage/planning.ts";
import { addRecipeCommands } from "./usage/recipes.ts";
import { addServingCommands } from "./usage/serving.ts";

/** Each command loads its own code when it runs, so that none pays for another's start-up. */
export function program(): Command {
  const potwatch = new Command("potwatch")
    .description(manifest.description)
    .version(manifest.version)
    .showHelpAfterError("Add --help to see how to use it.");

  for (const add of [addServingCommands, addPlanningCommands, addRecipeCommands, addDataCommands]) add(potwatch);
  return potwatch;
}

export async function runProgram(argv: string[]): Promise<void> {
  try {
    await program().parseAsync(argv);
  } catch (error) {
    // The language's own errors are bugs, and need their stack. Every other error was worded for the user.
    const isBug =
      !(error instanceof Error) || [TypeError, RangeError, ReferenceError].some((kind) => error instanceof kind);
    console.error(isBug ? error : `potwatch: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
