// How good and how quick the plans are for each kind of menu, and how planning grows with the menu.
// npm run bench -- scheduler [FOLDER…] [--peer "COMMAND"] [--peer-seconds 5] [--count 10]
// A folder holds KIND-NAME.json files, and FOLDER-best.json beside it may give {"KIND-NAME": {"cost": …}}.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { type Menu, parseMenu, planMenu } from "@potwatch/scheduler";
import { scratchFolder } from "./crash/built.ts";
import { generatedMenu, KINDS, menuOfSize } from "./scheduler/menus.ts";
import { byPeer, byPotwatch, type Case, type Result } from "./scheduler/solvers.ts";

/** Where no best cost is given, a search this many times longer stands in for it. */
const LONG_EFFORT = 10;
const SIZES = [50, 100, 200, 350, 500];

const { values: options, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: {
    peer: { type: "string" },
    "peer-seconds": { type: "string", default: "5" },
    count: { type: "string", default: "10" },
  },
});
const scratch = scratchFolder();
const readJson = (file: string): unknown => JSON.parse(readFileSync(file, "utf8"));
const kindOf = ({ name }: Case): string => name.split("-")[0] ?? name;

function saved(name: string, menu: Menu): Case {
  const file = join(scratch, `${name}.json`);
  writeFileSync(file, JSON.stringify(menu));
  return { name, file, menu };
}

function casesIn(folder: string): (Case & { best?: number })[] {
  const bestFile = `${resolve(folder)}-best.json`;
  const best = (existsSync(bestFile) ? readJson(bestFile) : {}) as Record<string, { cost: number }>;
  return readdirSync(folder)
    .filter((entry) => entry.endsWith(".json"))
    .map((entry) => {
      const [name, file] = [basename(entry, ".json"), join(folder, entry)];
      return { name, file, menu: parseMenu(readJson(file)), best: best[name]?.cost };
    });
}

function generated(): Case[] {
  const seeds = Array.from({ length: Number(options.count) }, (_, seed) => seed);
  return KINDS.flatMap((kind) => seeds.map((seed) => saved(`${kind}-${seed}`, generatedMenu(kind, seed))));
}

function quality(results: Result[], bests: number[]): Record<string, string> {
  const gaps = results.flatMap(({ cost }, index) => (cost === null ? [] : 100 * (cost / (bests[index] ?? 0) - 1)));
  const times = results.map(({ solveMs }) => Math.round(solveMs)).sort((a, b) => a - b);
  return {
    planned: `${gaps.length}/${results.length}`,
    "at best": String(gaps.filter((gap) => gap === 0).length),
    "mean above": gaps.length > 0 ? `${(gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length).toFixed(2)}%` : "",
    worst: gaps.length > 0 ? `${Math.max(...gaps).toFixed(1)}%` : "",
    "median ms": String(times[times.length >> 1]),
    "most ms": String(times.at(-1)),
  };
}

function rowsFor(kind: string, cases: (Case & { best?: number })[], ours: Result[]): Record<string, string>[] {
  const { peer } = options;
  const cut = peer ? cases.map((each, index) => byPeer(peer, each, (ours[index]?.solveMs ?? 0) / 1000)) : [];
  const full = peer ? cases.map((each) => byPeer(peer, each, Number(options["peer-seconds"]))) : [];
  const bests = cases.map(({ menu, best }, index) => {
    const known = best ?? (full[index]?.proven ? [] : planMenu(menu, { effort: LONG_EFFORT }).cost);
    return Math.min(...[known, ...[ours, cut, full].map((results) => results[index]?.cost ?? [])].flat());
  });
  const own = { kind, solver: "Potwatch", ...quality(ours, bests) };
  if (!peer) return [own];
  const proven = String(full.filter((result) => result.proven).length);
  return [
    own,
    { kind, solver: "peer, in our time", ...quality(cut, bests) },
    { kind, solver: `peer, to proof or ${options["peer-seconds"]} s`, ...quality(full, bests), proven },
  ];
}

const rank = (each: Case): number => (KINDS as string[]).indexOf(kindOf(each));
const cases = folders.length > 0 ? folders.flatMap(casesIn).sort((a, b) => rank(a) - rank(b)) : generated();
const { results } = byPotwatch(cases);
console.log("All in one new process, so the first plans also pay for compiling.");
console.table(
  [...new Set(cases.map(kindOf))].flatMap((kind) => {
    const ofKind = (_: unknown, index: number): boolean => kindOf(cases[index] as Case) === kind;
    return rowsFor(kind, cases.filter(ofKind), results.filter(ofKind));
  }),
);

console.log("Each in a new process.");
console.table(
  SIZES.map((steps) => {
    const menu = menuOfSize(steps);
    const { results, megabytes } = byPotwatch([saved(`size-${steps}`, menu)]);
    const { worst, "most ms": ms } = quality(results, [planMenu(menu, { effort: LONG_EFFORT }).cost]);
    return { steps, dishes: menu.dishes.length, "above a long search": worst, ms, megabytes };
  }),
);
