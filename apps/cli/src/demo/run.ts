import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { walkThrough } from "./client.ts";

/** Runs the reference client against a server of its own, whose database is thrown away. */
export async function runDemo(command: string, yesToAll: boolean): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "potwatch-demo-"));
  const server = spawn(process.execPath, [command, "serve", "--port=0", "--log-level=warn"], {
    // The shell's own settings could turn sign-in on, or send the meal plan to a model.
    env: { DATABASE_PATH: join(folder, "demo.db"), TZ: process.env.TZ },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const stopped = once(server, "exit");
  const keyboard = createInterface({ input: process.stdin });
  const typed = keyboard[Symbol.asyncIterator]();
  // Ctrl-C then counts as no, and the database is still removed.
  process.once("SIGINT", () => keyboard.close());

  async function agrees(question: string): Promise<boolean> {
    process.stdout.write(`${question} [y/N] ${yesToAll ? "y\n" : ""}`);
    return yesToAll || /^\s*y/i.test((await typed.next()).value ?? "");
  }

  try {
    const url = /http:\S+/.exec(String((await Promise.race([once(server.stdout, "data"), stopped]))[0]))?.[0];
    if (!url) throw new Error("The demo's server did not start.");
    console.log(`A kitchen for this demo alone is at ${url}. Open it to watch.`);
    await walkThrough(new URL("/mcp", url), agrees);
  } finally {
    keyboard.close();
    server.kill();
    await stopped;
    rmSync(folder, { recursive: true });
  }
}
