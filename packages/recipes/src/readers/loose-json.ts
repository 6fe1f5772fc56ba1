import { jsonrepair } from "jsonrepair";

/** Repair goes back over what it has read, so it is only tried on as much as a recipe needs. */
const REPAIR_CHARACTERS = 100_000;

export type LooseJson = { value: unknown; repaired: boolean } | { fault: string };

/** Reads JSON as sites and editors leave it: raw line breaks in strings, stray commas and quotes, comments. */
export function readLooseJson(text: string, mayRepair: boolean): LooseJson {
  let fault: string;
  try {
    return { value: JSON.parse(text), repaired: false };
  } catch (error) {
    fault = String(error instanceof Error ? error.message : error).slice(0, 200);
  }
  try {
    return { value: JSON.parse(escapeInStrings(text)), repaired: false };
  } catch {
    if (!mayRepair || text.length > REPAIR_CHARACTERS) return { fault };
  }
  try {
    return { value: JSON.parse(jsonrepair(text)), repaired: true };
  } catch {
    return { fault };
  }
}

/** Escapes control characters, lone backslashes, and quotes that cannot be the end of their string, as in `a 9" tin`. */
function escapeInStrings(text: string): string {
  const afterString = /\s*(?:[:}\]]|,\s*["{[\]}]|$)/y;
  let inString = false;
  return text.replace(/\\(?:["\\/bfnrt]|u[\da-f]{4})|\\'|["\\\p{Cc}]/giu, (sign, at: number) => {
    if (sign === "\\'") return "'";
    if (sign.length > 1) return sign;
    afterString.lastIndex = at + 1;
    if (sign === '"' && (!inString || afterString.test(text))) {
      inString = !inString;
      return sign;
    }
    return inString ? JSON.stringify(sign).slice(1, -1) : sign;
  });
}
