import type { CatalogueEvent, Product } from "@potwatch/events";
import { findFood, foodKey } from "@potwatch/food";
import MiniSearch from "minisearch";
import { isSame } from "../amounts.ts";
import { aisleOf } from "../pantry/view.ts";

/** The household's own products, or null while it uses the sample shop. */
export interface Catalogue {
  products: Product[] | null;
}

const noCatalogue: Catalogue = { products: null };

export const catalogueStream = { kind: "catalogue", initial: noCatalogue, evolve: evolveCatalogue, snapshotVersion: 1 };

function evolveCatalogue(_catalogue: Catalogue, event: CatalogueEvent): Catalogue {
  return event.type === "CatalogueLoaded" ? { products: event.products } : noCatalogue;
}

export function loadCatalogue(catalogue: Catalogue, products: Product[] | null): CatalogueEvent[] {
  if (isSame(catalogue.products, products)) return [];
  return [products ? { type: "CatalogueLoaded", products } : { type: "CatalogueCleared" }];
}

const indexes = new WeakMap<Product[], MiniSearch>();

function plain(term: string): string {
  return term.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

function indexOf(products: Product[]): MiniSearch {
  const known = indexes.get(products);
  if (known) return known;
  const index = new MiniSearch({ fields: ["name", "food", "others"], processTerm: plain });
  index.addAll(
    products.map(({ name, food }, id) => {
      const { aliases = [], kind = "" } = findFood(food) ?? {};
      return { id, name, food, others: [...aliases, kind, aisleOf(food)].join(" ") };
    }),
  );
  indexes.set(products, index);
  return index;
}

/** Two letters typed the wrong way round are two edits, which the index allows only in a long word. */
function turnedRound(word: string): string[] {
  return [...word.slice(1)].map((letter, at) => word.slice(0, at) + letter + word[at] + word.slice(at + 2));
}

/** The best first. Words may be misspelled, cut short, or the food's other name. */
export function searchProducts(products: Product[], query: string): Product[] {
  const index = indexOf(products);
  const key = foodKey(query);
  const options = {
    prefix: (term: string): boolean => term.length > 2,
    fuzzy: (term: string): number => (term.length < 4 ? 0 : term.length < 7 ? 1 : 2),
    boost: { food: 3, name: 2 },
    boostDocument: (id: number): number => (foodKey(products[id]?.food ?? "") === key ? 10 : 1),
  };
  const words = query
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .slice(0, 10);
  const queries = words.map((word) => ({
    combineWith: "OR" as const,
    queries: [word, { queries: word.length < 12 ? turnedRound(word) : [], fuzzy: false, prefix: false }],
  }));
  const all = index.search({ queries, combineWith: "AND" }, options);
  const found = all.length > 0 ? all : index.search({ queries, combineWith: "OR" }, options);
  return found.flatMap(({ id }) => products[id] ?? []);
}
