import type { Product } from "@potwatch/events";
import { catalogue } from "@potwatch/fixtures";
import { allergensOf, formatAmount } from "@potwatch/food";
import { aisleOf, allergiesBroken, catalogueStream, money } from "@potwatch/household";
import { capitalised, listed } from "@potwatch/words";
import { z } from "zod";
import type { Reader } from "../kernel/context.ts";
import { aisle } from "./fields.ts";
import { mediaCard, mediaCardSchema } from "./media.ts";
import { packPicture } from "./pictures.ts";
import type { Prefs } from "./prefs.ts";

export const productSchema = z.object({
  productId: z.string(),
  name: z.string(),
  food: z.string(),
  packQuantity: z.number(),
  packUnit: z.string().nullable(),
  priceCents: z.int(),
  aisle,
  allergens: z.array(z.string()),
  allergensKnown: z.boolean(),
  breaksAllergies: z.array(z.string()),
  mediaCard: mediaCardSchema,
});

export type ProductView = z.infer<typeof productSchema>;

export function productsOf(read: Reader): { products: Product[]; samplePrices: boolean } {
  const own = read.load(catalogueStream).state.products;
  return { products: own ?? catalogue, samplePrices: own === null };
}

export function viewProduct(read: Reader, product: Product, prefs: Prefs): ProductView {
  const { id, name, food, priceCents } = product;
  const { allergens: ofFood, known } = allergensOf(food);
  const allergens = [...new Set([...ofFood, ...allergensOf(name).allergens])];
  const found = allergens.length > 0 ? `Contains ${listed(allergens, Infinity)}.` : known ? "No common allergens." : "";
  return {
    productId: id,
    name,
    food,
    packQuantity: product.quantity,
    packUnit: product.unit,
    priceCents,
    aisle: aisleOf(food),
    allergens,
    allergensKnown: known,
    breaksAllergies: allergiesBroken(product, prefs.allergies),
    mediaCard: mediaCard(read, {
      title: name,
      subtitle: `${money(priceCents, prefs.currency)} for ${formatAmount(product, prefs.units)}`,
      text: [`${capitalised(aisleOf(food))}.`, found, !known && "Its allergens are unknown.", "Check the label."]
        .filter(Boolean)
        .join(" "),
      picture: packPicture(food),
      section: "products",
      id,
    }),
  };
}
