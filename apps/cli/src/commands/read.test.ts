import { writeFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { GRATIN_COPY, gratinAnswer, PHOTO } from "../../../../packages/recipes/src/reading/testing/gratin.ts";
import {
  answering,
  failing,
  KEY,
  withModelStandIn,
} from "../../../../packages/service/src/outside/testing/model-stand-in.ts";
import { potwatch, scratchDatabase } from "../../../server/src/testing/server.ts";

test("a photo is imported though its reading fails, is read later, and the key is kept nowhere", () =>
  withModelStandIn([answering(GRATIN_COPY), failing(401), answering(gratinAnswer())], async ({ url, name }, asked) => {
    const env = { DATABASE_PATH: scratchDatabase(), MODEL_URL: url, MODEL_NAME: name, MODEL_API_KEY: KEY };
    const photo = `${env.DATABASE_PATH}.jpg`;
    writeFileSync(photo, PHOTO);
    const imported = await potwatch(["import", photo], env);
    assert.equal([imported.status, imported.stdout.includes("Imported 1 recipe.")], [0, true]);
    assert.match(imported.stderr, "leek-gratin keeps its steps. The model server did not accept the key");
    const read = await potwatch(["read"], env);
    assert.equal([read.status, read.stdout], [0, "a-model read 1 of 1 recipe.\n"]);
    const exported = await potwatch(["export"], env);
    assert.match(exported.stdout, /RecipeRead.*"by":"a-model","outcome":"taken"/);
    assert.not.match(JSON.stringify([imported, exported]), KEY);
    assert.equal([(await potwatch(["verify"], env)).status, asked.length], [0, 3]);
  }));

test("a key in the address is refused without being repeated", async () => {
  const { status, stderr } = await potwatch(["read", "--model-url", `http://me:${KEY}@127.0.0.1/v1`]);
  assert.equal([status, stderr.includes("MODEL_API_KEY"), stderr.includes(KEY)], [1, true, false]);
});

test.run();
