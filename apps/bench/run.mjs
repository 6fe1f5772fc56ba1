// Builds, then runs the benchmark that the first argument names, in a process of its own.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

const folder = new URL("src/", import.meta.url);
const names = readdirSync(folder).flatMap((file) => /^([\w-]+)\.ts$/.exec(file)?.[1] ?? []);
const [name = "", ...rest] = process.argv.slice(2);
if (!names.includes(name)) {
  console.error(`Usage: npm run bench -- NAME [options], where NAME is one of: ${names.join(", ")}.`);
  process.exit(1);
}
await import("../cli/scripts/build.mjs");
const script = fileURLToPath(new URL(`${name}.ts`, folder));
process.exitCode = spawnSync(process.execPath, ["--import", "tsx", script, ...rest], { stdio: "inherit" }).status ?? 1;
