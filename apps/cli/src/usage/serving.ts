import { setFlagsFromString } from "node:v8";
import type { Command, Option } from "commander";
import { databaseOption, householdOption, kitchenOptions, publicUrlOption, serveOptions } from "../options.ts";

const access = (): Promise<typeof import("../commands/access.ts")> => import("../commands/access.ts");

export function addServingCommands(potwatch: Command): void {
  const command = (usage: string, description: string, options: Option[]): Command =>
    options.reduce((each, option) => each.addOption(option), potwatch.command(usage).description(description));
  const forHousehold = (): Option[] => [
    householdOption('the household it reaches; "home" by default'),
    databaseOption(),
  ];

  command("serve", "serve the companion at /, MCP at /mcp and JSON at /api/TOOL", serveOptions()).action(
    async (options) => {
      // V8 would grow its space for new objects to 32 MB, which it keeps and no request needs.
      setFlagsFromString("--semi-space-growth-factor=1");
      await (await import("../commands/serve.ts")).serve(options);
    },
  );

  command("mcp", "serve MCP on stdin and stdout, also beside a running server", kitchenOptions())
    .addOption(householdOption("reach this household alone"))
    .action(async (options) => (await import("../commands/mcp.ts")).mcp(options));

  command("invite", "print a one-time link and QR code that sign a device in", [...forHousehold(), publicUrlOption()])
    .option("--json", "print JSON")
    .action(async (options) => (await access()).printInvitation(options));

  command("token", "make a bearer token for a script, and print only that", forHousehold())
    .argument("[name]", "what it is for", "Script")
    .action(async (name, options) => (await access()).printToken(name, options));

  command("client", "register an OAuth client that cannot register itself", [...forHousehold(), publicUrlOption()])
    .argument("<name>", "the assistant's name, such as Alexa+")
    .requiredOption("--redirect-uri <url...>", "each address to which it may send the person back")
    .option("--without-pkce", "for a host that sends no code challenge, as Home Assistant may not")
    .option("--json", "print JSON")
    .action(async (name, options) => (await access()).printClient(name, options));

  command("access", "list the devices, tokens and assistants", [householdOption("only this one's"), databaseOption()])
    .option("--json", "print JSON")
    .action(async (options) => (await access()).printAccess(options));

  command("revoke", "take away the access of a device, token or assistant", [databaseOption()])
    .argument("<id>", 'from "potwatch access"')
    .action(async (id, options) => (await access()).revoke(id, options));

  command("addon", "write the addon.json that Alexa+ asks for", [publicUrlOption()])
    .argument("[file]", "where to write it; - prints it", "addon.json")
    .action(async (file, options) => (await import("../commands/addon.ts")).writeAddon(file, options));
}
