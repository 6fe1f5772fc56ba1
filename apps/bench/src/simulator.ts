// Cooks seeded dinners under faults, and checks every promise after every step.
// Usage: npm run bench -- simulator [--from SEED] [--seeds COUNT] [--trace]
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { parseArgs } from "node:util";
import { scratchFolder } from "./crash/built.ts";
import { BrokenRule } from "./simulator/broken.ts";
import { simulate } from "./simulator/run.ts";

const { values } = parseArgs({
  options: {
    from: { type: "string", default: "1" },
    seeds: { type: "string", default: "100" },
    trace: { type: "boolean" },
  },
});
const [from, seeds] = [Number(values.from), Number(values.seeds)];
if (![from, seeds].every((each) => Number.isSafeInteger(each) && each > 0)) {
  throw new Error("--from and --seeds take a whole number of 1 or more.");
}

const path = join(scratchFolder(), "potwatch.db");
const counts = new Map<string, number>();
const count = (what: string): void => void counts.set(what, (counts.get(what) ?? 0) + 1);

for (let seed = from; seed < from + seeds; seed++) {
  // A run never waits for anything, so Ctrl-C would not get a turn.
  await setImmediate();
  try {
    await simulate(seed, path, { count, trace: values.trace ? console.log : undefined });
  } catch (error) {
    count("failure");
    console.log(`Seed ${seed} failed. ${error instanceof BrokenRule ? error.message : (error as Error).stack}`);
    console.log(`  Repeat it: npm run bench -- simulator --from ${seed} --seeds 1 --trace`);
  }
}

const ofSort = (sort: string): [string, number][] =>
  [...counts].flatMap(([what, times]) => (what.startsWith(`${sort} `) ? [[what.slice(sort.length + 1), times]] : []));
const total = (sort: string): number => ofSort(sort).reduce((sum, [, times]) => sum + times, 0);
console.table({
  dinners: counts.get("dinner") ?? 0,
  "steps checked": counts.get("step") ?? 0,
  "requests accepted": total("tool"),
  "tools among them": ofSort("tool").length,
  events: total("event"),
  "types among them": ofSort("event").length,
  ...Object.fromEntries(ofSort("fault").sort()),
  "seeds that failed": counts.get("failure") ?? 0,
  "CPU seconds": Math.round((process.cpuUsage().user + process.cpuUsage().system) / 1e6),
});
process.exitCode = counts.has("failure") ? 1 : 0;
