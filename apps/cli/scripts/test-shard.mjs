// Runs each test file that is named on standard input. Modules load once, however many files use them.
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { run } from "uvu/run";

// The programs that tests start run the bundle, whose coverage would be slowly gathered and then thrown away.
delete process.env.NODE_V8_COVERAGE;

for await (const name of createInterface(process.stdin)) {
  // uvu would run the earlier files again.
  Object.assign(globalThis, { UVU_QUEUE: [] });
  // A test that waits for nothing must end the process, and not hang.
  process.stdin.unref();
  await run([{ name, file: resolve(name) }], { bail: false });
  process.stdin.ref();
}
// Failed tests are counted from what was printed. The status is left to say whether the process itself failed.
process.exitCode = 0;
