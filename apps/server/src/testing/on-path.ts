import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Where the first program with one of these names is installed, if one is. */
export const onPath = (...names) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
