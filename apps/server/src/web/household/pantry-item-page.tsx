import { allergensOf, foodKey, formatAmount } from "@potwatch/food";
import { addDays, dayName, type ShelfItem } from "@potwatch/household";
import { pantryChange, pantryQuery, pantryUpsert, Refusal, shopListChange } from "@potwatch/service";
import { capitalised, listed } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { Trash2 } from "lucide";
import type { Visit } from "../../env.ts";
import {
  actions,
  Button,
  Check,
  Field,
  Form,
  Heading,
  Panel,
  PostButton,
  page,
  prefsIn,
  run,
  timesOf,
} from "../kit/index.ts";
import { withUndo } from "./pantry-undo.tsx";

/** One food's part of the pantry. It has a lot for each use-by date. */
interface Shelf {
  lots: (ShelfItem & { useBy: string | undefined })[];
  revision: number;
}

async function shelfOf(c: Visit, food: string): Promise<Shelf> {
  const { items, revision } = await run(c, pantryQuery, {});
  const { today } = timesOf(c);
  const lots = items
    .filter(({ name }) => foodKey(name) === foodKey(food))
    .map((item) => ({ ...item, useBy: item.daysLeft === null ? undefined : addDays(today, item.daysLeft) }));
  if (lots.length === 0) throw new Refusal("NOT_FOUND", `There is no ${food.slice(0, 200)} in the pantry.`);
  return { lots, revision };
}

/** Without the long tail of a converted amount, and so that it is not read back as thousands. */
const figure = (quantity: number): string => String(Number(quantity.toFixed(3)));

function allergensSaid(food: string): string {
  const { allergens, known } = allergensOf(food);
  const contains = allergens.length > 0 ? `Contains ${listed(allergens, Infinity)}.` : "";
  return known ? contains : `${contains} Potwatch does not know this food: check its label for allergens.`;
}

const RemoveWhich: FC<Shelf & { food: string; c: Visit }> = ({ lots, revision, food, c }) => {
  const { today } = timesOf(c);
  return (
    <Panel id="remove" title="Remove" icon={Trash2}>
      {lots.map((lot) => (
        <PostButton
          action="/pantry/remove-lot"
          fields={{ food, unit: lot.unit ?? undefined, expiresAt: lot.expiresAt ?? undefined }}
          revision={revision}
          look="wide"
        >
          Only the {formatAmount(lot, prefsIn(c).units)}{" "}
          {lot.useBy ? `${lot.expired ? "that expired" : "to use by"} ${dayName(lot.useBy, today)}` : "with no date"}
        </PostButton>
      ))}
      <PostButton action="/pantry/item" fields={{ food, change: "remove" }} revision={revision} look="danger wide">
        All of it
      </PostButton>
    </Panel>
  );
};

async function itemPage(c: Visit): Promise<Response> {
  const food = c.req.query("food") ?? "";
  const { lots, revision } = await shelfOf(c, food);
  const lowAt = lots[0]?.lowAt ?? null;
  return page(
    c,
    { title: capitalised(food), section: "pantry" },
    <>
      <Heading title={capitalised(food)} lead={allergensSaid(food)} back={["/pantry", "Pantry"]} />
      <Form action="/pantry/count" fields={{ food }} revision={revision} class="card stack">
        {/* Not a phone's keypad of figures, which has no stroke for 1/2. */}
        {lots.map((lot, at) => (
          <div class="fields pantry-lot">
            <Field name={`quantity${at}`} label="Amount" value={figure(lot.quantity)} required />
            <Field name={`unit${at}`} label="Unit" value={lot.unit ?? "each"} maxlength={40} />
            <Field name={`useBy${at}`} label="Use by" value={lot.useBy} type="date" />
          </div>
        ))}
        <Field
          name="lowAt"
          label="Running low at"
          hint={`Counted by the ${lots[0]?.unit ?? "piece"}. Leave it empty for no warning.`}
          value={lowAt === null ? undefined : figure(lowAt)}
        />
        <Check name="staple" label="Always there: never count it" checked={lots.some(({ staple }) => staple)} />
        <Button look="primary">Save</Button>
      </Form>
      <Form action="/pantry/item" fields={{ food }} revision={revision} class="row">
        <Button name="change" value="buy">
          Add to the shopping list
        </Button>
        <Button name="change" value="use">
          Used it all
        </Button>
        {lots.length === 1 && (
          <Button name="change" value="remove" look="danger">
            Remove
          </Button>
        )}
      </Form>
      {lots.length > 1 && <RemoveWhich lots={lots} revision={revision} food={food} c={c} />}
    </>,
  );
}

export const pantryItemRoutes = actions({
  "/pantry/count": async (form, c) => {
    const { lots } = await shelfOf(c, form.required("food"));
    const items = lots.map((lot, at) => {
      const useBy = form.text(`useBy${at}`);
      return {
        name: lot.name,
        quantity: form.number(`quantity${at}`, "amount") ?? 0,
        unit: form.text(`unit${at}`),
        // A date field cannot hold an instant, which therefore stays unless its day was changed.
        expiresAt: useBy === lot.useBy ? lot.expiresAt : (useBy ?? null),
        lowAt: at === 0 ? (form.number("lowAt", "mark for running low") ?? null) : null,
        staple: form.checked("staple"),
      };
    });
    const { speech } = await form.send(pantryUpsert, { items, seenRevision: form.revision });
    return { to: "/pantry", notice: speech };
  },
  "/pantry/item": async (form) => {
    const [name, change] = [form.required("food"), form.required("change")];
    if (change === "buy") {
      await form.send(shopListChange, { add: [{ name }] });
      return { to: "/pantry", notice: `${capitalised(name)} is on the shopping list.` };
    }
    const input = change === "remove" ? { remove: [name] } : { use: [{ name }] };
    return withUndo(await form.send(pantryChange, { ...input, seenRevision: form.revision }));
  },
  "/pantry/remove-lot": async (form) => {
    const lot = { name: form.required("food"), unit: form.text("unit"), expiresAt: form.text("expiresAt") };
    return withUndo(await form.send(pantryChange, { removeLots: [lot], seenRevision: form.revision }));
  },
}).get("/pantry/item", itemPage);
