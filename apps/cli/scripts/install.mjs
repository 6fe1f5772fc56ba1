// Runs before anything is installed, so it imports Node's own modules only.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PNPM = "pnpm@10.34.10";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

/**
 * Installs the workspace unless this lockfile is already installed for this Node, whose ABI SQLite is compiled against.
 * @returns {void}
 */
export function installIfMissing() {
  const stamp = join(root, "node_modules", ".potwatch-installed");
  const lockfile = createHash("sha256").update(readFileSync(join(root, "pnpm-lock.yaml")));
  const wanted = `${process.versions.modules} ${lockfile.digest("hex")}`;
  const found = existsSync(stamp) ? readFileSync(stamp, "utf8") : undefined;
  if (found === wanted) return;
  console.error("Installing dependencies. The first time, SQLite may compile for a minute or two.");
  pnpm("install --frozen-lockfile --config.confirmModulesPurge=false");
  if (found !== undefined && !found.startsWith(`${process.versions.modules} `)) pnpm("rebuild better-sqlite3");
  writeFileSync(stamp, wanted);
}

/**
 * @param {string} command
 * @returns {void}
 */
function pnpm(command) {
  // A shell finds npx on Windows too. Its output goes to stderr, which leaves stdout to the product.
  const { status } = spawnSync(`npx -y ${PNPM} ${command}`, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`"pnpm ${command}" failed; its messages are above.`);
  process.exit(status ?? 1);
}
