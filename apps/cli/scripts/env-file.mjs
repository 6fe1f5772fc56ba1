import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";

/**
 * The settings in a .env file, if there is one. Node's own loader misreads what Notepad and PowerShell save.
 * @param {string} file
 * @returns {object}
 */
export function settingsIn(file) {
  if (!existsSync(file)) return {};
  const bytes = readFileSync(file);
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
  const lines = new TextDecoder(encoding).decode(bytes).split(/\r\n?|\n/);
  // Line by line, because Node 20 takes a comment, or a line that has no "=", for part of a name.
  return Object.assign({}, ...lines.filter((line) => !/^\s*#/.test(line)).map((line) => parseEnv(line.trim())));
}
