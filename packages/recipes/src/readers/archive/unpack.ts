import { Gunzip, Inflate } from "fflate";
import { RecipeError } from "../../recipe-error.ts";
import { IMPORT_LIMITS, megabytes } from "../limits.ts";

/** Deflate swells at most a thousandfold, so the limit is overshot by 16 MB at worst. */
const SLICE_BYTES = 16_384;

/** What may still be unpacked from one archive and those inside it. */
export interface Allowance {
  bytes: number;
  entries: number;
}

export function damaged(cause: string): RecipeError {
  return new RecipeError(`The archive is damaged: ${cause}. Export or download it again.`);
}

export function tooLarge(): RecipeError {
  return new RecipeError(`This file is too large: it unpacks to more than ${megabytes(IMPORT_LIMITS.fileBytes)}.`);
}

export function spend(allowance: Allowance, bytes: number): void {
  allowance.bytes -= bytes;
  if (allowance.bytes >= 0) return;
  const limit = megabytes(IMPORT_LIMITS.unpackedBytes);
  throw new RecipeError(`The archive is too large: it unpacks to more than ${limit}. Export it in parts.`);
}

/** Unpacks a slice at a time and counts what comes out, because the sizes that an archive states may be false. */
export function unpack(packed: Uint8Array, method: "deflate" | "gzip", allowance: Allowance): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const collect = (piece: Uint8Array): void => {
    size += piece.length;
    spend(allowance, piece.length);
    if (size > IMPORT_LIMITS.fileBytes) throw tooLarge();
    pieces.push(piece);
  };
  const stream = method === "gzip" ? new Gunzip(collect) : new Inflate(collect);
  try {
    for (let at = 0; at < packed.length; at += SLICE_BYTES) {
      stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    }
  } catch (error) {
    throw error instanceof RecipeError ? error : damaged("its data cannot be unpacked");
  }
  const whole = new Uint8Array(size);
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function gunzip(packed: Uint8Array, allowance: Allowance): Uint8Array {
  if (packed.length < 18) throw damaged("it is cut short");
  const bytes = unpack(packed, "gzip", allowance);
  verify(bytes, new DataView(packed.buffer, packed.byteOffset).getUint32(packed.length - 8, true));
  return bytes;
}

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** Without this, one flipped bit could quietly change an amount. */
export function verify(bytes: Uint8Array, checksum: number): void {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = (CRC_TABLE[(crc ^ (bytes[at] ?? 0)) & 0xff] ?? 0) ^ (crc >>> 8);
  if (~crc >>> 0 !== checksum) throw damaged("a checksum does not match");
}
