import { closeSync, openSync, readSync, statSync } from "node:fs";
import { encodingOf } from "@potwatch/recipes/decode";

const CHUNK_BYTES = 256 * 1024;
const LONGEST_LINE = 64 * 1024 * 1024;

const NOT_TEXT: [start: string, is: string][] = [
  ["SQLite format 3", "is a database, not an export. To use it, point DATABASE_PATH at it"],
  ["\x1f\x8b", "is compressed. Unpack it first"],
  ["PK\x03\x04", "is a zip archive. Unpack it first"],
];

/** Opens a text file of any size, or standard input for "-", to be read a line at a time. */
export function linesOf(file: string): Generator<string> {
  if (file === "-") return read(0, "Standard input");
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found) throw new Error(`There is no file at ${file}.`);
  if (found.isDirectory()) throw new Error(`${file} is a folder. Name a file.`);
  return read(openSync(file, "r"), file);
}

function* read(descriptor: number, name: string): Generator<string> {
  const buffer = Buffer.alloc(CHUNK_BYTES);
  const next = (): Buffer => buffer.subarray(0, readSync(descriptor, buffer));
  try {
    let chunk = next();
    for (const [mark, is] of NOT_TEXT) {
      if (chunk.toString("latin1", 0, mark.length) === mark) throw new Error(`${name} ${is}.`);
    }
    const decoder = new TextDecoder(encodingOf(chunk, "utf-8"), { fatal: true });
    let rest = "";
    for (; chunk.length > 0; chunk = next()) {
      const lines = (rest + decoder.decode(chunk, { stream: true })).split(/\r\n|\n|\r(?!$)/);
      rest = lines.pop() ?? "";
      if (rest.length > LONGEST_LINE) throw new Error(`${name} has a line of over 64 MB.`);
      yield* lines;
    }
    yield rest + decoder.decode();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_ENCODING_INVALID_ENCODED_DATA") throw error;
    throw new Error(`${name} is not whole UTF-8 text. It was cut short, or saved in another encoding.`);
  } finally {
    closeSync(descriptor);
  }
}
