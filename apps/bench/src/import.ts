// How long a page takes to read, what a large collection costs, and whether awkward input is read in linear time.
// Name a folder of saved .html pages to time those too.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { readPlainFile } from "@potwatch/recipes/readers";
import { asJsonLd, asJsonLdPage, asMicrodataPage, asText, madeUpRecipe } from "./import/collection.ts";
import { measureGrowth } from "./import/growth.ts";

const PAGES = 200;
const RECIPES = 2000;
const GOALS = { pageMs: 20, seconds: 30, megabytes: 300, power: 1.5 };
const DIST = process.env.POTWATCH_DIST ?? fileURLToPath(new URL("../../../dist", import.meta.url));
/** Makes the command tell its use of the machine as it ends. */
const TELL_USAGE = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

interface Row {
  measured: string;
  /** Unlike the time on the clock, this hardly changes on a busy machine. */
  cpu?: string;
  goal: string;
  met: boolean;
}

function timePages(pages: Uint8Array[]): Row {
  const before = process.cpuUsage();
  const times = pages.map((bytes) => {
    const begun = performance.now();
    const [result] = readPlainFile({ name: "page.html", bytes });
    if (!result || "error" in result) throw new Error(`A page was not read: ${result?.error}`);
    return performance.now() - begun;
  });
  const { user, system } = process.cpuUsage(before);
  const at = (values: number[], share: number): number =>
    values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN;
  const sizes = pages.map(({ length }) => Math.round(length / 1000));
  return {
    measured: `${pages.length} of ${at(sizes, 0.5)} kB: median ${at(times, 0.5).toFixed(1)} ms, 95th ${at(times, 0.95).toFixed(1)} ms`,
    cpu: `mean ${((user + system) / 1000 / pages.length).toFixed(1)} ms`,
    goal: `median under ${GOALS.pageMs} ms`,
    met: at(times, 0.5) < GOALS.pageMs,
  };
}

function timeImport(source: string, database: string, expected: string): Row {
  const command = ["--import", TELL_USAGE, join(DIST, "potwatch.js"), "import", source, "--database-path", database];
  const begun = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
  const seconds = (performance.now() - begun) / 1000;
  if (!stdout.includes(expected)) throw new Error(`The import went wrong: ${stdout.slice(-300)}${stderr}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split("\n").at(-1) ?? "");
  const megabytes = usage.maxRSS / 1024;
  return {
    measured: `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`,
    cpu: `${((usage.userCPUTime + usage.systemCPUTime) / 1e6).toFixed(1)} s`,
    goal: `under ${GOALS.seconds} s and ${GOALS.megabytes} MB`,
    met: seconds < GOALS.seconds && megabytes < GOALS.megabytes,
  };
}

function timeCollections(scratch: string): Record<string, Row> {
  const recipes = Array.from({ length: RECIPES }, (_, number) => madeUpRecipe(number));
  const [folder, file] = [join(scratch, "recipes"), join(scratch, "recipes.json")];
  mkdirSync(folder);
  for (const [at, recipe] of recipes.entries()) writeFileSync(join(folder, `${at}.md`), asText(recipe));
  writeFileSync(file, `[${recipes.map(asJsonLd).join()}]`);
  const [first, second] = [join(scratch, "first.db"), join(scratch, "second.db")];
  return {
    [`${RECIPES} Markdown files`]: timeImport(folder, first, `Imported ${RECIPES} recipes.`),
    "The same again": timeImport(folder, first, `${RECIPES} were already there.`),
    [`${RECIPES} in one JSON file`]: timeImport(file, second, `Imported ${RECIPES} recipes.`),
  };
}

function timeAwkwardInput(): Row {
  const growths = measureGrowth();
  const [steepest] = growths.toSorted((a, b) => b.power - a.power);
  const slowest = Math.max(...growths.map(({ ms }) => ms));
  return {
    measured: `${growths.length}: at most ${slowest.toFixed(0)} ms; power ${steepest?.power.toFixed(2)} for ${steepest?.input}`,
    goal: `power under ${GOALS.power}`,
    met: growths.every(({ power }) => power < GOALS.power),
  };
}

function savedPages(folder: string): Uint8Array[] {
  const path = resolve(process.env.INIT_CWD ?? ".", folder);
  return readdirSync(path).flatMap((name) => (name.endsWith(".html") ? [readFileSync(join(path, name))] : []));
}

const [folder] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), "potwatch-bench-"));
try {
  const madeUp = Array.from({ length: PAGES }, (_, number) => madeUpRecipe(number));
  const rows = {
    "JSON-LD pages": timePages(madeUp.map((recipe) => Buffer.from(asJsonLdPage(recipe)))),
    "Microdata pages": timePages(madeUp.map((recipe) => Buffer.from(asMicrodataPage(recipe)))),
    ...(folder ? { "Saved pages": timePages(savedPages(folder)) } : {}),
    ...timeCollections(scratch),
    "Awkward inputs": timeAwkwardInput(),
  };
  console.table(rows);
  if (Object.values(rows).some(({ met }) => !met)) process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true });
}
