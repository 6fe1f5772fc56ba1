import type { Bought } from "@potwatch/household";
import { haulOf, lastPutAway, shopPutAway } from "@potwatch/service";
import { capitalised, listed } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { Refrigerator, Undo2 } from "lucide";
import type { Visit } from "../../env.ts";
import { actions, Button, Decimal, Empty, Field, Form, Heading, PostButton, page, readerOf } from "../kit/index.ts";

export const LastPutAway: FC<{ c: Visit }> = ({ c }) => {
  const receipt = lastPutAway(readerOf(c));
  if (!receipt) return null;
  const things = receipt.stocked.length > 0 ? receipt.stocked : receipt.settled.map(({ line }) => line);
  return (
    <div class="card row">
      <small class="grow">Last put away: {listed(new Set(things.map(({ name }) => name)), 3)}.</small>
      <PostButton action="/shopping/undo-put-away" look="quiet" icon={Undo2}>
        Undo
      </PostButton>
    </div>
  );
};

/** The fields are named by the line, so that what was typed stays with it when another phone ticks one more. */
const Thing: FC<{ thing: Bought }> = ({ thing: { lineId, name, quantity, unit } }) => (
  <fieldset class="card bought" id={`bought-${Buffer.from(lineId).toString("hex")}`}>
    <legend>{capitalised(name)}</legend>
    <input type="hidden" name="line" value={lineId} />
    <Decimal name={`quantity ${lineId}`} label="Amount" value={Math.ceil(quantity * 100 - 1e-6) / 100} required />
    <Field name={`unit ${lineId}`} label="Unit" value={unit ?? "each"} maxlength={40} autocapitalize="none" />
    <Field name={`useBy ${lineId}`} label="Use by" type="date" />
  </fieldset>
);

function putAwayPage(c: Visit): Promise<Response> {
  const from = c.req.query("from") === "cart" ? "cart" : "list";
  const haul = haulOf(readerOf(c), from) ?? [];
  const supplies = haul.filter(({ isFood }) => !isFood).map(({ name }) => name);
  return page(
    c,
    { title: "Put away", section: "shopping", live: true },
    <>
      <Heading
        title="Put away"
        lead={haul.length > 0 && "Correct what you bought. With an amount of 0, it stays on the list."}
        back={from === "cart" ? ["/cart", "Cart"] : ["/shopping", "Shopping"]}
      />
      {haul.length === 0 ? (
        <Empty icon={Refrigerator} title="Nothing to put away">
          <p>Tick things off the list, or confirm a cart.</p>
        </Empty>
      ) : (
        <Form action="/shopping/put-away" fields={{ from }} class="stack">
          {haul.map((thing) => thing.isFood && <Thing thing={thing} />)}
          {supplies.length > 0 && (
            <p class="muted">Not food, so only taken off the list: {listed(supplies, Infinity)}.</p>
          )}
          <Button look="primary wide stays-in-reach" icon={Refrigerator}>
            Put it in the pantry
          </Button>
        </Form>
      )}
    </>,
  );
}

export const putAwayRoutes = actions({
  "/shopping/put-away": async (form) => {
    const bought = form.all("line").map((name) => ({
      name,
      quantity: form.number(`quantity ${name}`, "amount"),
      unit: form.text(`unit ${name}`) ?? null,
      expiresAt: form.text(`useBy ${name}`),
    }));
    const { speech } = await form.send(shopPutAway, { from: form.text("from") === "cart" ? "cart" : "list", bought });
    return { to: "/shopping", notice: speech };
  },
  "/shopping/undo-put-away": async (form) => ({ notice: (await form.send(shopPutAway, { undo: true })).speech }),
}).get("/shopping/put-away", putAwayPage);
