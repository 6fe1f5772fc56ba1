import { eventLine, type StoredEvent } from "@potwatch/service";
import type { DataOptions } from "../options.ts";
import { printable, printLine } from "../output.ts";
import { withDatabase } from "../with-database.ts";

const SHOWN_DATA_CHARACTERS = 100;

export function printLog(stream: string | undefined, options: DataOptions): Promise<void> {
  return withDatabase(options, async ({ log }) => {
    if (stream !== undefined && log.events.householdsWith(stream).length === 0) {
      throw new Error(`There is no stream named ${stream}. Run "potwatch log" to see them all.`);
    }
    for (const event of log.events.scan({ stream, household: options.household })) {
      await printLine(options.json ? eventLine(event) : asText(event));
    }
  });
}

function asText({ position, stream, revision, type, at, data }: StoredEvent): string {
  const shown = data.length > SHOWN_DATA_CHARACTERS ? `${data.slice(0, SHOWN_DATA_CHARACTERS)}…` : data;
  return printable(`${position}  ${new Date(at).toISOString()}  ${stream} @${revision}  ${type}  ${shown}`);
}
