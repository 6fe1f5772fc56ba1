import type { InputOf, recipeSearch } from "@potwatch/service";
import type { Visit } from "../../../env.ts";
import { queryOf } from "../../kit/index.ts";
import { COURSES } from "../wording.ts";

const MOST_TAG_CHARACTERS = 60;
/** A recipe that lacks this few foods is still worth showing, after those that lack none. */
const NEARLY_FOODS = 2;

export const SHELVES = new Map([["all", "All"], ["own", "Yours"], ...COURSES]);
export const TIMES = new Map([
  ["15", "15 min or less"],
  ["30", "30 min or less"],
  ["45", "45 min or less"],
  ["60", "1 h or less"],
  ["120", "2 h or less"],
]);
export const DIETS = new Map([
  ["ours", "Suits us"],
  ["vegetarian", "Vegetarian"],
  ["vegan", "Vegan"],
  ["pescatarian", "Pescatarian"],
  ["gluten-free", "Gluten-free"],
  ["dairy-free", "Dairy-free"],
  ["egg-free", "Egg-free"],
  ["nut-free", "Nut-free"],
]);
export const ORDERS = new Map([
  ["title", "A to Z"],
  ["rating", "Best rated"],
  ["lastCooked", "Last cooked"],
] as const);

/** What the address asks of the box. A choice that the page does not offer is ignored. */
export interface Wish {
  query: string;
  shelf: string;
  favourite: boolean;
  pantry: boolean;
  tag?: string;
  minutes?: string;
  diet?: string;
  sort?: "title" | "rating" | "lastCooked";
}

export function wishOf(c: Visit): Wish {
  const among = <Key extends string>(name: string, choices: Map<Key, string>): Key | undefined =>
    c.req.queries(name)?.findLast((each): each is Key => choices.has(each as Key));
  return {
    query: queryOf(c),
    shelf: among("show", SHELVES) ?? "all",
    favourite: !!c.req.query("favourite"),
    pantry: !!c.req.query("pantry"),
    tag: c.req.query("tag")?.trim().toLowerCase().slice(0, MOST_TAG_CHARACTERS) || undefined,
    minutes: among("minutes", TIMES),
    diet: among("diet", DIETS),
    sort: among("sort", ORDERS),
  };
}

export const isFiltered = ({ favourite, pantry, tag, minutes, diet }: Wish): boolean =>
  [favourite, pantry, tag, minutes, diet].some(Boolean);

export function searchFor(wish: Wish): InputOf<typeof recipeSearch> {
  const { query, shelf, favourite, pantry, tag, minutes, diet, sort } = wish;
  return {
    query,
    favourite,
    tag,
    sort,
    countTags: true,
    own: shelf === "own",
    tags: ["all", "own"].includes(shelf) ? undefined : [shelf],
    maxMinutes: minutes ? Number(minutes) : undefined,
    maxMissing: pantry ? NEARLY_FOODS : undefined,
    ...(diet === "ours" ? { suitsHousehold: true } : { diet }),
  };
}
