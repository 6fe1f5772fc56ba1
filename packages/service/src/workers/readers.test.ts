import { test } from "uvu";
import * as assert from "uvu/assert";
import { PORRIDGE } from "../scans/testing/files.ts";
import { workerReaders } from "./readers.ts";

test("closing the readers ends a scan that is under way, so that a server can stop", async () => {
  const readers = workerReaders();
  const scan = readers.scan(PORRIDGE).catch((error) => error);
  await readers.close();
  assert.match((await scan).message, "waiting");
});

test.run();
