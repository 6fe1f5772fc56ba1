import { money, searchProducts } from "@potwatch/household";
import { listed } from "@potwatch/words";
import { z } from "zod";
import { query } from "../kernel/operation.ts";
import { words } from "./fields.ts";
import { prefsOf } from "./prefs.ts";
import { productSchema, productsOf, viewProduct } from "./products.ts";

export const productSearch = query({
  name: "product_search",
  title: "Search the shop",
  description:
    "Finds products by name, despite typing slips, in the household's own price list or else in a sample shop with invented prices. Warn of any whose `breaksAllergies` is not empty.",
  input: { query: words(200), limit: z.int().min(1).max(100).default(5) },
  output: { products: z.array(productSchema), samplePrices: z.boolean() },
  answer(read, { query, limit }) {
    const prefs = prefsOf(read);
    const { products: all, samplePrices } = productsOf(read);
    const products = searchProducts(all, query)
      .slice(0, limit)
      .map((product) => viewProduct(read, product, prefs));
    const said = products.slice(0, 3).map(({ name, priceCents, breaksAllergies: broken }) => {
      const warning = broken.length > 0 ? `, which breaks the allergy to ${listed(broken, 5)}` : "";
      return `${name}: ${money(priceCents, prefs.currency)}${warning}.`;
    });
    const speech =
      said.length > 0 ? [...said, samplePrices && "These are sample prices."] : `The shop has nothing like ${query}.`;
    return { products, samplePrices, speech };
  },
});
