import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { Refusal } from "@potwatch/service";
import { type Context, Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import type { Env } from "../env.ts";

declare module "hono" {
  interface ContextVariableMap {
    /** Changes with any asset, so that an address that holds it can be cached for good. */
    assetVersion: string | undefined;
  }
}

const PACKERS = {
  br: (bytes: Buffer): Buffer => brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (bytes: Buffer): Buffer => gzipSync(bytes),
};
const ENCODINGS = ["br", "gzip"] as const;
const WORKER = "sw.js";

// The bundler puts a hash in the name of each font.
const isFont = (name: string): boolean => name.endsWith(".woff2");

/** Serves the built scripts, styles, fonts and icons from memory. */
export function assetRoutes(folder: string): Hono<Env> {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  const files = new Map<string, Buffer>(names.map((name) => [name, readFileSync(join(folder, name))]));
  const hash = createHash("sha256");
  for (const bytes of files.values()) hash.update(bytes);
  const version = hash.digest("hex").slice(0, 10);
  const offline = names.filter((name) => name !== WORKER && !name.endsWith(".png"));
  const addresses = offline.map((name) => `/assets/${name}${isFont(name) ? "" : `?v=${version}`}`);
  files.set(WORKER, Buffer.from(`const ASSETS = ${JSON.stringify(addresses)};\n${files.get(WORKER) ?? ""}`));
  const packed = new Map<string, Buffer>();

  function send(c: Context<Env>, name: string): Response {
    let bytes = files.get(name);
    if (!bytes) throw new Refusal("NOT_FOUND", "There is no such file.");
    const lasting = c.req.query("v") === version || isFont(name);
    c.header("Cache-Control", lasting ? "public, max-age=31536000, immutable" : "no-cache");
    c.header("ETag", `W/"${version}"`);
    c.header("Vary", "Accept-Encoding");
    if (c.req.header("If-None-Match") === `W/"${version}"`) return c.body(null, 304);
    const encoding = ENCODINGS.find((each) => c.req.header("Accept-Encoding")?.includes(each));
    if (encoding && !isFont(name) && !name.endsWith(".png")) {
      const key = `${name} ${encoding}`;
      bytes = packed.get(key) ?? PACKERS[encoding](bytes);
      packed.set(key, bytes);
      c.header("Content-Encoding", encoding);
    }
    c.header("Content-Type", getMimeType(name));
    c.header("X-Content-Type-Options", "nosniff");
    return c.body(new Uint8Array(bytes));
  }

  return new Hono<Env>()
    .get("/assets/:name", (c) => send(c, c.req.param("name")))
    .get("/sw.js", (c) => send(c, WORKER))
    .get("/manifest.webmanifest", (c) => send(c, "manifest.webmanifest"))
    .get("/favicon.ico", (c) => send(c, "icon.svg"))
    .use((c, next) => {
      c.set("assetVersion", version);
      return next();
    });
}
