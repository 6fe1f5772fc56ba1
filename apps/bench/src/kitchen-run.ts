// Times kitchen_run on a large household, with the log on disk: npm run bench -- kitchen-run
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openService, type Service } from "@potwatch/service";
import { fillHousehold, PANTRY_ITEMS } from "./speed/large-household.ts";

const RECIPES = 2000;
const RUNS = 21;
const LIMIT_MS = 300;
const DAY_MS = 86_400_000;

const CASES = [
  { name: "7 days", input: { days: 7 }, prefs: {} },
  { name: "14 days, using up what expires", input: { days: 14, goal: "use_expiring" }, prefs: {} },
  { name: "14 days, a tight budget", input: { days: 14, budgetCents: 7000 }, prefs: {} },
  { name: "14 days, a budget that no plan meets", input: { days: 14, budgetCents: 1 }, prefs: { servings: 40 } },
  {
    name: "7 days, two allergies and a diet",
    input: { days: 7 },
    prefs: { servings: 4, allergies: ["nuts", "sesame"], diet: ["pescatarian"] },
  },
];

const median = (all: number[]): number => all.toSorted((a, b) => a - b)[all.length >> 1] ?? 0;

/** Each run is on a new day, so that it has a new plan, list and cart to write. */
async function timed(service: Service, input: object): Promise<{ ms: number; cpuMs: number; refused: boolean }> {
  now += DAY_MS;
  const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
  const result = await service.call("kitchen_run", input).catch((error) => {
    if (error.code !== "OVER_BUDGET") throw error;
  });
  const { user, system } = process.cpuUsage(cpuBefore);
  return { ms: Math.round(performance.now() - began), cpuMs: Math.round((user + system) / 1000), refused: !result };
}

let now = Date.parse("2027-03-05T17:00:00Z");
const folder = mkdtempSync(join(tmpdir(), "potwatch-bench-"));
const service = openService({ databasePath: join(folder, "potwatch.db"), clock: () => now });
try {
  await fillHousehold(service, RECIPES);
  const rows = [];
  for (const { name, input, prefs } of CASES) {
    await service.call("prefs_set", prefs);
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await timed(service, input));
    rows.push({
      case: name,
      "first, ms": runs[0]?.ms,
      "median, ms": median(runs.map(({ ms }) => ms)),
      "slowest, ms": Math.max(...runs.map(({ ms }) => ms)),
      "median CPU, ms": median(runs.map(({ cpuMs }) => cpuMs)),
      "over budget": runs.filter(({ refused }) => refused).length,
    });
  }
  console.log(`kitchen_run with ${RECIPES} own recipes and ${PANTRY_ITEMS} pantry items, ${RUNS} runs of each case:`);
  console.table(rows);
  if (rows.some((row) => row["median, ms"] >= LIMIT_MS)) {
    console.error(`A median is over the limit of ${LIMIT_MS} ms.`);
    process.exitCode = 1;
  }
} finally {
  await service.close();
  rmSync(folder, { recursive: true });
}
