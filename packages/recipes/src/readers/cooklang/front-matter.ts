import type { Draft } from "../draft.ts";
import { listOf, namesOf, wordsOf } from "../fields.ts";
import { nutritionInWords } from "../nutrition.ts";
import type { Facts } from "../text/facts.ts";

/** What a file's metadata says beyond its title, times and tags. Only `category`, `course` and `yield` are standard. */
export function keptIn(facts: Facts): Pick<Draft, "categories" | "nutrition" | "marks"> {
  const first = (...labels: string[]): unknown => labels.map((label) => facts.get(label)).find(Boolean);
  const figures = [...facts].flatMap(([label, value]) => {
    if (label === "nutrition") return listOf(value).map(wordsOf);
    const name = /^nutrition (.+)|^calories$/.exec(label);
    return name ? `${name[1] ?? label}: ${wordsOf(value)}` : [];
  });
  return {
    categories: namesOf(facts.get("categories"), facts.get("category"), facts.get("course")),
    nutrition: nutritionInWords(figures.join("\n")),
    marks: {
      favourite: first("favourite", "favorite"),
      rating: first("rating", "stars"),
      note: first("my note", "note", "notes"),
      lastMade: first("last made", "last cooked"),
    },
  };
}
