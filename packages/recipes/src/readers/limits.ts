import { RecipeError } from "../recipe-error.ts";

const MEGABYTE = 1024 * 1024;

/** The most that the readers take. docs/importing.md states each of these. */
export const IMPORT_LIMITS = {
  archiveBytes: 500 * MEGABYTE,
  archiveEntries: 50_000,
  /** Archives within archives: Tandoor's export is two deep, and may be zipped once more for mailing. */
  archiveDepth: 3,
  /** Everything that is unpacked from one archive. */
  unpackedBytes: 1024 * MEGABYTE,
  /** One JSON file, which may hold a whole collection or a photo, or one entry of an archive. */
  fileBytes: 50 * MEGABYTE,
  pageCharacters: 10_000_000,
  textCharacters: 200_000,
  textLines: 5000,
} as const;

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / MEGABYTE)} MB`;
}

/** What may still be unpacked from one archive and those inside it. */
export interface Allowance {
  bytes: number;
  entries: number;
}

export function spend(allowance: Allowance, bytes: number): void {
  if (bytes > IMPORT_LIMITS.fileBytes) throw unpacksTooLarge();
  allowance.bytes -= bytes;
  if (allowance.bytes >= 0) return;
  const limit = megabytes(IMPORT_LIMITS.unpackedBytes);
  throw new RecipeError(`The archive is too large: it unpacks to more than ${limit}. Export it in parts.`);
}

export function unpacksTooLarge(): RecipeError {
  return new RecipeError(`This file is too large: it unpacks to more than ${megabytes(IMPORT_LIMITS.fileBytes)}.`);
}

export function refuseLongText(text: string): void {
  if (text.length <= IMPORT_LIMITS.textCharacters) return;
  throw new RecipeError(
    `The text is too long: over ${IMPORT_LIMITS.textCharacters} characters. Import one recipe at a time.`,
  );
}
