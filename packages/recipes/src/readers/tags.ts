import { RECIPE_LIMITS } from "../limits.ts";

const COURSES: [course: string, names: RegExp][] = [
  ["main", /^(course: )?(mains?( (course|dish|meal)e?s?)?|entr[eé]es?|dinners?|suppers?|hauptgerichte?)$/],
  ["side", /^(course: )?(sides?( dish(es)?)?|accompaniments?|beilagen?)$/],
  ["starter", /^(course: )?(starters?|appeti[sz]ers?|first course|vorspeisen?)$/],
  ["dessert", /^(course: )?(desserts?|puddings?|sweets|nachspeisen?|nachtisch)$/],
];

/** Lower-case tags, with the many names of each course brought to one. */
export function tidyTags(names: string[]): string[] {
  const tags = names
    .map((name) => name.trim().replace(/^#/, "").toLowerCase())
    .filter((tag) => tag !== "" && tag.length <= RECIPE_LIMITS.tagCharacters)
    .map((tag) => COURSES.find(([, spellings]) => spellings.test(tag))?.[0] ?? tag);
  return [...new Set(tags)].slice(0, RECIPE_LIMITS.tags);
}

/** As they are spelled, each once. */
export function tidyCategories(names: string[]): string[] {
  const kept = names.map((name) => name.trim()).filter((name) => name && name.length <= RECIPE_LIMITS.tagCharacters);
  return [...new Map(kept.map((name) => [name.toLowerCase(), name])).values()].slice(0, RECIPE_LIMITS.tags);
}
