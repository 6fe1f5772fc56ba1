import { join } from "node:path";
import { dist } from "./build.mjs";

const { tsImport } = await import("tsx/esm/api");
const { runDemo } = await tsImport("../src/demo/run.ts", import.meta.url);
// Without "--" before it, npm takes --yes for itself, and passes it on in the environment.
await runDemo(join(dist, "potwatch.js"), process.argv.includes("--yes") || process.env.npm_config_yes === "true");
