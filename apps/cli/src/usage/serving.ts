import type { Command } from "commander";
import { serveOptions } from "../options.ts";

export function addServingCommands(potwatch: Command): void {
  const serve = potwatch.command("serve").description("serve the companion at /, MCP at /mcp and JSON at /api/TOOL");
  for (const option of serveOptions()) serve.addOption(option);
  serve.action(async (options) => (await import("../commands/serve.ts")).serve(options));
}
