import { jsonrepair } from "jsonrepair";

/** Repair goes back over what it has read, so it is only tried on as much as a recipe needs. */
const REPAIR_CHARACTERS = 100_000;

/** With a `fault`, any `value` was repaired, and `guessed` says that this took more than escaping. */
export type LooseJson = { value?: unknown; fault?: string; guessed?: boolean };

const unescaped = (json: string): string => json.replace(/\\[nrt]?|\s/g, "");

/** Reads JSON as sites and editors leave it: raw line breaks in strings, stray commas and quotes, comments. */
export function readLooseJson(text: string, mayRepair = true): LooseJson {
  let fault: string;
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    fault = (error as Error).message.slice(0, 200);
  }
  // Repair drops a stray backslash, which would make 12 cups of 1\2 cup.
  if (!mayRepair || text.length > REPAIR_CHARACTERS || /\d\\\d/.test(text)) return { fault };
  try {
    const repaired = jsonrepair(text);
    return { fault, value: JSON.parse(repaired), guessed: unescaped(repaired) !== unescaped(text) };
  } catch {
    return { fault };
  }
}
