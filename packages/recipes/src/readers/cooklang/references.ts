import { slug } from "../../slug.ts";
import { keyIn } from "../programs/links.ts";

/** A reference starts from the top of the collection, which may be this many folders above the recipe. */
const FOLDERS_UP = 3;

/** Where the recipe that `from` refers to may be, the nearest place first. */
export function pathsToTry(from: string, reference: string): string[] {
  const folder = from.split(/[/\\]/).slice(0, -1);
  const target = `${reference.replace(/\.cook$/, "")}.cook`.split(/[/\\]/);
  const paths = Array.from({ length: FOLDERS_UP + 1 }, (_, up) => {
    const parts: string[] = [];
    for (const part of [...folder, ...Array<string>(up).fill(".."), ...target]) {
      if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") {
        if (parts.at(-1) !== "") parts.pop();
      } else if (part !== "." && (part !== "" || parts.length === 0)) parts.push(part);
    }
    return parts.join("/");
  });
  return [...new Set(paths)];
}

/** A file is known by its name, wherever its folder has been moved to. */
export function keyOf(path: string): string | undefined {
  return keyIn("cooklang", slug((path.split(/[/\\]/).at(-1) ?? "").replace(/\.cook$/i, "")));
}
