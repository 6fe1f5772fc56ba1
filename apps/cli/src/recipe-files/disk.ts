import { createReadStream, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { RecipeError } from "@potwatch/recipes";
import { IMPORT_LIMITS, mayHoldRecipes, megabytes } from "@potwatch/recipes/readers";

export const STANDARD_INPUT = "-";

const NOT_SEARCHED = /^(?:\.|node_modules$|__MACOSX$)/;

/** The path itself, or every file under it that may hold recipes. What cannot be opened is listed, so that it is reported. */
export function filesAt(path: string, visited = new Set<string>()): string[] {
  if (!isFolder(path)) return [path];
  try {
    // A link may lead back to a folder that was already searched.
    if (visited.has(realpathSync(path))) return [];
    visited.add(realpathSync(path));
    const names = readdirSync(path).filter((name) => !NOT_SEARCHED.test(name));
    return names.sort().flatMap((name) => {
      const inner = join(path, name);
      return isFolder(inner) || mayHoldRecipes(name) ? filesAt(inner, visited) : [];
    });
  } catch {
    return [path];
  }
}

function isFolder(path: string): boolean {
  try {
    return path !== STANDARD_INPUT && statSync(path).isDirectory();
  } catch {
    return false;
  }
}

export async function readBytes(path: string): Promise<Uint8Array> {
  if (path === STANDARD_INPUT) return readToLimit(process.stdin);
  const file = statSync(path);
  // A pipe does not know its size.
  if (!file.isFile()) return readToLimit(createReadStream(path));
  if (file.size > IMPORT_LIMITS.archiveBytes) throw tooLarge();
  return readFileSync(path);
}

async function readToLimit(stream: AsyncIterable<Buffer>): Promise<Uint8Array> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of stream) {
    size += piece.length;
    if (size > IMPORT_LIMITS.archiveBytes) throw tooLarge();
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

function tooLarge(): RecipeError {
  const limit = megabytes(IMPORT_LIMITS.archiveBytes);
  return new RecipeError(`This file is too large: the limit is ${limit}. Unpack it and import its folder.`);
}

/** A file that a recipe refers to, such as its photo, if it is there. */
export function referencedFile(path: string): Uint8Array | undefined {
  try {
    const file = statSync(path);
    return file.isFile() && file.size <= IMPORT_LIMITS.fileBytes ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}
