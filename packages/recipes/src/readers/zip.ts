import * as zip from "@zip.js/zip.js/lib/zip-core-custom.js";
import { RecipeError } from "../recipe-error.ts";
import { isPictureFile } from "./dish-photo.ts";
import { damaged, mayHoldRecipes } from "./formats.ts";
import { type Allowance, IMPORT_LIMITS, spend } from "./limits.ts";

export interface ZipEntry {
  path: string;
  /** Unpacked. zip.js stops at this size, so an archive gains nothing by understating it. */
  size: number;
  read(): Promise<Uint8Array>;
}

/** No name is ever written to disk, so none is unsafe. */
const OPTIONS = { checkCrc32: true, strictness: "tolerant", useWebWorkers: false } as const;
const UNPACK_IT = "Unpack the archive and import its files.";

const DAMAGE: Record<string, string> = {
  [zip.ERR_BAD_FORMAT]: "it is cut short, or is not a zip file",
  [zip.ERR_EOCDR_NOT_FOUND]: "it is cut short, or is not a zip file",
  [zip.ERR_CENTRAL_DIRECTORY_NOT_FOUND]: "its list of files cannot be read",
  [zip.ERR_LOCAL_FILE_HEADER_NOT_FOUND]: "it points past its own end, or at no file",
  [zip.ERR_INVALID_CRC32]: "its data cannot be unpacked, or a checksum does not match",
};

function refuse(error: Error, method?: number): never {
  if (error instanceof RecipeError) throw error;
  if (error.message === zip.ERR_ENCRYPTED) throw new RecipeError(`This file is locked with a password. ${UNPACK_IT}`);
  if (error.message === zip.ERR_UNSUPPORTED_COMPRESSION) {
    throw new RecipeError(`This file uses zip compression method ${method}. ${UNPACK_IT}`);
  }
  throw damaged(DAMAGE[error.message] ?? "its data cannot be unpacked");
}

/** The files of a zip archive that may hold recipes or their photos, each unpacked only when it is read. */
export async function zipEntries(bytes: Uint8Array, allowance: Allowance): Promise<ZipEntry[]> {
  const entries: ZipEntry[] = [];
  try {
    for await (const entry of new zip.ZipReader(new zip.Uint8ArrayReader(bytes), OPTIONS).getEntriesGenerator()) {
      if (--allowance.entries < 0) {
        throw new RecipeError(`The archive holds more than ${IMPORT_LIMITS.archiveEntries} files. Export it in parts.`);
      }
      const path = entry.filename.replaceAll("\\", "/").normalize("NFC");
      if (entry.directory || !(mayHoldRecipes(path) || isPictureFile(path))) continue;
      // Entries may overlap, so even what is not swollen by unpacking is counted.
      const size = Math.max(entry.uncompressedSize, entry.compressedSize);
      const read = async (): Promise<Uint8Array> => {
        spend(allowance, size);
        return entry.getData(new zip.Uint8ArrayWriter()).catch((error) => refuse(error, entry.compressionMethod));
      };
      entries.push({ path, size, read });
    }
  } catch (error) {
    refuse(error as Error);
  }
  return entries;
}
