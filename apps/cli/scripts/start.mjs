import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist } from "./build.mjs";

// Serving in this same process lets signals reach the server.
const command = join(dist, "potwatch.js");
process.argv.splice(1, 1, command, "serve");
await import(pathToFileURL(command).href);
