// Builds, then runs every test under c8. uvu alone would pass when it finds no test, and prints no closing count.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import "./build.mjs";
import { root } from "./install.mjs";

const LEAST_LINES_PERCENT = 90;
const [only] = process.argv.slice(2);

const coverage = [
  "node_modules/c8/bin/c8.js",
  "--reporter=text-summary",
  "--reporter=html",
  "--check-coverage",
  `--lines=${LEAST_LINES_PERCENT}`,
  "--all",
  ...["events", "packages/*", "apps/server", "apps/cli"].map((folder) => `--include=${folder}/src/**`),
  // Browser code runs in Chromium, where c8 cannot see it.
  ...["**/*.test.ts", "**/testing/**", "**/browser/**", "**/assets/**"].map((pattern) => `--exclude=${pattern}`),
  process.execPath,
];
const uvu = ["--import", "tsx", "node_modules/uvu/bin.js", only ?? ".", "\\.test\\.ts$"];

const child = spawn(process.execPath, only ? uvu : [...coverage, ...uvu], {
  cwd: root,
  stdio: ["ignore", "pipe", "inherit"],
});
let output = "";
child.stdout.on("data", (chunk) => {
  output += chunk;
  process.stdout.write(chunk);
});
const [status] = await once(child, "close");

/** @type {(label: string) => number} */
const count = (label) =>
  Number(new RegExp(`^ +${label}: +(\\d+)$`, "m").exec(stripVTControlCharacters(output))?.[1] ?? 0);
const [total, passed, skipped] = [count("Total"), count("Passed"), count("Skipped")];
if (total === 0) console.error("No test ran to its end.");
console.log(`${passed} passed, ${total - passed} failed, ${skipped} skipped`);
process.exitCode = status === 0 && total > 0 && passed === total ? 0 : 1;
