// How quickly a large recipe box opens and is searched, and what its first page weighs.
// Usage: npm run bench -- box [RECIPES]
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { fillBox } from "./box/fill.ts";
import { cpuMilliseconds, peakMegabytes, scratchFolder, serve } from "./crash/built.ts";
import { callTool, send } from "./crash/http.ts";
import { millisecondsFor, percentile, rounded } from "./speed/figures.ts";

const RECIPES = Number(process.argv[2] ?? 3000);
const REPEATS = 15;
const GOALS = { ms: 100, kilobytes: 500 };
/** The server indexes and times the recipes once the box has been opened. */
const SETTLING_MS = 45_000;
const ASKED = {
  "the grid": "",
  "its last page": "page=9999",
  "a word in few recipes": "q=paneer+leeks",
  "a word in every method": "q=simmer",
  "a slip": "q=courgetes",
  "a tag": "tag=weeknight",
  favourites: "favourite=on",
  "a diet": "diet=vegetarian",
  "suits us": "diet=ours",
  "a time": "minutes=60",
  "the pantry": "pantry=on",
  "by rating": "sort=rating",
  "words and every filter": "q=tofu&tag=weeknight&favourite=on&diet=vegetarian&minutes=120&pantry=on",
};

const database = join(scratchFolder(), "potwatch.db");
await fillBox(database, RECIPES);
const server = await serve(database);

async function opened(query: string): Promise<string> {
  const { status, text } = await send(`${server.url}/recipes?${query}`);
  if (status !== 200) throw new Error(`/recipes?${query} answers ${status}.`);
  return text;
}

/** The page and all that it names, as they are sent. A browser leaves the photos far down for later. */
async function kilobytesOf(path: string, seen = new Set<string>()): Promise<number> {
  seen.add(path);
  const response = await fetch(new URL(path, server.url));
  const body = Buffer.from(await response.arrayBuffer());
  let kilobytes = (response.headers.has("Content-Encoding") ? gzipSync(body) : body).length / 1000;
  const isText = /html|css/.test(response.headers.get("Content-Type") ?? "");
  const named = /(?:src="|<link [^>]*href="|url\("?)([^")]+)/g;
  for (const [, address = ""] of isText ? body.toString().matchAll(named) : []) {
    const { pathname, search } = new URL(address.replaceAll("&amp;", "&"), response.url);
    if (!seen.has(pathname + search)) kilobytes += await kilobytesOf(pathname + search, seen);
  }
  return kilobytes;
}

const first = await millisecondsFor(() => opened(""));
await setTimeout(SETTLING_MS);
const rows: Record<string, object> = {};

async function measure(name: string, ask: () => Promise<string | undefined>): Promise<void> {
  const times: number[] = [];
  let found: string | undefined;
  const used = cpuMilliseconds(server);
  for (let turn = 0; turn < REPEATS; turn++) times.push(await millisecondsFor(async () => (found = await ask())));
  const median = percentile(times, 50);
  rows[name] = {
    found,
    "first, ms": rounded(times[0] ?? 0),
    "median, ms": rounded(median),
    "CPU, ms": rounded((cpuMilliseconds(server) - used) / REPEATS),
    met: median < GOALS.ms,
  };
  if (median >= GOALS.ms) process.exitCode = 1;
}

for (const [name, query] of Object.entries(ASKED)) {
  await measure(name, async () => /([\d,]+) recipes?\./.exec(await opened(query))?.[1]);
}
await measure("recipe_search, 100 results", async () =>
  rounded((await callTool<{ total: number }>(server.url, "recipe_search", { query: "lamb" })).total),
);
console.table(rows);
const kilobytes = await kilobytesOf("/recipes");
if (kilobytes >= GOALS.kilobytes) process.exitCode = 1;
console.log(`The first page weighs ${rounded(kilobytes)} kB with all its photos; the goal is ${GOALS.kilobytes}.`);
console.log(
  `The first opening after a start took ${rounded(first)} ms. The server peaked at ${rounded(peakMegabytes(server))} MB.`,
);
await server.stop();
