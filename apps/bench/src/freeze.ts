// Records what a release promises to keep, in fixtures/released: its public names, and a log in its format.
// Usage: npm run bench -- freeze [--force]. Without --force it only adds to what earlier releases promised.
import { existsSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { FORMAT } from "@potwatch/log";
import { NAMES_FILE, namesText, released, releasedNames } from "./freeze/files.ts";
import { breaks, publicNames } from "./freeze/names.ts";
import { writeStoredLog } from "./freeze/stored-log.ts";

const { force } = parseArgs({ options: { force: { type: "boolean" } } }).values;
const names = await publicNames();
const broken = breaks(releasedNames(), names);
for (const fault of broken) console.error(fault);
if (broken.length > 0 && !force) throw new Error("These changes break what was released. Nothing was written.");

const log = released(`format-${FORMAT}.sqlite`);
if (force || !existsSync(log)) {
  const notes = await writeStoredLog(log);
  writeFileSync(released(`format-${FORMAT}.json`), `${JSON.stringify(notes, null, 2)}\n`);
  console.log(`Wrote ${log}, which holds all ${notes.eventTypes.length} types of event.`);
}
writeFileSync(NAMES_FILE, namesText(names));
console.log(`Wrote ${NAMES_FILE}: ${names.names.length} names and ${Object.keys(names.shapes).length} schemas.`);
