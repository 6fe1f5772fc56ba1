// Builds, runs every test or those of one folder, and holds the whole to its coverage.
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import "./build.mjs";
import { root } from "./install.mjs";
import { runTests } from "./run-tests.mjs";

const LEAST_LINES_PERCENT = 90;
const REPORT = [
  "node_modules/c8/bin/c8.js",
  "report",
  "--reporter=text-summary",
  "--reporter=html",
  "--check-coverage",
  `--lines=${LEAST_LINES_PERCENT}`,
  "--all",
  ...["events", "packages/*", "apps/server", "apps/cli"].map((folder) => `--include=${folder}/src/**`),
  // Browser code runs in Chromium, where c8 cannot see it.
  ...["**/*.test.ts", "**/testing/**", "**/browser/**", "**/assets/**"].map((pattern) => `--exclude=${pattern}`),
];

const [only] = process.argv.slice(2);
// Only the build has made sure that it is installed.
const { parse } = await import("uvu/parse");
const files = (await parse(only ?? ".", "\\.test\\.ts$", { cwd: root })).suites.map(({ name }) =>
  join(only ?? "", name),
);
const gathered = join(root, "coverage/tmp");
if (!only) rmSync(gathered, { recursive: true, force: true });

const env = only ? process.env : { ...process.env, NODE_V8_COVERAGE: gathered };
const { passed, failed, skipped } = await runTests(files, env, console.log);
const isCovered = only || spawnSync(process.execPath, REPORT, { cwd: root, stdio: "inherit" }).status === 0;
console.log(`${passed} passed, ${failed} failed, ${skipped} skipped`);
process.exitCode = failed === 0 && passed > 0 && isCovered ? 0 : 1;
