/** Phrases that tell one thing about a text, which must be spaced as `spaced` gives it. */
export type Sign = Pick<RegExp, "test">;

const GAPS = new Map([
  ["_", "(?:[^ ,;]+ ){0,3}"],
  ["…", "(?:\\S+ ){0,12}"],
  ["#", "\\d\\S* "],
]);

function patternOf(phrase: string): string {
  const parts = phrase.split(/\s+/).map((part) => {
    if (part === "^" || part === "$") return part;
    const choices = part.replace(/[().+/]/g, "\\$&").replaceAll("*", "\\S*");
    if (part.startsWith("!")) return `(?!(?:${choices.slice(1)}) )`;
    return GAPS.get(part) ?? (part.endsWith("?") ? `(?:(?:${choices.slice(0, -1)}) )?` : `(?:${choices}) `);
  });
  return parts.join("");
}

/**
 * Semicolons part the phrases. In a phrase, `a|b` is either word, `a?` may be missing, `a*` is any word that begins so,
 * `!a` says that this word does not come next, `#` is a number, `_` is up to three words and `…` up to twelve.
 * `^` and `$` are the ends of the text.
 */
export function sign(phrases: string): Sign {
  const pattern = new RegExp(
    `(?<!\\S)(?:${phrases
      .trim()
      .split(/\s*;\s*/)
      .map(patternOf)
      .join("|")})`,
  );
  return { test: (text) => pattern.test(`${text} `) };
}
