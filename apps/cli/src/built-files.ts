import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";

/** A file that the build puts beside the command, which may have been started through a link. */
export function builtFile(name: string): string {
  return join(dirname(realpathSync(process.argv[1] ?? ".")), name);
}
