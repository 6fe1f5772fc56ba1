import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { DIST } from "../../server/src/testing/server.ts";

test("the build carries the terms of the server's, the pages' and the card's libraries, and of the fonts", () => {
  const text = readFileSync(join(DIST, "THIRD-PARTY-LICENSES.txt"), "utf8");
  for (const name of ["web-push", "htmx.org", "@modelcontextprotocol/ext-apps", "@fontsource/fraunces"]) {
    assert.match(text, new RegExp(`^${name} \\d\\S+ \\(.+\\)\\n\\n[^=]`, "m"), name);
  }
  assert.not.match(text, "@potwatch/");
});

test.run();
