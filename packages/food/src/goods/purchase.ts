import { convertAmount } from "../convert.ts";
import type { Food } from "../food.ts";
import type { Amount } from "../ingredient.ts";
import { BY_EYE, CONTAINERS, GRAMS, MILLILITERS } from "../units.ts";
import { type Goods, goodsOf } from "./goods.ts";
import { type Pack, packOf } from "./packs.ts";

export interface Purchase {
  /** What one asks for. Null where the shopper must judge: "tomatoes". */
  buy: Amount | null;
  /** The same in a unit that cooking can draw on: the milliliters of a bottle. */
  holds: Amount;
}

const SOLD_WHOLE = new Set([...CONTAINERS, "bunch", "head", "bulb", "loaf", "dozen"]);
/** Sold in so many sizes that a weight says more than a count of packs. */
const ANY_WEIGHT = new Set(["rice", "grain", "pasta", "cheese", "nut", "vegetable", "fruit", "cured meat"]);
const LEAST_WEIGHED_GRAMS = 100;
const COUNTED = /(?:onion|shallot|lemon|lime|orange|pepper|avocado|banana|egg|chili|jalapeño|serrano|lemongrass)$/;
const CHOPPED_DENSITY = 0.7;
const BREAD_DENSITY = 0.2;
const MOST_COUNTED = 20;
const SLACK = 0.08;
/** A can of 15.5 ounces and one of 400 g are the same can. */
const LARGE_CAN = 1.1;
/** The steps in which a weight is asked for. */
const STEPS = new Map([
  ["gram", 50],
  ["ounce", 1],
  ["pound", 0.25],
]);

const isWeight = ({ unit }: Amount): boolean => GRAMS.has(unit ?? "");
const isShopMeasure = (amount: Amount): boolean =>
  isWeight(amount) || /liter$|^(?:pint|quart|gallon)$/.test(amount.unit ?? "");

/** True of what one can ask a shop for as it stands, unlike spoons and sprigs. */
export function isShopAmount(amount: Amount): boolean {
  const unit = amount.unit ?? "";
  return isShopMeasure(amount) || !(MILLILITERS.has(unit) || BY_EYE.has(unit) || unit === "clove");
}

/** Near enough to count packs by. */
function gramsOf(amount: Amount, { like, aisle }: Goods): number | undefined {
  const byEye = BY_EYE.get(amount.unit ?? "");
  const volume = convertAmount(amount, "milliliter");
  const grams =
    convertAmount(amount, "gram", like?.name) ?? (volume && volume * (aisle === "bakery" ? BREAD_DENSITY : 1));
  return grams ?? (byEye && byEye * amount.quantity);
}

/** Nobody asks for 149 g. A round weight stays as the recipe gives it. */
function weighed(need: Amount): Amount {
  const step = STEPS.get(need.unit ?? "");
  if (!step || (need.unit === "gram" && need.quantity % 5 === 0)) return need;
  return { ...need, quantity: step * Math.ceil(need.quantity / step - 1e-6) };
}

const whole = (count: number): number => Math.max(1, Math.ceil(count - SLACK));

function inPacks([unit, size]: Pack, grams: number, name: string, need?: Amount): Purchase {
  const buy = { quantity: whole(grams / (/^(?:can|jar)$/.test(unit) && size > 100 ? size * LARGE_CAN : size)), unit };
  const isPoured = unit === "bottle" || unit === "carton";
  const measures = (isPoured ? ["milliliter", "gram"] : ["gram", "milliliter"]).map((measure) => ({
    quantity: buy.quantity * size,
    unit: measure,
  }));
  const sized = convertAmount(buy, "gram", name) === null ? measures : [buy];
  if (!need) return { buy, holds: sized[0] ?? buy };
  const holds = sized.find((each) => convertAmount(need, each.unit, name) !== null);
  if (!holds) return { buy, holds: BY_EYE.has(need.unit ?? "") ? (sized[0] ?? buy) : need };
  return { buy, holds: (convertAmount(need, holds.unit, name) ?? 0) > holds.quantity ? need : holds };
}

function isCounted({ name, pieceGrams = 0, aisle }: Food, grams: number, need: Amount): boolean {
  if (pieceGrams === 0 || (aisle !== "produce" && name !== "egg")) return false;
  if (isWeight(need) && name !== "egg" && grams > MOST_COUNTED * pieceGrams) return false;
  if (COUNTED.test(name)) return name !== "pearl onion";
  return pieceGrams >= 60 && (!isWeight(need) || grams <= pieceGrams);
}

function loose(goods: Goods, name: string, need: Amount, grams: number | undefined, isAlone: boolean): Purchase {
  const { like } = goods;
  const same = (buy: Amount): Purchase => ({ buy, holds: convertAmount(need, buy.unit, name) === null ? need : buy });
  const isOrdinary = !/\b(?:baby|mini) /.test(goods.key);
  if (like?.pieceGrams && grams && isOrdinary && (isCounted(like, grams, need) || (need.unit === null && !isAlone))) {
    return same({
      quantity: Math.ceil(grams / like.pieceGrams - 1e-6),
      unit: like.name === "lemongrass" ? "stalk" : like.unitGrams.has("head") && need.unit ? "head" : null,
    });
  }
  if (isShopMeasure(need) || (isShopAmount(need) && need.unit !== "slice")) return same(weighed(need));
  if (grams === undefined) return { buy: null, holds: need };
  if (!like?.gramsPerMilliliter && (need.unit !== "cup" || !like))
    return { buy: { quantity: 1, unit: "pack" }, holds: need };
  const isCups = need.unit === "cup";
  const ounces = (like?.gramsPerMilliliter ? grams : grams * CHOPPED_DENSITY) / (GRAMS.get("ounce") ?? 1);
  return same(
    isCups
      ? { quantity: 4 * Math.ceil(ounces / 4), unit: "ounce" }
      : { quantity: 100 * Math.ceil(grams / 100), unit: "gram" },
  );
}

/** What to buy for the amounts of one food that recipes need. With none, any amount will do. */
export function purchaseFor(name: string, needs: Amount[]): Purchase {
  const goods = goodsOf(name);
  const pack = packOf(goods);
  const [need] = needs;
  if (!need) {
    const one = goods.like?.pieceGrams && goods.aisle === "produce" ? { quantity: 1, unit: null } : undefined;
    if (pack) return inPacks(pack, 0, name);
    return { buy: null, holds: one ?? { quantity: 1, unit: "pack" } };
  }
  if (SOLD_WHOLE.has(need.unit ?? "")) return { buy: need, holds: need };
  const weights = needs.map((each) => gramsOf(each, goods));
  const grams = weights[0] === undefined ? undefined : weights.reduce((sum: number, each) => sum + (each ?? 0), 0);
  if (!pack) return loose(goods, name, need, grams, needs.length === 1);
  const kind = goods.like?.kind ?? "vegetable";
  const isSized =
    !["can", "jar", "tub", "head", "bottle"].includes(pack[0]) && (ANY_WEIGHT.has(kind) || /butter$/.test(name));
  const isWeighed = isSized && isWeight(need) && (grams ?? 0) >= LEAST_WEIGHED_GRAMS;
  const isPieces =
    (need.unit === null || need.unit === "piece") &&
    (goods.like ? goods.aisle === "bakery" && pack[0] !== "loaf" : !["jar", "bottle"].includes(pack[0]));
  if ((isWeighed || isPieces) && needs.length === 1) return { buy: weighed(need), holds: weighed(need) };
  // Two of something that comes in a bottle or a head are two bottles or heads.
  if (need.unit === null && grams === undefined && /^(?:bottle|loaf|can)$/.test(pack[0]))
    return { buy: pack[0] === "bottle" && need.quantity === 1 ? { ...need, unit: "bottle" } : need, holds: need };
  // The size of an unknown food's pack is too wild a guess to count by.
  if (!goods.like && (grams ?? 0) > pack[1])
    return { buy: isShopAmount(need) ? need : { quantity: 1, unit: "pack" }, holds: need };
  return inPacks(pack, grams ?? 0, name, need);
}
