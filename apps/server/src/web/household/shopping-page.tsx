import { type ResultOf, shopListBuild, shopListChange, shopListGet, shopPutAway } from "@potwatch/service";
import { counted, listed } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { Check, Plus, Refrigerator, Share2, ShoppingBasket, ShoppingCart, X } from "lucide";
import type { Visit } from "../../env.ts";
import {
  actions,
  Button,
  Empty,
  Field,
  Form,
  Heading,
  Icon,
  Notice,
  Panel,
  PostButton,
  page,
  run,
  TextArea,
} from "../kit/index.ts";
import { byAisle, CheckLabels, needTyped } from "./parts.tsx";

type Item = ResultOf<typeof shopListGet>["items"][number];

/** A ticked line keeps its place, so that nothing moves under a finger. */
const Line: FC<{ item: Item }> = ({ item: { name, text, ticked, meals, note, warning } }) => (
  <li class="shopping-line">
    <Form
      action={ticked ? "/shopping/untick" : "/shopping/tick"}
      fields={{ food: name, line: text }}
      queue={`${ticked ? "Untick" : "Tick off"} ${text}`}
      class="grow"
    >
      <button type="submit" class="tick" aria-pressed={ticked ? "true" : "false"}>
        <Icon of={Check} />
        <span class="grow">
          <strong>{text}</strong>
          {meals.length > 0 && <small>{listed(new Set(meals), 2)}</small>}
          {note && <small>{note}</small>}
          {warning && <small class="use-by bad">{warning}</small>}
        </span>
      </button>
    </Form>
    <Form action="/shopping/remove" fields={{ food: name, line: text }}>
      <Button look="quiet" icon={X} aria-label={`Remove ${text}`} />
    </Form>
  </li>
);

const Share: FC<{ text: string }> = ({ text }) => (
  <Panel id="share" title="Share as text" icon={Share2}>
    <TextArea name="text" label="What is still to buy" value={text} rows={8} readonly />
    <div class="row">
      <Button href={`sms:?&body=${encodeURIComponent(text)}`}>Message</Button>
      <Button href={`mailto:?subject=Shopping&body=${encodeURIComponent(text)}`}>Email</Button>
    </div>
  </Panel>
);

async function shoppingPage(c: Visit): Promise<Response> {
  const { items, text, stale } = await run(c, shopListGet, {});
  const ticked = items.filter((item) => item.ticked).length;
  return page(
    c,
    { title: "Shopping", section: "shopping", live: true },
    <>
      <Heading title="Shopping" lead={items.length > 0 && `${ticked} of ${items.length} ticked off`}>
        <Button href="/cart" icon={ShoppingCart}>
          Cart
        </Button>
      </Heading>
      {stale && (
        <Notice>
          <Form action="/shopping/build" class="stack">
            <p>The meal plan or the pantry has changed since this list was made.</p>
            <Button look="primary">Update the list</Button>
          </Form>
        </Notice>
      )}
      <Form action="/shopping/add" class="row">
        <Field
          name="line"
          label="Something to buy"
          placeholder="Add 2 lemons, soap…"
          required
          maxlength={200}
          hideLabel
        />
        <Button icon={Plus}>Add</Button>
      </Form>
      {items.length === 0 && !stale && (
        <Empty icon={ShoppingBasket} title="Nothing to buy">
          <p>
            <a href="/meals">Plan some meals</a>, and what the pantry lacks is listed here.
          </p>
        </Empty>
      )}
      {byAisle(items, (item) => (
        <Line item={item} />
      ))}
      {ticked > 0 && (
        <PostButton action="/shopping/put-away" look="primary wide" icon={Refrigerator}>
          Put {counted(ticked, "thing")} in the pantry
        </PostButton>
      )}
      {text !== "" && <Share text={text} />}
      {items.length > 0 && <CheckLabels />}
    </>,
  );
}

export const shoppingRoutes = actions({
  "/shopping/build": async (form) => {
    const { items } = await form.send(shopListBuild, {});
    return { to: "/shopping", notice: items.length === 0 ? "The pantry has all that the meals need." : undefined };
  },
  "/shopping/add": async (form) => {
    const need = needTyped(form.required("line", "thing to buy"));
    await form.send(shopListChange, { add: [{ ...need, quantity: need.quantity || null }] });
    return { notice: `Added ${need.name}.` };
  },
  "/shopping/:change{(?:tick|untick|remove)}": async (form, c) => {
    await form.send(shopListChange, { [String(c.req.param("change"))]: [form.required("food")] });
  },
  "/shopping/put-away": async (form) => ({ notice: (await form.send(shopPutAway, {})).speech }),
}).get("/shopping", shoppingPage);
