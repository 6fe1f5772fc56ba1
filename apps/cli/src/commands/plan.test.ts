import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { potwatch } from "../../../server/src/testing/server.ts";
import { serveTime } from "../serve-time.ts";

const folder = mkdtempSync(join(tmpdir(), "potwatch-"));
const toast = join(folder, "toast.md");
writeFileSync(
  toast,
  "# Cheese toast\n\n## Ingredients\n- 2 slices bread\n- 50 g cheddar\n\n## Method\n1. Grate the cheddar.\n2. Bake the bread with the cheddar at 200 °C for 8 minutes.\n",
);

test("files and built-in recipes make one timeline, with no database", async () => {
  const database = join(folder, "none", "potwatch.db");
  const { status, stdout } = await potwatch(
    ["plan", toast, "pantry-bowl", "--serve-at", "tomorrow 7pm", "--servings", "2"],
    { DATABASE_PATH: database },
  );
  assert.is(status, 0);
  assert.match(stdout, /^18:\d\d {2}Set the oven to 200 °C\.$/m);
  assert.match(stdout, /^18:\d\d {2}Pantry bowl: Rinse the rice .*\[150 g white rice\]/m);
  assert.match(stdout, /^19:00 {2}Serve\.$/m);
  assert.is((await potwatch(["log"], { DATABASE_PATH: database })).status, 1);
});

test("the kitchen's flags reach the plan, and a built-in menu is planned with its courses", async () => {
  const plan = JSON.parse((await potwatch(["plan", toast, "--ovens", "0", "--cooks", "2", "--json"])).stdout);
  assert.equal([plan.kitchen.cooks, plan.warnings[0].kind], [2, "lacks"]);
  assert.match(
    (await potwatch(["plan", "roast-dinner", "--serve-at", "tomorrow 18:00"])).stdout,
    /Serve Raspberry trifle\.$/m,
  );
});

test("a recipe that cannot be read stops the plan, and is named", async () => {
  for (const name of ["no-such-dish", join(folder, "gone.md")]) {
    const { status, stdout, stderr } = await potwatch(["plan", "pantry-bowl", name]);
    assert.equal([status, stdout], [1, ""]);
    assert.match(stderr, name);
  }
});

test("a time without a day is the next to come", () => {
  const now = new Date(2027, 2, 5, 17, 30);
  const on = (day, hour, minute = 0) => new Date(2027, 2, day, hour, minute).toISOString();
  const typed = ["19:00", "7.15 PM", "12am", "9:00", "tomorrow 19:00", "2027-03-09T08:05"];
  assert.equal(
    typed.map((each) => serveTime(each, now)),
    [on(5, 19), on(5, 19, 15), on(6, 0), on(6, 9), on(6, 19), on(9, 8, 5)],
  );
  assert.is(serveTime("2027-03-05T19:00+01:00", now), "2027-03-05T19:00:00+01:00");
  for (const bad of ["25:00", "7:75", "13pm", "2027-02-30T19:00", "soon"])
    assert.throws(() => serveTime(bad, now), /not a real time/);
});

test.run();
