import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { z } from "zod";
import { fieldLister, typeOf } from "./fields.ts";
import { referencePages } from "./pages.ts";

test("the references in the manual are those of the code", () => {
  for (const { file, text } of referencePages()) {
    assert.ok(
      readFileSync(file, "utf8").replaceAll("\r\n", "\n") === text,
      `${file} is out of date. Run npm run docs.`,
    );
  }
});

test("a schema is written in one line", () => {
  const schema = z.object({ at: z.iso.datetime().nullable(), heats: z.array(z.enum(["on", "off"])).optional() });
  assert.is(typeOf(z.toJSONSchema(schema)), '{at: instant | null, heats?: ("on" | "off")[]}');
});

test("a long type is spelt out once, and linked to after that", () => {
  const pan = z.enum(Array.from({ length: 20 }, (_, at) => `pan-${at}`));
  const list = fieldLister();
  assert.match(list("First", z.toJSONSchema(z.object({ pan })))[0], '"pan-19"');
  assert.equal(list("Second", z.toJSONSchema(z.object({ pan, lid: z.boolean() }))), [
    "- `pan`, as in [First](#first)",
    "- `lid: boolean`",
  ]);
});

test.run();
