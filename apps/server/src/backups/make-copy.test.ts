import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { COMMAND, scratchDatabase } from "../testing/server.ts";
import { copyByCommand } from "./make-copy.ts";

test("a folder on a disk that is away, or a file in its place, is named with its setting", async () => {
  const database = scratchDatabase();
  writeFileSync(database, "");
  const failureIn = (folder) =>
    copyByCommand(COMMAND, database)(join(folder, "copy.db"), new AbortController().signal).catch(String);
  const disk = join(dirname(database), "usb");
  assert.match(await failureIn(join(disk, "potwatch")), /usb\. Is its disk mounted.*BACKUP_FOLDER/);
  assert.not.ok(existsSync(disk));
  assert.match(await failureIn(database), /is no folder.*BACKUP_FOLDER/);
});

test.run();
