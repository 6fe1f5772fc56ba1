import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { root } from "./install.mjs";

// One for each of the two cores that the suite is sized for. More only load the same modules again.
const SHARDS = 2;
const SHARD = fileURLToPath(new URL("test-shard.mjs", import.meta.url));
const SUMMARY = /\n {2}Total: +(\d+)\n {2}Passed: +(\d+)\n {2}Skipped: +(\d+)\n {2}Duration: +(\d+).*\n\n/;

/**
 * Each process takes the next file when it is free. A file without a test, and a process that dies, count as a failure.
 * @param {string[]} files
 * @param {NodeJS.ProcessEnv} env
 * @param {(text: string) => void} print
 * @returns {Promise<{passed: number, failed: number, skipped: number}>}
 */
export async function runTests(files, env, print) {
  const waiting = [...files];
  const counts = { passed: 0, failed: 0, skipped: 0 };
  /** @type {(cause: string) => void} */
  const fail = (cause) => {
    counts.failed += 1;
    print(`FAIL ${cause}`);
  };

  async function shard() {
    const child = spawn(process.execPath, ["--import", "tsx", SHARD], { cwd: root, env });
    let [file, output] = [waiting.shift(), ""];
    child.stdin.write(`${file}\n`);
    child.stderr.setEncoding("utf8").on("data", (text) => print(text.trimEnd()));
    child.stdout.setEncoding("utf8").on("data", (text) => {
      output = stripVTControlCharacters(output + text);
      const summary = SUMMARY.exec(output);
      if (!summary) return;
      const [total = 0, passed = 0, skipped = 0, milliseconds = 0] = summary.slice(1).map(Number);
      print(`${output.replace(SUMMARY, "").trim()}  ${(milliseconds / 1000).toFixed(1)} s`);
      counts.passed += passed;
      counts.failed += total - passed;
      counts.skipped += skipped;
      if (total + skipped === 0) fail(`${file} ran no test.`);
      [file, output] = [waiting.shift(), ""];
      if (file) child.stdin.write(`${file}\n`);
      else child.stdin.end();
    });
    const [status, signal] = await once(child, "close");
    if (file) fail(`${file} ended its process (${status ?? signal}).\n${output}`);
    else if (status !== 0) fail(`A test process ended badly (${status ?? signal}), after its last file.`);
    if (waiting.length > 0) await shard();
  }

  if (files.length === 0) fail("No test file was found.");
  await Promise.all(files.slice(0, SHARDS).map(shard));
  return counts;
}
