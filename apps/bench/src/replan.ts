// Times whole recoveries over HTTP, from the request to the answer with its offers: npm run bench -- replan
import { join } from "node:path";
import type { SessionResult } from "@potwatch/service";
import { scratchFolder, serve } from "./crash/built.ts";
import { callTool } from "./crash/http.ts";

const RUNS = 9;
const LIMIT_MS = 500;
const MINUTE_MS = 60_000;

const server = await serve(join(scratchFolder(), "potwatch.db"));
const timings = new Map<string, { ms: number; offers: number }[]>();

/** One rehearsal, in a household of its own. */
class Rehearsal {
  session = {} as SessionResult;
  readonly householdId: string;

  constructor(householdId: string) {
    this.householdId = householdId;
  }

  async call(tool: string, input: object, timedAs?: string): Promise<void> {
    const began = performance.now();
    const result = await callTool<SessionResult | { error: object }>(server.url, tool, {
      ...input,
      householdId: this.householdId,
    });
    const ms = performance.now() - began;
    if ("error" in result) throw new Error(`${tool} failed: ${JSON.stringify(result.error)}`);
    this.session = result;
    if (timedAs) timings.set(timedAs, [...(timings.get(timedAs) ?? []), { ms, offers: result.offers.length }]);
  }

  /** Follows the plan to the letter. */
  async cookUntil(reached: (session: SessionResult) => boolean): Promise<void> {
    while (!reached(this.session)) {
      const { steps, now } = this.session;
      const [next] = steps
        .flatMap(({ id: step, status, start, end }) => {
          if (status === "ready") return [{ step, at: start ?? now, tool: "cook_start_step" }];
          return status === "running" || status === "due"
            ? [{ step, at: status === "due" ? now : (end ?? now), tool: "cook_confirm_step" }]
            : [];
        })
        .sort((a, b) => a.at.localeCompare(b.at) || a.tool.localeCompare(b.tool));
      if (!next) throw new Error("The dinner ended before the moment to interrupt it.");
      await this.call("cook_advance_clock", {
        minutes: Math.max(0, Date.parse(next.at) - Date.parse(now)) / MINUTE_MS,
      });
      await this.call(next.tool, { step: next.step });
    }
  }
}

const isRunning =
  (id: string) =>
  (session: SessionResult): boolean =>
    session.steps.some((step) => step.id === id && step.status === "running");

async function fourDishes(run: number): Promise<void> {
  const dinner = new Rehearsal(`dinner-${run}`);
  const dishes = ["pantry-bowl", "roast-potatoes", "glazed-carrots", "leeks-and-peas"];
  const serveAt = new Date(Date.now() + (120 + run) * MINUTE_MS).toISOString();
  const pretendStock = [{ name: "couscous", quantity: 1, unit: "kg" }];
  await dinner.call(
    "cook_plan",
    { dishes, serveAt, servings: 4 + (run % 3), rehearsal: true, pretendStock },
    "Four dishes: the first plan",
  );
  await dinner.cookUntil(isRunning("roast-potatoes/parboil"));
  await dinner.call("cook_pause", {});
  await dinner.call("cook_advance_clock", { minutes: 25 + run });
  await dinner.call("cook_resume", { heat: "off" }, "Four dishes: back from a pause");
  await dinner.call("cook_change", { equipment: { burner: 1 } }, "Four dishes: down to one burner");
}

async function holiday(run: number): Promise<void> {
  const feast = new Rehearsal(`feast-${run}`);
  const tomorrow = new Date(Date.now() + 24 * 60 * MINUTE_MS).toISOString().slice(0, 10);
  const helperFrom = (time: string): object[] => [
    { from: new Date().toISOString(), until: `${tomorrow}T${time}:00Z`, cooks: 1 },
  ];
  const meal = {
    menuId: "roast-dinner",
    serveAt: `${tomorrow}T14:0${run}:00Z`,
    kitchen: { cooks: 2 },
    away: helperFrom("12:00"),
  };
  await feast.call("cook_plan", { ...meal, rehearsal: true }, "Holiday: the first plan");
  await feast.cookUntil(isRunning("roast-turkey/roast"));
  await feast.call(
    "cook_extend_step",
    { step: "roast-turkey/roast", seconds: 1800 },
    "Holiday: the roast needs 30 minutes longer",
  );
  await feast.call("cook_change", { away: helperFrom("12:45") }, "Holiday: the helper is late");
  await feast.cookUntil(isRunning("gravy/thicken"));
  await feast.call("cook_redo", { step: "gravy/thicken" }, "Holiday: the gravy burns");
  await feast.call("cook_change", { servings: 14 }, "Holiday: two more guests");
}

for (let run = 0; run < RUNS; run++) {
  await fourDishes(run);
  await holiday(run);
}
await server.stop();

const rows = [...timings].map(([request, runs]) => {
  const sorted = runs.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  const withOffers = runs.filter(({ offers }) => offers > 0).length;
  return {
    request,
    "first, ms": Math.round(runs[0]?.ms ?? 0),
    "median, ms": sorted[RUNS >> 1],
    "slowest, ms": sorted.at(-1) ?? 0,
    "runs with offers": withOffers,
  };
});
console.log(`${RUNS} runs of each on one server, the first of them just after it started:`);
console.table(rows);
if (rows.some((row) => row["slowest, ms"] >= LIMIT_MS)) {
  console.error(`An answer took ${LIMIT_MS} ms or more.`);
  process.exitCode = 1;
}
