import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { BUGS } from "./bugs.ts";

test("every bug can still be planted", () => {
  const sourceOf = (file) => readFileSync(new URL(`../../../../${file}`, import.meta.url), "utf8");
  const stale = BUGS.filter(([, file, sound]) => !sourceOf(file).includes(sound)).map(([what]) => what);
  assert.equal(stale, []);
});

test.run();
