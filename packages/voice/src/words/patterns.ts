/** A group that matches any of these. Each is a pattern of its own, and commas part them. */
export const either = (phrases: string): string => `(?:${phrases.trim().split(/,\s+/).join("|")})`;

/** Finds any of these as whole words. */
export const anyOf = (phrases: string): RegExp => new RegExp(`(?<![\\p{L}\\d])${either(phrases)}(?![\\p{L}\\d])`, "u");

export function without(text: string, ...patterns: RegExp[]): string {
  const rest = patterns.reduce((left, pattern) => left.replace(new RegExp(pattern, "gu"), " "), text);
  return rest.replace(/\s+/g, " ").trim();
}

/** The named groups of the first pattern that fits. */
export function groupsIn(text: string, patterns: RegExp[]): Record<string, string | undefined> | undefined {
  return patterns.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
}

export const NEGATION = anyOf("not, never, no longer, nowhere, nothing, none, neither, far from, hardly");
