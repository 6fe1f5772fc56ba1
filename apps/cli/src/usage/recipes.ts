import type { Command } from "commander";
import { databaseOption, householdOption, privateAddressesOption } from "../options.ts";

export function addRecipeCommands(potwatch: Command): void {
  potwatch
    .command("import")
    .description(
      "import recipes: web pages, text, Markdown, Cooklang, and Mealie, Tandoor, Paprika or Nextcloud exports",
    )
    .argument("<source...>", "a file, a folder, a web address, or - for standard input")
    .option("--dry-run", "read the recipes but save nothing; needs no database")
    .option("--json", "print a JSON line for each recipe: {file, recipe} or {file, error}")
    .addOption(householdOption("the household to import into"))
    .addOption(databaseOption())
    .addOption(privateAddressesOption())
    .action(async (sources, options) => (await import("../commands/import.ts")).importRecipes(sources, options));
}
