import { money } from "@potwatch/household";
import {
  type CartView,
  cartCancel,
  cartConfirm,
  cartDraft,
  cartOf,
  NO_ORDER,
  needSaid,
  shopPutAway,
} from "@potwatch/service";
import { listed } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { ShoppingCart, Store } from "lucide";
import type { Visit } from "../../env.ts";
import { actions, Button, Empty, Form, Heading, Notice, PostButton, page, prefsIn, readerOf } from "../kit/index.ts";
import { CheckLabels } from "./parts.tsx";
import { ProductRow } from "./products-page.tsx";
import { LastPutAway } from "./shopping-put-away-page.tsx";

const Draft: FC<{ label: string; look: string }> = ({ label, look }) => (
  <PostButton action="/cart/draft" look={look}>
    {label}
  </PostButton>
);

const Total: FC<{ cart: CartView }> = ({
  cart: { cartId, status, totalCents, budgetCents, currency, samplePrices },
}) => (
  <section class="card stack">
    <div class="row">
      <h2 class="grow">{money(totalCents, currency)}</h2>
      <span class={status === "draft" ? "chip" : "chip good"}>{status === "draft" ? "Draft" : "Confirmed"}</span>
    </div>
    <p class="muted">
      {budgetCents !== null && `The budget is ${money(budgetCents, currency)}. `}
      {samplePrices && "These are sample prices. "}
      {NO_ORDER}
    </p>
    <Form action="/cart/cancel" fields={{ cartId }} class="row">
      <Button look="primary grow" formaction={status === "draft" ? "/cart/confirm" : "/cart/put-away"}>
        {status === "draft" ? "Confirm" : "Bought: put it away"}
      </Button>
      <Button look="danger">Cancel</Button>
    </Form>
    {status === "confirmed" && (
      <Button href="/shopping/put-away?from=cart" look="quiet">
        Check amounts and dates first
      </Button>
    )}
  </section>
);

function cartPage(c: Visit): Promise<Response> {
  const cart = cartOf(readerOf(c));
  const { units } = prefsIn(c);
  return page(
    c,
    { title: "Cart", section: "shopping", live: true },
    <>
      <Heading title="Cart" back={["/shopping", "Shopping"]}>
        <Button href="/products" icon={Store}>
          Products
        </Button>
      </Heading>
      {cart?.status === "draft" || cart?.status === "confirmed" ? (
        <>
          <Total cart={cart} />
          <Draft label="Price the shopping list again" look="wide" />
          {cart.unmatched.length > 0 && (
            <Notice tone="warn">
              Not in the shop, so not in the total:{" "}
              {listed(new Set(cart.unmatched.map((need) => needSaid(need, units))), Infinity)}.
            </Notice>
          )}
          {cart.lines.length > 0 ? (
            <ul class="list card">
              {cart.lines.map((line) => (
                <ProductRow product={line} price={money(line.totalCents, cart.currency)}>
                  <small>
                    {line.packs} × {money(line.priceCents, cart.currency)}
                  </small>
                  {line.putAway && <small>Already put away.</small>}
                  {line.note && <small class="use-by warn">{line.note}</small>}
                </ProductRow>
              ))}
            </ul>
          ) : (
            <p class="muted">The cart is empty.</p>
          )}
          <CheckLabels />
        </>
      ) : (
        <Empty icon={ShoppingCart} title="No cart is open">
          <p>A cart prices the shopping list in whole packs. {NO_ORDER}</p>
          <Draft label="Price the shopping list" look="primary" />
        </Empty>
      )}
      {cart?.status === "bought" && <LastPutAway c={c} />}
    </>,
  );
}

export const cartRoutes = actions({
  "/cart/draft": async (form) => {
    await form.send(cartDraft, {});
  },
  "/cart/:change{(?:confirm|cancel)}": async (form, c) => {
    const operation = c.req.param("change") === "confirm" ? cartConfirm : cartCancel;
    return {
      notice: (await form.send(operation, { cartId: form.required("cartId") })).speech,
    };
  },
  "/cart/put-away": async (form) => ({
    notice: (await form.send(shopPutAway, { from: "cart", cartId: form.text("cartId") })).speech,
  }),
}).get("/cart", cartPage);
