import { headingIn } from "../../headings.ts";
import type { Line } from "./lines.ts";
import { HEADINGS, type Part } from "./vocabulary.ts";
import { beginsWithVerb } from "./wording.ts";

const LONGEST_HEADING = 60;

function headingWords(label: string): string {
  const plain = label.toLowerCase().replace(/\([^()]*\)|['’]/g, "");
  return (plain.match(/[\p{L}\d]+/gu) ?? []).join(" ");
}

/** The part that a heading such as "Ingredients" or "Zubereitung" opens. */
export function partOfHeading(label: string): Part | undefined {
  if (label.length > LONGEST_HEADING) return undefined;
  const words = headingWords(label);
  return HEADINGS.find(([, heading]) => heading.test(words))?.[0];
}

/** The part that a line opens, when it stands in the `current` one. */
export function partOpenedBy(line: Line, current: Part): Part | undefined {
  const { text, listed, heading } = line;
  // "Did you make this recipe? Tag us…" goes on, and still ends the recipe.
  if (/^[^?]{5,40}\? ?\S/.test(text) && partOfHeading(text.split("?")[0] ?? "") === "ignored") return "ignored";
  // "## Tips: using the leftovers" ends the method as "## Tips" does.
  if (current === "method" && line.level === 2 && partOfHeading(text.split(": ")[0] ?? "") === "aside") return "aside";
  if (text.length > LONGEST_HEADING || /: ?[^ (]/.test(text)) return undefined;
  const [words, part] = [headingWords(text), partOfHeading(text)];
  if (part === "opening" && current !== "opening") return undefined;
  if (part === "aside" && current === "ingredients" && words.startsWith("extra")) return undefined;
  if (part && listed && !heading && !text.endsWith(":") && (part !== "method" || /\.$/.test(text))) return undefined;
  if (part || !(heading || (text.endsWith(":") && !listed))) return part;
  if (current !== "ingredients" && /\bingredients$/.test(words) && !beginsWithVerb(words)) return "ingredients";
  return current !== "method" &&
    /\b(?:directions|instructions|method)\b|^how to (?!store|freeze|reheat|serve)/.test(words)
    ? "method"
    : undefined;
}

/** "Ingredients for the glaze" and "Glaze ingredients" name a group. "Ingredients for 4" and "Main ingredients" do not. */
export function groupNamedBy(heading: string): string | undefined {
  const label = heading.replace(/ ?:$/, "");
  const before = /^(?!(?:the|main|recipe|all|list of|your) \S+$)(.+) ingredients$/i.exec(label)?.[1];
  return before ?? headingIn(label.replace(/^\S+ /, ""));
}
