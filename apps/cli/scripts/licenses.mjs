import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./install.mjs";

const PREFACE =
  "This build holds code from the packages below. The source of each is on the npm registry, under its name and version.";

/**
 * The terms of every package that went into the builds, which most of them ask to travel with their code.
 * @param {import("esbuild").BuildResult[]} builds
 * @returns {string}
 */
export function thirdPartyLicenses(builds) {
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const entries = new Set([...folders].map((folder) => termsOf(join(root, folder))));
  return `${[PREFACE, ...[...entries].sort()].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}

/**
 * @param {string} folder
 * @returns {string}
 */
function termsOf(folder) {
  const { name, version, license = "see below" } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name),
  );
  const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}
