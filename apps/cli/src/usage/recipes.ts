import { type Command, Option } from "commander";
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

  potwatch
    .command("export-recipes")
    .description("write a household's own recipes to a folder, one file each")
    .argument("<folder>", "made if it is missing")
    .addOption(new Option("--format <name>", "the files' format").choices(["cooklang", "json-ld"]).default("cooklang"))
    .option("--force", "replace files that exist and differ")
    .addOption(householdOption("the household to export from"))
    .addOption(databaseOption())
    .action(async (folder, options) => (await import("../commands/export-recipes.ts")).exportRecipes(folder, options));
}
