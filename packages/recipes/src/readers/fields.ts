/** An object from someone else's JSON, in which any field may be of any type. */
export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** One value, several or none, as a list. */
export function listOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value.flat(3);
  return value === undefined || value === null ? [] : [value];
}

export function rowsOf(value: unknown): Fields[] {
  return listOf(value).filter(isFields);
}

/** The words of a string, a number, or an object that stands for one: `{name}`, `{text}`, `{"@value"}`. */
export function wordsOf(value: unknown): string {
  const [first] = listOf(value);
  const inner = isFields(first) ? [first["@value"], first.name, first.text].flat() : [first];
  return String(inner.find((each) => (typeof each === "string" && each !== "") || typeof each === "number") ?? "");
}

/** A number, also one written as text. Nothing at all is 0. */
export function numberOf(value: unknown): number {
  return Number(wordsOf(value));
}

/** Names given as one string with commas, or as a list, in which a name may have a comma of its own. */
export function namesOf(...values: unknown[]): string[] {
  return values.flatMap((value) => (typeof value === "string" ? value.split(/[,;]/) : listOf(value).map(wordsOf)));
}
