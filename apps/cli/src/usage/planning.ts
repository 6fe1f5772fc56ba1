import type { Command } from "commander";
import { privateAddressesOption, wholeNumber } from "../options.ts";

export function addPlanningCommands(potwatch: Command): void {
  potwatch
    .command("plan")
    .description("print one timeline for several recipes; needs no database")
    .argument("<recipe...>", "recipe files, addresses, or ids of built-in recipes and menus; with --menu, menu files")
    .option("--serve-at <time>", "when to eat, such as 19:00, 7pm or 2027-03-05T19:00; at once by default")
    .option("--servings <number>", "for how many", wholeNumber(1, 500))
    .option("--cooks <number>", "how many cook; 1 by default", wholeNumber(1, 20))
    .option("--burners <number>", "4 by default", wholeNumber(0, 50))
    .option("--ovens <number>", "1 by default", wholeNumber(0, 8))
    .option("--menu", "the files are menus, the scheduler's own input, and each is planned by itself")
    .option("--json", "print JSON, one line a plan")
    .addOption(privateAddressesOption())
    .action(async (names, options) =>
      options.menu
        ? (await import("../commands/plan-menus.ts")).planMenus(names, options)
        : (await import("../commands/plan.ts")).plan(names, options),
    );
}
