// Shows that the simulator can fail: plants one bug at a time in a throwaway bundle of it, and runs it until it does.
// Usage: npm run bench -- simulator-bugs [WORDS OF ONE BUG]
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { launch, scratchFolder } from "./crash/built.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const MOST_SEEDS = 50;

const BUGS: [what: string, file: string, sound: string, planted: string][] = [
  [
    "The answer is sent without waiting for the commit",
    "packages/service/src/kernel/mutate.ts",
    "await draft.commit({ operation: operation.name, inputHash, memo });",
    "draft.commit({ operation: operation.name, inputHash, memo }).catch(() => {});",
  ],
  [
    "A retry is answered from the present",
    "packages/service/src/kernel/mutate.ts",
    "reader(log, { ...context(), now: receipt.at }, receipt.revisions)",
    "reader(log, context())",
  ],
  [
    "A projection keeps rows that it should drop",
    "packages/log/src/projection-table.ts",
    "for (const key of gone)",
    "for (const key of [])",
  ],
  [
    "A timer that runs out confirms its step",
    "packages/cooking/src/view/steps.ts",
    '<= now ? "due" : "running"',
    '<= now ? "done" : "running"',
  ],
  [
    "An ingredient that is left out stays on the cards",
    "packages/cooking/src/dish/rework.ts",
    "leftOut.reduce(without, swapped(recipe, swaps))",
    "swapped(recipe, swaps)",
  ],
  [
    "A pause stops the timers",
    "packages/cooking/src/forecast/deadline.ts",
    "if (!hasTimer(step.step)) return Math.max",
    "if (true) return Math.max",
  ],
  [
    "The forecast forgets how many burners there are",
    "packages/cooking/src/forecast/put-down.ts",
    "slidePlan(menu, previous)",
    "slidePlan({ ...menu, kitchen: { ...menu.kitchen, equipment: { burner: 9, microwave: 9 } } }, [])",
  ],
  [
    "A substitute stays when an allergy to it is added",
    "packages/cooking/src/replan/substitutes.ts",
    "return objection && binds ?",
    'return objection && binds && objection.reason !== "allergy" ?',
  ],
  [
    "Receipts are looked up without the household",
    "packages/log/src/receipts.ts",
    "SELECT * FROM receipts WHERE household = ? AND request_id = ?",
    "SELECT * FROM receipts WHERE ? IS NOT NULL AND request_id = ?",
  ],
  [
    "A projection is read across households",
    "packages/log/src/projection-table.ts",
    "household = ? ORDER BY stream, key",
    "? IS NOT NULL ORDER BY stream, key",
  ],
];

const folder = scratchFolder();
symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");

async function bundleWith(file: string, sound: string, planted: string): Promise<string> {
  const [path, outfile] = [join(ROOT, file), join(folder, "simulator.mjs")];
  const source = readFileSync(path, "utf8");
  if (!source.includes(sound)) throw new Error(`${file} no longer holds: ${sound}`);
  const contents = source.replace(sound, () => planted);
  await build({
    entryPoints: [join(ROOT, "apps/bench/src/simulator.ts")],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    plugins: [
      {
        name: "plant",
        setup: (bundler) =>
          bundler.onLoad({ filter: /\.ts$/ }, (each) => (each.path === path ? { contents, loader: "ts" } : undefined)),
      },
    ],
  });
  return outfile;
}

const results = [];
for (const [bug, file, sound, planted] of BUGS.filter(([what]) => what.includes(process.argv[2] ?? ""))) {
  const run = launch([await bundleWith(file, sound, planted), "--seeds", String(MOST_SEEDS)], "", { TMPDIR: folder });
  const caught = await run.printed(/Seed \d+ failed\. .*(?=\n)/).catch(() => undefined);
  await run.stop("SIGKILL");
  results.push({ bug, caught: caught?.slice(0, 110) ?? `Not in ${MOST_SEEDS} seeds` });
  console.error(`${caught ? "Caught" : "Missed"}: ${bug}`);
  if (!caught) process.exitCode = 1;
}
console.table(results);
