import { foodKey, formatAmount, type UnitSystem } from "@potwatch/food";
import { addDays, dayName, expiringSoon, needsTyped, type ShelfItem, SOON_DAYS } from "@potwatch/household";
import { pantryChange, pantryImport, pantryQuery, pantryUpsert } from "@potwatch/service";
import { capitalised, counted } from "@potwatch/words";
import type { Child, FC } from "hono/jsx";
import { Download, Plus, Refrigerator, Upload } from "lucide";
import type { Visit } from "../../env.ts";
import {
  actions,
  Button,
  Check,
  Empty,
  Field,
  Form,
  Heading,
  Panel,
  PostButton,
  page,
  prefsIn,
  queryOf,
  run,
  TextArea,
  timesOf,
} from "../kit/index.ts";
import { pantryUndoRoutes, Undo, withUndo } from "./pantry-undo.tsx";
import { byAisle, Group, SearchForm } from "./parts.tsx";

const Row: FC<{ item: ShelfItem; today: string; units: UnitSystem }> = ({ item, today, units }) => {
  const { name, daysLeft, expired, low, staple, quantity } = item;
  const useBy = daysLeft !== null && quantity > 0 && dayName(addDays(today, daysLeft), today);
  const tone = expired ? "bad" : (daysLeft ?? Infinity) <= SOON_DAYS ? "warn" : "";
  return (
    <li>
      <a href={`/pantry/item?${new URLSearchParams({ food: name })}`}>
        <span class="grow">
          <strong>{capitalised(name)}</strong>
          {useBy && <small class={`use-by ${tone}`}>{expired ? `Expired ${useBy}` : `Use by ${useBy}`}</small>}
        </span>
        {low && <span class="chip warn">Low</span>}
        <span class="food-amount">
          {staple ? "Always there" : quantity > 0 ? formatAmount(item, units) : "None left"}
        </span>
      </a>
    </li>
  );
};

const AddFood: FC = () => (
  <Panel id="add-food" title="Add food" icon={Plus}>
    <Form action="/pantry/add" class="stack">
      <TextArea
        name="line"
        label="What, and how much"
        placeholder="500 g rice, 2 onions, 6 eggs"
        rows={2}
        required
        maxlength={5000}
      />
      <Field name="useBy" type="date" label="Use by" hint="Leave it empty for food that keeps." />
      <Check name="staple" label="Always there: never count it" />
      <Button look="primary">Add to the pantry</Button>
    </Form>
  </Panel>
);

const Bare: FC = () => (
  <Empty icon={Refrigerator} title="The pantry is empty">
    <p>You can cook without one. With one, Potwatch plans round what you have and knows what can stand in.</p>
    <PostButton action="/pantry/sample" look="primary">
      Stock a sample pantry
    </PostButton>
  </Empty>
);

/** "None left" is said once, and only of a food of which none is left. */
function withoutEmptyLots(lots: ShelfItem[]): ShelfItem[] {
  const shown = new Set(lots.filter(({ quantity }) => quantity > 0).map(({ name }) => foodKey(name)));
  return lots.filter(({ name, quantity }) => {
    if (quantity > 0) return true;
    if (shown.has(foodKey(name))) return false;
    shown.add(foodKey(name));
    return true;
  });
}

async function pantryPage(c: Visit): Promise<Response> {
  const query = queryOf(c);
  const { items: lots, revision } = await run(c, pantryQuery, { q: query });
  const items = withoutEmptyLots(lots);
  const { today } = timesOf(c);
  const { units } = prefsIn(c);
  const row = (item: ShelfItem): Child => <Row item={item} today={today} units={units} />;
  const expired = items.filter((item) => item.expired && item.quantity > 0);
  const soon = expiringSoon(items);
  const pressing = new Set([...expired, ...soon]);
  const isBare = items.length === 0 && query === "";
  return page(
    c,
    { title: "Pantry", section: "pantry", live: true },
    <>
      <Heading title="Pantry" lead={items.length > 0 && counted(items.length, "item")} />
      <Undo c={c} />
      {isBare ? <Bare /> : <SearchForm action="/pantry" label="Find a food" query={query} />}
      <AddFood />
      {items.length === 0 && !isBare && <p class="muted">There is no {query} in the pantry.</p>}
      {expired.length > 0 && <Group title="Expired, so not counted">{expired.map(row)}</Group>}
      {expired.length > 0 && query === "" && (
        <PostButton action="/pantry/clear-expired" revision={revision} look="danger wide">
          Remove what has expired
        </PostButton>
      )}
      {soon.length > 0 && <Group title="Use soon">{soon.map(row)}</Group>}
      {byAisle(
        items.filter((item) => !pressing.has(item)),
        row,
      )}
      <div class="row">
        <Button href="/pantry/import" icon={Upload}>
          Import
        </Button>
        {!isBare && (
          <Button href="/pantry.csv" icon={Download}>
            Export CSV
          </Button>
        )}
      </div>
    </>,
  );
}

export const pantryRoutes = actions({
  "/pantry/add": async (form) => {
    const foods = needsTyped(form.required("line", "food and its amount")).map(({ name, quantity, unit }) => ({
      name,
      quantity: quantity ?? undefined,
      unit,
      expiresAt: form.text("useBy"),
    }));
    if (form.checked("staple")) {
      const items = foods.map((food) => ({ ...food, quantity: food.quantity ?? 0, staple: true }));
      return { notice: (await form.send(pantryUpsert, { items })).speech };
    }
    const { speech } = await form.send(pantryChange, { add: foods });
    return { notice: speech, tone: foods.every(({ quantity }) => quantity) ? "good" : "warn" };
  },
  "/pantry/clear-expired": async (form) =>
    withUndo(await form.send(pantryChange, { removeExpired: true, seenRevision: form.revision })),
  "/pantry/sample": async (form) => ({ notice: (await form.send(pantryImport, { sample: true })).speech }),
})
  .route("/", pantryUndoRoutes)
  .get("/pantry", pantryPage);
