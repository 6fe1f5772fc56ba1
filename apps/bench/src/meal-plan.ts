// How long a 14-day plan over 3,000 recipes holds up other requests: npm run bench -- meal-plan
import { loadavg } from "node:os";
import { join } from "node:path";
import { openService } from "@potwatch/service";
import { scratchFolder, serve } from "./crash/built.ts";
import { send } from "./crash/http.ts";
import { fillHousehold, PANTRY_ITEMS } from "./speed/large-household.ts";

const RECIPES = 3000;
const RUNS = 5;
const LIMIT_MS = 100;

const EVERYTHING = {
  allergies: ["nuts", "sesame"],
  dailyMeals: ["breakfast", "lunch", "dinner"],
  dinnerMinutes: { monday: 30, tuesday: 30, wednesday: 25, thursday: 45 },
};

const CASES = [
  { name: "The first plan after a start", tool: "meal_plan", runs: 1 },
  { name: "Later plans", tool: "meal_plan" },
  { name: "With list and cart", tool: "kitchen_run" },
  { name: "Three meals a day, minutes, allergies", tool: "meal_plan", prefs: EVERYTHING },
  { name: "The same, and a budget that none meets", tool: "meal_plan", prefs: { budgetCents: 1 } },
];

const database = join(scratchFolder(), "potwatch.db");
const service = openService({ databasePath: database });
await fillHousehold(service, RECIPES);
await service.close();
const server = await serve(database);

/** The milliseconds until its answer. */
async function timed(tool: string, input: object): Promise<number> {
  const began = performance.now();
  const { status, text } = await send(`${server.url}/api/${tool}`, JSON.stringify(input));
  if (status !== 200) throw new Error(`${tool} answered ${status}: ${text}`);
  return Math.round(performance.now() - began);
}

/** One request follows another for as long as the plan takes, so one is always waiting. */
async function beside(planning: Promise<number>): Promise<{ planMs: number; waits: number[] }> {
  let planMs: number | undefined;
  const done = planning.then((ms) => (planMs = ms));
  const waits: number[] = [];
  while (planMs === undefined) waits.push(await timed("timer_list", {}));
  return { planMs: await done, waits };
}

const median = (all: number[]): number => all.toSorted((a, b) => a - b)[all.length >> 1] ?? 0;

await timed("timer_list", {});
const rows = [];
for (const { name, tool, prefs = {}, runs = RUNS } of CASES) {
  await timed("prefs_set", prefs);
  const results = [];
  for (let run = 0; run < runs; run++) {
    // Another goal each time, so that there is a new plan and list to write.
    results.push(await beside(timed(tool, { days: 14, goal: run % 2 ? "use_expiring" : "weekly" })));
  }
  const waits = results.flatMap((result) => result.waits);
  rows.push({
    case: name,
    "plan, median ms": median(results.map(({ planMs }) => planMs)),
    "other requests": waits.length,
    "their median, ms": median(waits),
    "their longest, ms": Math.max(...waits),
  });
}
await server.stop();
console.log(`14 days, ${RECIPES} own recipes, ${PANTRY_ITEMS} pantry items. Load average: ${loadavg()[0]?.toFixed(1)}`);
console.table(rows);
if (rows.some((row) => row["their longest, ms"] > LIMIT_MS)) {
  console.error(`A request waited more than ${LIMIT_MS} ms.`);
  process.exitCode = 1;
}
