import { isDeepStrictEqual } from "node:util";
import type { RecipeEvent } from "@potwatch/events";
import type { Projection } from "@potwatch/log";
import {
  fingerprint,
  linkedTo,
  linksOf,
  meansRather,
  type Recipe,
  recipeMeant,
  slug,
  withLinks,
} from "@potwatch/recipes";
import type { Reader, Writer } from "../kernel/context.ts";
import { findWritten, type OwnRecipe, putInThisRequest, putRecipe, recipeKind } from "./stream.ts";

interface Linking {
  id: string;
  title: string;
  uses: string[];
  /** All that its links know their recipes by. */
  names: string[];
}

function linkingOf(recipe: Recipe | undefined): Linking[] {
  const links = recipe ? linksOf(recipe) : [];
  if (!recipe || links.length === 0) return [];
  const names = links.flatMap((link) =>
    [link.key, link.fingerprint, link.title && slug(link.title)].flatMap((name) => name ?? []),
  );
  return [
    { id: recipe.id, title: recipe.title, uses: recipe.ingredients.flatMap((line) => line.recipe?.id ?? []), names },
  ];
}

/** A row for each recipe that has links. */
export const recipeLinks: Projection<Linking, OwnRecipe, RecipeEvent> = {
  name: "recipe_links",
  version: 1,
  of: recipeKind,
  rows: ({ recipe }) => linkingOf(recipe).map((value) => ({ key: "", value })),
};

export function usersOf(read: Reader, recipeId: string): { recipeId: string; title: string }[] {
  return read
    .rows(recipeLinks)
    .flatMap(({ value: { id, title, uses } }) => (uses.includes(recipeId) ? { recipeId: id, title } : []));
}

/** What was there before the request. An import asks for it with every recipe. */
const earlier = new WeakMap<Writer, Recipe[]>();
const committed = new WeakMap<Writer, Linking[]>();

/**
 * Leads the links of a recipe that was just stored to the household's recipes, and the links that waited for it to it.
 * In a file, an id is that of another household, so it counts for nothing unless the title agrees.
 */
export function settleLinks(write: Writer, id: string, from: "file" | "cook", listed: () => Recipe[]): void {
  const fresh = (): Recipe[] => [...putInThisRequest(write)].flatMap((each) => findWritten(write, each) ?? []);
  const relink = (recipe: Recipe, changed: Recipe): void => {
    if (!isDeepStrictEqual(changed, recipe)) putRecipe(write, changed);
  };
  const held = (target: string | undefined): Recipe | undefined =>
    target === undefined ? undefined : findWritten(write, target);
  const arrived = findWritten(write, id);
  if (!arrived) return;
  if (linksOf(arrived).length > 0) {
    const before = earlier.get(write) ?? listed();
    earlier.set(write, before);
    const among = [...new Map([...before, ...fresh()].map((recipe) => [recipe.id, recipe])).values()];
    const meant = (link: Parameters<typeof recipeMeant>[0]): Recipe | undefined =>
      ((from === "cook" || !link.title) && held(link.id)) || recipeMeant(link, among);
    const trusted = withLinks(arrived, (link) => (held(link.id) && !meant(link) ? { ...link, id: undefined } : link));
    relink(arrived, linkedTo(trusted, meant));
  }

  const known = committed.get(write) ?? write.rows(recipeLinks).map(({ value }) => value);
  committed.set(write, known);
  const linking = [...known, ...fresh().flatMap(linkingOf)];
  const own = linking.length > 0 ? [arrived.source?.key, fingerprint(arrived), slug(arrived.title)] : [];
  for (const other of linking.filter(({ names }) => names.some((name) => own.includes(name)))) {
    const recipe = findWritten(write, other.id);
    if (recipe)
      relink(
        recipe,
        linkedTo(recipe, (link) => (meansRather(link, arrived, held(link.id)) ? arrived : undefined)),
      );
  }
}
