import { needsTyped } from "@potwatch/household";
import {
  haulOf,
  type InputOf,
  listCsv,
  listSections,
  Refusal,
  type ResultOf,
  shopListBuild,
  shopListChange,
  shopListGet,
} from "@potwatch/service";
import { capitalised, counted, listed } from "@potwatch/words";
import type { FC } from "hono/jsx";
import {
  Copy,
  Download,
  ListOrdered,
  Plus,
  Printer,
  Refrigerator,
  Share2,
  ShoppingBasket,
  ShoppingCart,
  Check as Tick,
  Undo2,
  X,
} from "lucide";
import type { Visit } from "../../env.ts";
import {
  actions,
  Button,
  Check,
  download,
  Empty,
  Field,
  Form,
  Heading,
  Icon,
  Notice,
  Panel,
  PostButton,
  page,
  readerOf,
  run,
  TextArea,
  withWarnings,
} from "../kit/index.ts";
import { CheckLabels, Group } from "./parts.tsx";
import { LastPutAway } from "./shopping-put-away-page.tsx";

type List = ResultOf<typeof shopListGet>;

const MOST_TYPED_CHARACTERS = 2000;

/** A ticked line keeps its place, so that nothing moves under a finger. */
const Line: FC<{ item: List["items"][number] }> = ({ item }) => {
  const { lineId, short: label, ticked, needed, meals, note, warning } = item;
  const purpose = [needed, meals.length > 0 && `for ${[...new Set(meals)].join(" · ")}`].filter(Boolean).join(" ");
  return (
    <li class="shopping-line">
      <Form action="/shopping/tick" fields={{ food: lineId }} class="grow">
        <button
          type="submit"
          class="tick"
          name="ticked"
          value={String(!ticked)}
          data-tick={label}
          aria-pressed={ticked ? "true" : "false"}
        >
          <Icon of={Tick} />
          <span class="grow">
            <strong>{label}</strong>
            {purpose && <small>{capitalised(purpose)}</small>}
            {note && <small>{note}</small>}
            {warning && <small class="use-by bad">{warning}</small>}
          </span>
        </button>
      </Form>
      <Form action="/shopping/remove" fields={{ food: lineId, line: label }} queue={`Remove ${label}`}>
        <Button look="quiet" icon={X} aria-label={`Remove ${label}`} />
      </Form>
    </li>
  );
};

const Removed: FC<Pick<List, "removed">> = ({ removed }) => (
  <Panel id="removed" title={`Removed (${removed.length})`} icon={Undo2}>
    <ul class="list">
      {removed.map(({ lineId, text }) => (
        <li>
          <span class="grow">{text}</span>
          <PostButton
            action="/shopping/restore"
            fields={{ food: lineId }}
            look="quiet"
            aria-label={`Bring back ${text}`}
          >
            Bring back
          </PostButton>
        </li>
      ))}
    </ul>
  </Panel>
);

const Share: FC<{ text: string }> = ({ text }) => (
  <Panel id="share" title="Share, print or save" icon={Share2}>
    <TextArea name="text" label="What is still to buy" value={text} rows={8} readonly />
    <div class="fields">
      <Button type="button" icon={Copy} data-copy="text">
        Copy
      </Button>
      <Button type="button" icon={Printer} data-print="">
        Print
      </Button>
      <Button href={`sms:?&body=${encodeURIComponent(text)}`}>Message</Button>
      <Button href={`mailto:?subject=Shopping&body=${encodeURIComponent(text)}`}>Email</Button>
      <Button href="/shopping.txt" icon={Download}>
        Text file
      </Button>
      <Button href="/shopping.csv" icon={Download}>
        CSV file
      </Button>
    </div>
  </Panel>
);

async function shoppingPage(c: Visit): Promise<Response> {
  const { items, text, stale, removed } = await run(c, shopListGet, {});
  const ticked = items.filter((item) => item.ticked).length;
  const foods = haulOf(readerOf(c), "list")?.filter(({ isFood }) => isFood).length ?? 0;
  const lead = (
    <>
      <span id="unsent" />
      <span>{`${ticked} of ${items.length} ticked off`}</span>
    </>
  );
  return page(
    c,
    { title: "Shopping", section: "shopping", live: true },
    <>
      <Heading title="Shopping" lead={items.length > 0 && lead}>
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
          placeholder="Add 2 lemons, milk, soap…"
          required
          maxlength={MOST_TYPED_CHARACTERS}
          autocomplete="off"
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
      {items.length > 0 && (
        <>
          <div class="row">
            <progress id="ticked" class="grow" value={ticked} max={items.length} aria-label="Ticked off" />
            <Check name="hideTicked" label="Hide ticked" />
          </div>
          <div class="stack loose shopping-aisles">
            {listSections(items).map(([heading, some]) => (
              <Group title={heading}>
                {some.map((item) => (
                  <Line item={item} />
                ))}
              </Group>
            ))}
          </div>
        </>
      )}
      {ticked > 0 && (
        <div class="stack">
          <PostButton action="/shopping/put-away" look="primary wide" icon={Refrigerator}>
            {foods > 0 ? `Put ${counted(foods, "thing")} in the pantry` : "Take what is ticked off the list"}
          </PostButton>
          <Button href="/shopping/put-away" look="quiet">
            Check amounts and dates first
          </Button>
        </div>
      )}
      <LastPutAway c={c} />
      {removed.length > 0 && <Removed removed={removed} />}
      {text !== "" && <Share text={text} />}
      <Button href="/shopping/aisles" icon={ListOrdered}>
        Aisles and names
      </Button>
      {items.length > 0 && <CheckLabels />}
    </>,
  );
}

/** Each thing keeps the words that were typed with it: "milk (the blue one)". */
function linesTyped(text: string): NonNullable<InputOf<typeof shopListChange>["add"]> {
  if (text.length > MOST_TYPED_CHARACTERS) {
    throw new Refusal("INVALID_INPUT", `Add at most ${MOST_TYPED_CHARACTERS} characters at a time.`);
  }
  const things = needsTyped(text);
  if (things.length === 0) throw new Refusal("INVALID_INPUT", "Name the thing to buy.");
  return things.map(({ name, quantity, unit, remark }) => ({ name, quantity: quantity || null, unit, note: remark }));
}

export const shoppingRoutes = actions({
  "/shopping/build": async (form) => {
    const { items } = await form.send(shopListBuild, {});
    return { to: "/shopping", notice: items.length === 0 ? "There is nothing to buy for the meals." : undefined };
  },
  "/shopping/add": async (form, c) => {
    const add = linesTyped(form.required("line", "thing to buy"));
    const known = new Set((await run(c, shopListGet, {})).items.map(({ warning }) => warning));
    const { items } = await form.send(shopListChange, { add });
    const warnings = items.flatMap(({ warning }) => (warning && !known.has(warning) ? warning : []));
    return withWarnings(
      `Added ${listed(
        add.map(({ name }) => name),
        8,
      )}.`,
      warnings.slice(0, 3),
    );
  },
  "/shopping/:change{(?:tick|untick|remove)}": async (form, c) => {
    // A line's form posts to one address, ticked or not, so that it stays the same form for the taps that wait.
    const change = form.text("ticked") === "false" ? "untick" : String(c.req.param("change"));
    await form.send(shopListChange, { [change]: [form.required("food")] });
    if (change !== "remove") return {};
    return { notice: `Removed ${form.text("line") ?? "it"}. You can bring it back below the list.` };
  },
  "/shopping/restore": async (form) => {
    await form.send(shopListChange, { restore: [form.required("food")] });
  },
})
  .get("/shopping", shoppingPage)
  .get("/shopping.txt", async (c) =>
    download(c, "shopping.txt", "text/plain", `${(await run(c, shopListGet, {})).text}\n`),
  )
  .get("/shopping.csv", async (c) =>
    download(c, "shopping.csv", "text/csv", listCsv((await run(c, shopListGet, {})).items)),
  );
