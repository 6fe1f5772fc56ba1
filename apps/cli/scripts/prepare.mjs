// npm runs this before it packs, when it installs from a git URL, and after "npm install" in a checkout.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { installForPacking, installIfMissing, root } from "./install.mjs";

const { npm_command: command, npm_config_user_agent: agent, _PACOTE_NO_PREPARE_: fromGit } = process.env;

// pnpm runs it too, in the middle of the install that comes before a build.
if (command === "install" && agent?.startsWith("pnpm/")) process.exit();

if (!existsSync(join(root, "node_modules", ".pnpm"))) {
  // Whoever installs the package gets a SQLite of their own. A checkout runs with this one.
  if (fromGit || command === "pack" || command === "publish") installForPacking();
  else installIfMissing();
}
const { bundle } = await import("./bundle.mjs");
await bundle(join(root, "dist"));
