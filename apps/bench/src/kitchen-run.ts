// Times kitchen_run on a large household, with the log on disk: npm run bench -- kitchen-run
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { FOODS } from "@potwatch/food";
import { completeRecipe } from "@potwatch/recipes";
import { DEFAULT_HOUSEHOLD, importCollection, listRecipes, openService, type Service } from "@potwatch/service";

const RECIPES = 2000;
const PANTRY_ITEMS = 500;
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
const food = (at: number): string => FOODS[at % FOODS.length]?.name ?? "salt";

/** Each is a built-in dinner with three more foods from the table, so that no two need the same things. */
async function fill(service: Service): Promise<void> {
  const dinners = listRecipes(service.read(DEFAULT_HOUSEHOLD)).filter(({ tags }) => tags.includes("main"));
  const recipes = Array.from({ length: RECIPES }, (_, at) => {
    const dinner = dinners[at % dinners.length];
    if (!dinner) throw new Error("There are no built-in dinners.");
    const more = [7, 131, 389].map((stride) => `${50 + (at % 200)} g ${food(at * stride + stride)}`);
    const [title, ingredients] = [`${dinner.title} ${at}`, [...dinner.ingredients, ...more]];
    return { file: title, recipe: completeRecipe({ ...dinner, id: `dinner-${at}`, title, ingredients }) };
  });
  for await (const outcome of importCollection(service, DEFAULT_HOUSEHOLD, recipes)) {
    if ("error" in outcome || outcome.duplicate) throw new Error(`${outcome.file} was not added.`);
  }
  const items = Array.from({ length: PANTRY_ITEMS }, (_, at) => ({
    name: food(Math.floor((at * FOODS.length) / PANTRY_ITEMS)),
    quantity: 100 + (at % 9) * 100,
    unit: "g",
    expiresAt: at % 3 === 0 ? new Date(now + (at % 120) * DAY_MS).toISOString().slice(0, 10) : undefined,
  }));
  await service.call("pantry_upsert", { items });
}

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
  await fill(service);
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
