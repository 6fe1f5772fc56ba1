import { chmodSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./install.mjs";

// Bundled CommonJS libraries still call require() for Node's own modules.
const REQUIRE =
  'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);';
const BROWSER_ENTRIES = join(root, "apps/server/src/web/assets");

/**
 * Its messages in other languages would be half of the MCP App.
 * @type {import("esbuild").Plugin}
 */
const ZOD_IN_ENGLISH = {
  name: "zod-in-english",
  setup: ({ onLoad }) => onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: "export {}" })),
};

/**
 * Writes the command, the planning worker, the browser's assets and the MCP App.
 * @param {string} outdir
 * @returns {Promise<void>}
 */
export async function bundle(outdir) {
  rmSync(outdir, { recursive: true, force: true });
  await Promise.all([
    build({
      absWorkingDir: root,
      entryPoints: { potwatch: "apps/cli/src/main.ts", "planner-worker": "packages/service/src/planner/worker.ts" },
      outdir,
      bundle: true,
      splitting: true,
      chunkNames: "chunks/[name]-[hash]",
      platform: "node",
      format: "esm",
      target: "node20",
      banner: { js: REQUIRE },
      logLevel: "warning",
    }),
    build({
      absWorkingDir: root,
      entryPoints: readdirSync(BROWSER_ENTRIES).map((name) => join(BROWSER_ENTRIES, name)),
      outdir: join(outdir, "assets"),
      bundle: true,
      minify: true,
      target: "es2020",
      loader: { ".svg": "copy", ".png": "copy", ".html": "copy", ".webmanifest": "copy", ".woff2": "file" },
      logLevel: "warning",
    }),
    build({
      absWorkingDir: root,
      entryPoints: ["apps/server/src/mcp/browser/main.tsx", "apps/server/src/mcp/browser/card.css"],
      outdir: join(outdir, "mcp-app"),
      bundle: true,
      minify: true,
      target: "es2020",
      tsconfigRaw: { compilerOptions: { jsx: "react-jsx", jsxImportSource: "hono/jsx/dom" } },
      plugins: [ZOD_IN_ENGLISH],
      logLevel: "warning",
    }),
  ]);
  chmodSync(join(outdir, "potwatch.js"), 0o755);
}
