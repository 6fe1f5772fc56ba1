import type { Command } from "commander";
import { databaseOption, householdOption, wholeNumber } from "../options.ts";

export function addDataCommands(potwatch: Command): void {
  potwatch
    .command("log")
    .description("print the events, one a line")
    .argument("[stream]", "only this stream, such as a session's id")
    .option("--json", "print JSON lines")
    .addOption(householdOption("only this household"))
    .addOption(databaseOption())
    .action(async (stream, options) => (await import("../commands/log.ts")).printLog(stream, options));

  potwatch
    .command("replay")
    .description("show a cooking session or a checklist as it stood at a revision")
    .argument("<stream>", "a session's or task's id")
    .option("--at <revision>", "the revision; the last by default", wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .option("--json", "print JSON")
    .addOption(householdOption("whose it is, if several have that id"))
    .addOption(databaseOption())
    .action(async (stream, options) => (await import("../commands/replay.ts")).replay(stream, options));

  potwatch
    .command("rebuild")
    .description("rebuild every projection from the log; safe while serving, and safe to interrupt")
    .addOption(databaseOption())
    .action(async (options) => (await import("../commands/rebuild.ts")).rebuild(options));

  potwatch
    .command("verify")
    .description("exit 1 if the log is damaged or a projection differs from a fresh replay")
    .addOption(databaseOption())
    .action(async (options) => (await import("../commands/verify.ts")).verify(options));

  potwatch
    .command("backup")
    .description("write a consistent, verified copy of the database; safe while serving")
    .argument("<file>", "the copy; DATABASE_PATH can point at it")
    .option("--force", "replace the file if it exists")
    .addOption(databaseOption())
    .action(async (file, options) => (await import("../commands/backup.ts")).backup(file, options));

  potwatch
    .command("export")
    .description("write a household's whole history as JSON lines")
    .argument("[file]", "where to write it; - prints it", "-")
    .option("--force", "replace the file if it exists")
    .addOption(householdOption('the household to export; "home" by default'))
    .addOption(databaseOption())
    .action(async (file, options) => (await import("../commands/export.ts")).exportHousehold(file, options));

  potwatch
    .command("load")
    .description("load an export into a database that holds nothing of that household")
    .argument("<file>", "what export wrote; - for standard input")
    .addOption(databaseOption())
    .action(async (file, options) => (await import("../commands/load.ts")).load(file, options));

  potwatch
    .command("erase")
    .description("erase a household for good: its history, devices, tokens and alarms")
    .addOption(householdOption("the household to erase").makeOptionMandatory())
    .option("--yes", "do not ask first")
    .addOption(databaseOption())
    .action(async (options) => (await import("../commands/erase.ts")).erase(options));
}
