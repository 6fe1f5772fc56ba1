import { spawnSync } from "node:child_process";
import { faults, type Menu, type Plan } from "@potwatch/scheduler";
import { COMMAND } from "../crash/built.ts";

export interface Case {
  name: string;
  file: string;
  menu: Menu;
}

export interface Result {
  /** Null if no plan was found in the time. */
  cost: number | null;
  solveMs: number;
  proven?: boolean;
}

const TELL_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Plans the menus in one fresh process of the built command, and has each plan judged. */
export function byPotwatch(cases: Case[]): { results: Result[]; megabytes: number } {
  const command = ["--import", TELL_MEMORY, COMMAND, "plan", "--json", "--menu", ...cases.map(({ file }) => file)];
  const { stdout, stderr, status } = spawnSync(process.execPath, command, { encoding: "utf8", maxBuffer: 2 ** 28 });
  if (status !== 0) throw new Error(stderr);
  const lines = stdout.trim().split("\n");
  const results = cases.map(({ name, menu }, index) => {
    const plan: Plan & Result = JSON.parse(lines[index] ?? "");
    const [fault] = faults(menu, plan);
    if (fault) throw new Error(`The plan for ${name} is not valid: ${fault}.`);
    return plan;
  });
  return { results, megabytes: Math.round(Number(stderr.trim().split("\n").at(-1)) / 1024) };
}

/** Runs another solver as `PEER MENU.json SECONDS THREADS`. It prints a Result as JSON. */
export function byPeer(peer: string, { file }: Case, seconds: number): Result {
  const [program = "", ...words] = peer.split(" ");
  const { stdout, stderr, status, error } = spawnSync(program, [...words, file, String(seconds), "1"], {
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`The peer failed on ${file}: ${error?.message ?? stderr}`);
  return JSON.parse(stdout);
}
