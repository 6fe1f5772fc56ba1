import type { IncomingMessage } from "node:http";
import { promisify } from "node:util";
import { brotliDecompress, gunzip, inflate, inflateRaw } from "node:zlib";
import { FetchError } from "./fetch-error.ts";

export const ACCEPTED_ENCODINGS = "gzip, deflate, br";

/** The whole body, unpacked. `maxBytes` bounds both what is sent and what it unpacks to. */
export async function readBody(response: IncomingMessage, host: string, maxBytes: number): Promise<Buffer> {
  const limit = maxBytes < 2 ** 20 ? `${Math.ceil(maxBytes / 2 ** 10)} kB` : `${Math.ceil(maxBytes / 2 ** 20)} MB`;
  const tooLarge = new FetchError("size", `The answer from ${host} is too large: the limit is ${limit}.`);
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of response) {
    size += piece.length;
    if (size > maxBytes) throw tooLarge;
    pieces.push(piece);
  }
  const sent = Buffer.concat(pieces);
  const unpack = size > 0 && unpacker(response.headers["content-encoding"]?.toLowerCase(), sent);
  if (!unpack) return sent;
  try {
    return await promisify(unpack)(sent, { maxOutputLength: maxBytes });
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge;
    throw new FetchError("unreachable", `The answer from ${host} is damaged: it cannot be unpacked.`);
  }
}

function unpacker(encoding: string | undefined, sent: Buffer): typeof gunzip | undefined {
  if (encoding === "gzip" || encoding === "x-gzip") return gunzip;
  if (encoding === "br") return brotliDecompress;
  // Some servers leave out the zlib header, whose first byte names method 8.
  if (encoding === "deflate") return (sent.readUInt8(0) & 0x0f) === 8 ? inflate : inflateRaw;
  return undefined;
}
