/** Matches any of these as whole words. Each is a pattern of its own, and commas part them. */
export function anyOf(phrases: string): RegExp {
  const each = phrases.trim().split(/,\s+/);
  return new RegExp(`(?<![\\p{L}\\d])(?:${each.join("|")})(?![\\p{L}\\d])`, "u");
}

export function without(text: string, ...patterns: RegExp[]): string {
  const rest = patterns.reduce((left, pattern) => left.replace(new RegExp(pattern, "gu"), " "), text);
  return rest.replace(/\s+/g, " ").trim();
}

/** The named groups of the first pattern that fits. */
export function groupsIn(text: string, patterns: RegExp[]): Record<string, string | undefined> | undefined {
  return patterns.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
}

export const NEGATION = anyOf("not, never, no longer, nowhere, nothing, none, neither, far from, hardly");
