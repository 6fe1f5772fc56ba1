import { RecipeError } from "../../recipe-error.ts";
import { IMPORT_LIMITS, megabytes } from "../limits.ts";
import { type Allowance, damaged, spend, tooLarge, unpack, verify } from "./unpack.ts";

const END_MARK = 0x06054b50;
const END64_LOCATOR_MARK = 0x07064b50;
const ENTRY_MARK = 0x02014b50;
/** A 32-bit field with this value is given in full in the entry's Zip64 record. */
const SEE_ZIP64 = 0xffffffff;
const [STORED, DEFLATED] = [0, 8];

export interface ZipEntry {
  path: string;
  read(): Uint8Array;
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5 || bytes[2] === 7);
}

/**
 * The files of a zip archive, each unpacked only when it is read. The directory is read here because fflate offers only
 * all entries at once or a stream, and checks no checksums.
 */
export function zipEntries(bytes: Uint8Array, allowance: Allowance): ZipEntry[] {
  if (bytes.length > IMPORT_LIMITS.archiveBytes) {
    const [size, limit] = [bytes.length, IMPORT_LIMITS.archiveBytes].map(megabytes);
    throw new RecipeError(`The archive is too large: ${size}, and the limit is ${limit}. Export it in parts.`);
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return withinBounds(() => {
    const directory = findDirectory(view);
    allowance.entries -= directory.count;
    if (allowance.entries < 0) {
      throw new RecipeError(`The archive holds more than ${IMPORT_LIMITS.archiveEntries} files. Export it in parts.`);
    }
    const entries: ZipEntry[] = [];
    for (let at = directory.start; entries.length < directory.count; ) {
      if (view.getUint32(at, true) !== ENTRY_MARK) throw damaged("its list of files cannot be read");
      const header = at;
      const nameEnd = at + 46 + view.getUint16(at + 28, true);
      entries.push({
        path: new TextDecoder()
          .decode(bytes.subarray(at + 46, nameEnd))
          .replaceAll("\\", "/")
          .normalize("NFC"),
        read: () => withinBounds(() => readEntry(bytes, view, header, allowance)),
      });
      at = nameEnd + view.getUint16(at + 30, true) + view.getUint16(at + 32, true);
    }
    return entries;
  });
}

function withinBounds<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? damaged("it points past its own end") : error;
  }
}

function findDirectory(view: DataView): { start: number; count: number } {
  // The end record is 22 bytes, followed by a comment of up to 64 kB.
  for (let end = view.byteLength - 22; end >= Math.max(0, view.byteLength - 22 - 0xffff); end--) {
    if (view.getUint32(end, true) !== END_MARK) continue;
    if (end < 20 || view.getUint32(end - 20, true) !== END64_LOCATOR_MARK) {
      return { start: view.getUint32(end + 16, true), count: view.getUint16(end + 10, true) };
    }
    const end64 = Number(view.getBigUint64(end - 12, true));
    return { start: Number(view.getBigUint64(end64 + 48, true)), count: Number(view.getBigUint64(end64 + 32, true)) };
  }
  throw damaged("it is cut short, or is not a zip file");
}

function readEntry(bytes: Uint8Array, view: DataView, header: number, allowance: Allowance): Uint8Array {
  if (view.getUint16(header + 8, true) & 1) {
    throw new RecipeError("This file is locked with a password. Unpack the archive and import its files.");
  }
  const method = view.getUint16(header + 10, true);
  if (method !== STORED && method !== DEFLATED) {
    throw new RecipeError(`This file uses zip compression method ${method}. Unpack the archive and import its files.`);
  }
  let wide = header + 46 + view.getUint16(header + 28, true);
  const extrasEnd = wide + view.getUint16(header + 30, true);
  while (wide < extrasEnd && view.getUint16(wide, true) !== 1) wide += 4 + view.getUint16(wide + 2, true);
  const [size = 0, packedSize = 0, local = 0] = [24, 20, 42].map((offset) => {
    const value = view.getUint32(header + offset, true);
    if (value !== SEE_ZIP64) return value;
    wide += 8;
    return Number(view.getBigUint64(wide - 4, true));
  });
  const start = local + 30 + view.getUint16(local + 26, true) + view.getUint16(local + 28, true);
  const packed = bytes.subarray(start, start + packedSize);
  if (size > IMPORT_LIMITS.fileBytes) throw tooLarge();
  // Entries may overlap, so even what is not swollen by unpacking is counted.
  spend(allowance, method === STORED || packed.length > size ? packed.length : 0);
  const content = method === STORED ? packed : unpack(packed, "deflate", allowance);
  verify(content, view.getUint32(header + 16, true));
  return content;
}
