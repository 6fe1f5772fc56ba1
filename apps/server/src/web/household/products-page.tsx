import { AISLES } from "@potwatch/food";
import { aisleOf, money } from "@potwatch/household";
import {
  type ProductView,
  packPicture,
  productSearch,
  productsOf,
  Refusal,
  shopListChange,
  viewProduct,
} from "@potwatch/service";
import { capitalised, counted, listed } from "@potwatch/words";
import type { FC, PropsWithChildren } from "hono/jsx";
import { Upload } from "lucide";
import type { Visit } from "../../env.ts";
import { actions, Button, Heading, Notice, PostButton, page, prefsIn, queryOf, readerOf, run } from "../kit/index.ts";
import { SearchForm } from "./parts.tsx";
import { Thumb } from "./pictures.tsx";

const SHOWN_PRODUCTS = 100;

const breaksSaid = ({ breaksAllergies }: ProductView): string | false =>
  breaksAllergies.length > 0 && `Breaks the allergy to ${listed(breaksAllergies, 5)}.`;

export const ProductRow: FC<PropsWithChildren<{ product: ProductView; price: string }>> = ({
  product,
  price,
  children,
}) => (
  <li>
    <a href={`/products/${encodeURIComponent(product.productId)}`}>
      <Thumb of={packPicture(product.food)} />
      <span class="grow">
        <strong>{product.name}</strong>
        {children}
        {breaksSaid(product) && <small class="use-by bad">{breaksSaid(product)}</small>}
      </span>
      <span class="food-amount">{price}</span>
    </a>
  </li>
);

async function productsPage(c: Visit): Promise<Response> {
  const [read, prefs, query] = [readerOf(c), prefsIn(c), queryOf(c)];
  const { products: all, samplePrices } = productsOf(read);
  const stocked = new Set(all.map(({ food }) => aisleOf(food)));
  const aisles = AISLES.filter((aisle) => stocked.has(aisle));
  const aisle = aisles.find((each) => each === c.req.query("aisle"));
  const shelf = all.filter(({ food }) => aisleOf(food) === aisle);
  const shown = query
    ? (await run(c, productSearch, { query, limit: 30 })).products
    : shelf.slice(0, SHOWN_PRODUCTS).map((product) => viewProduct(read, product, prefs));
  const whose = samplePrices ? "A sample shop with invented prices" : "Your own shop";
  return page(
    c,
    { title: "Products", section: "shopping" },
    <>
      <Heading title="Products" lead={`${whose}: ${counted(all.length, "product")}.`} back={["/cart", "Cart"]} />
      <SearchForm action="/products" label="Find a product" query={query} />
      {query !== "" && shown.length === 0 && <p class="muted">The shop has nothing like {query}.</p>}
      {shown.length > 0 && (
        <ul class="list card">
          {shown.map((product) => (
            <ProductRow product={product} price={money(product.priceCents, prefs.currency)} />
          ))}
        </ul>
      )}
      {shelf.length > SHOWN_PRODUCTS && <p class="muted">Search to find the other {shelf.length - SHOWN_PRODUCTS}.</p>}
      <nav class="row" aria-label="Aisles">
        {aisles.map((each) => (
          <a
            class="chip"
            href={`/products?${new URLSearchParams({ aisle: each })}`}
            aria-current={each === aisle ? "page" : undefined}
          >
            {capitalised(each)}
          </a>
        ))}
      </nav>
      <Button href="/prices" icon={Upload}>
        Load your shop's prices
      </Button>
      {!samplePrices && (
        <PostButton action="/prices/sample" confirm="Forget your shop's prices?" look="danger wide">
          Go back to the sample shop
        </PostButton>
      )}
    </>,
  );
}

function productIn(c: Visit): ProductView {
  const read = readerOf(c);
  const product = productsOf(read).products.find(({ id }) => id === c.req.param("id"));
  if (product) return viewProduct(read, product, prefsIn(c));
  throw new Refusal("NOT_FOUND", "The shop has no such product. Its price list may have been replaced.");
}

function productPage(c: Visit): Promise<Response> {
  const product = productIn(c);
  const { title, subtitle, text } = product.mediaCard;
  return page(
    c,
    { title, section: "shopping" },
    <>
      <Heading title={title} back={["/products", "Products"]} />
      <div class="card meal-top">
        <Thumb of={packPicture(product.food)} large />
        <div class="grow">
          <h2>{subtitle}</h2>
          <p class="muted">{text}</p>
        </div>
      </div>
      {breaksSaid(product) ? (
        <Notice tone="bad">{breaksSaid(product)}</Notice>
      ) : (
        <PostButton action={`/products/${encodeURIComponent(product.productId)}`} look="primary wide">
          Add to the shopping list
        </PostButton>
      )}
      {productsOf(readerOf(c)).samplePrices && (
        <p class="muted">This is a sample product, and its price is invented.</p>
      )}
    </>,
  );
}

export const productRoutes = actions({
  "/products/:id": async (form, c) => {
    const { food: name, packQuantity: quantity, packUnit: unit } = productIn(c);
    await form.send(shopListChange, { add: [{ name, quantity, unit }] });
    return { to: "/shopping", notice: `Added ${name}.` };
  },
})
  .get("/products", productsPage)
  .get("/products/:id", productPage);
