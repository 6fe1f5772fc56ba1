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
}
