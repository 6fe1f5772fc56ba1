import type { Product } from "@potwatch/events";
import { conflicts, convertAmount, findFood, foodKey, type Preferences } from "@potwatch/food";
import type { Need } from "../amounts.ts";
import { keysServedBy } from "../pantry/larder.ts";

/** A count of these is a count of packs, whatever their size. */
const WHOLE_PACKS = /^(?:bag|bottle|box|can|carton|jar|pack|package|packet|pot|tin|tub)$/;
/** A need this little over a whole pack is the dust of converting units. */
const SLACK = 1e-7;

export interface Offer {
  product: Product;
  /** How many packs the need takes, not yet rounded up. */
  share: number;
  unmeasured: boolean;
}

/** The products that can meet a need, by the need's name. */
export type Shop = (name: string) => Product[];

export const wholePacks = (share: number): number => Math.max(1, Math.ceil(share - SLACK));

/** The household's words for the allergies that a product breaks. */
export function allergiesBroken({ name, food }: Pick<Product, "name" | "food">, allergies: string[]): string[] {
  const found = [name, food].flatMap((each) => conflicts(each, { allergies, diet: [], avoid: [] }));
  return [...new Set(found.filter(({ kind }) => kind === "allergy").map(({ word }) => word))];
}

const wordsIn = (name: string): string[] => name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function shelvesOf(products: Product[]): Map<string, Product[]> {
  const shelves = new Map<string, Product[]>();
  for (const product of products) {
    for (const key of keysServedBy(product.food)) shelves.get(key)?.push(product) ?? shelves.set(key, [product]);
  }
  return shelves;
}

/**
 * A line may name a product or a food. For a food, the very food comes before particular sorts of it, and a sort is
 * offered only if it suits the household. Products that break an allergy are offered only when there is nothing else.
 */
export function shopOf(products: Product[], prefs: Preferences): Shop {
  const shelves = shelvesOf(products);
  const named = new Map(products.flatMap((each) => [each.id, each.name].map((name) => [name.toLowerCase(), each])));
  const isSafe = (product: Product): boolean => allergiesBroken(product, prefs.allergies).length === 0;

  function find(name: string): Product[] {
    const key = foodKey(name);
    const shelf = shelves.get(key) ?? [];
    const product = named.get(name.toLowerCase());
    if (product && (!findFood(name) || /\d/.test(name) || shelf.length === 0)) return [product];
    const same = shelf.filter(({ food }) => foodKey(food) === key);
    const choices = [
      same.filter(isSafe),
      shelf.filter((each) => isSafe(each) && conflicts(each.food, prefs).length === 0),
      same,
    ];
    const found = choices.find((some) => some.length > 0);
    // Only for a name that is no known food: "butter" must not find peanut butter.
    if (found || findFood(name)) return found ?? [];
    const words = wordsIn(name);
    return products.filter((each) => words.length > 0 && words.every((word) => wordsIn(each.name).includes(word)));
  }

  const known = new Map<string, Product[]>();
  return (name) => known.get(name) ?? known.set(name, find(name)).get(name) ?? [];
}

function offerOf(product: Product, { name, quantity, unit }: Need): Offer {
  if (quantity === null) return { product, share: 0, unmeasured: false };
  const isByName = [product.id, product.name].includes(name) && !findFood(name);
  if (/^pack(?:age)?$/.test(unit ?? "") || (isByName && unit === null))
    return { product, share: quantity, unmeasured: false };
  const amount = convertAmount({ quantity, unit }, product.unit, product.food);
  if (amount !== null) return { product, share: amount / product.quantity, unmeasured: false };
  return { product, share: unit === null || WHOLE_PACKS.test(unit) ? quantity : 0, unmeasured: true };
}

/** The cheapest way to buy enough in whole packs. A pack whose size can be compared comes before one that cannot. */
export function bestOffer(shop: Shop, need: Need): Offer | undefined {
  const cost = ({ product, share }: Offer): number => wholePacks(share) * product.priceCents;
  return shop(need.name)
    .map((product) => offerOf(product, need))
    .sort((a, b) => Number(a.unmeasured) - Number(b.unmeasured) || cost(a) - cost(b))[0];
}
