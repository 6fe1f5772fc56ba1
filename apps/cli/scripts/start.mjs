import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist } from "./build.mjs";
import { settingsIn } from "./env-file.mjs";
import { root } from "./install.mjs";

for (const [name, value] of Object.entries(settingsIn(join(root, ".env")))) process.env[name] ??= value;

// Serving in this same process lets signals reach the server.
const command = join(dist, "potwatch.js");
process.argv.splice(1, 1, command, "serve");
await import(pathToFileURL(command).href);
