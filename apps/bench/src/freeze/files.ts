import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { PublicNames } from "./names.ts";

export const released = (name: string): string =>
  fileURLToPath(new URL(`../../../../fixtures/released/${name}`, import.meta.url));

export const NAMES_FILE = released("names.txt");

/** A line for each name, and under each shape a line for each path, so that a change reads well in a diff. */
export function namesText({ names, shapes }: PublicNames): string {
  const blocks = Object.entries(shapes).flatMap(([key, shape]) =>
    typeof shape === "string"
      ? [`${key}\tas\t${shape}`]
      : [`${key}\thas`, ...Object.entries(shape).map(([path, traits]) => ["", path, ...traits].join("\t"))],
  );
  return `${[...names, ...blocks].join("\n")}\n`;
}

export function releasedNames(): PublicNames {
  const found: PublicNames = { names: [], shapes: {} };
  let shape: Record<string, string[]> = {};
  for (const line of existsSync(NAMES_FILE) ? readFileSync(NAMES_FILE, "utf8").split(/\r?\n/).filter(Boolean) : []) {
    const [key = "", second, ...rest] = line.split("\t");
    if (second === undefined) found.names.push(key);
    else if (key === "") shape[second] = rest;
    else if (second === "as") found.shapes[key] = rest.join();
    else {
      shape = {};
      found.shapes[key] = shape;
    }
  }
  return found;
}
