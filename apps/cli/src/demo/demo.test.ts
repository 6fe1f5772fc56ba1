import { spawnSync } from "node:child_process";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { COMMAND } from "../../../server/src/testing/server.ts";

function demo(yesToAll, input) {
  const run = new URL("run.ts", import.meta.url);
  const script = `await (await import("${run}")).runDemo(${JSON.stringify(COMMAND)}, ${yesToAll})`;
  const args = ["--import", "tsx", "--input-type=module", "--eval", script];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { input, encoding: "utf8", timeout: 60_000 });
  assert.is(status, 0, stderr);
  return stdout;
}

test("with --yes the demo recovers a dinner, confirms a cart and ends a checklist", () => {
  const said = demo(true, "");
  assert.equal(said.match(/Refused, \w+/g), ["Refused, HEAT_REPORT_REQUIRED"]);
  assert.match(said, /Swapped .*rice for couscous/);
  assert.match(said, "> cart_confirm");
  assert.is(said.match(/"action":"confirm_step"/g).length, 3);
});

test("it confirms only what the person agrees to, and silence is no", () => {
  const said = demo(false, "n\nno\nYes\n");
  assert.not.match(said, /cook_confirm_step|cart_confirm/);
  assert.is(said.match(/"action":"confirm_step"/g).length, 1);
});

test.run();
