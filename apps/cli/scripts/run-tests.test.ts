import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scratchFolder } from "../../bench/src/crash/built.ts";
import { runTests } from "./run-tests.mjs";

const UVU = new URL("../../../node_modules/uvu/dist/index.mjs", import.meta.url);

async function outcomeOf(sources) {
  const folder = scratchFolder();
  const files = Object.entries(sources).map(([name, source]) => {
    writeFileSync(join(folder, `${name}.mjs`), `import { test } from "${UVU}"; ${source}; test.run();`);
    return join(folder, `${name}.mjs`);
  });
  const printed = [];
  return { counts: await runTests(files, process.env, (text) => printed.push(text)), printed: printed.join("\n") };
}

test("each test is counted once, and a file that is empty, broken, stuck or ends its process fails without stopping the rest", async () => {
  const { counts, printed } = await outcomeOf({
    mixed: 'test("a", () => {}); test("b", () => { throw new Error("burnt"); }); test.skip("c")',
    empty: "",
    leaving: 'test("a", () => process.exit(0))',
    stuck: 'test("a", () => new Promise(() => {}))',
    broken: 'throw new Error("no pan")',
    sound: 'test("a", () => {}); test("b", () => {})',
  });
  assert.equal(counts, { passed: 3, failed: 5, skipped: 1 });
  for (const cause of [
    "burnt",
    "empty.mjs ran no test",
    "leaving.mjs ended",
    "stuck.mjs ended",
    "broken.mjs ended",
    "no pan",
  ]) {
    assert.match(printed, cause);
  }
});

test("a process that fails after its last test, or a run with no file, fails", async () => {
  const late = await outcomeOf({ late: 'test("a", () => process.once("beforeExit", () => Promise.reject(1)))' });
  assert.equal([late.counts.passed, late.counts.failed, (await outcomeOf({})).counts.failed], [1, 1, 1]);
});

test.run();
