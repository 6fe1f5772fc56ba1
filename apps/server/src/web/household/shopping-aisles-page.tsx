import type { Aisle } from "@potwatch/food";
import { arrangementOf, shopArrange, shopListGet } from "@potwatch/service";
import { capitalised } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { ArrowDown, ArrowUp, ArrowUpToLine } from "lucide";
import type { Visit } from "../../env.ts";
import { actions, Button, Field, Form, Heading, PostButton, page, readerOf, run, Select } from "../kit/index.ts";

type Remembered = { said: string; action: string; name: string }[];

const TakeBack: FC<{ rows: Remembered }> = ({ rows }) =>
  rows.length === 0 ? null : (
    <ul class="list">
      {rows.map(({ said, action, name }) => (
        <li>
          <span class="grow">{capitalised(said)}</span>
          <PostButton action={action} fields={{ name }} look="quiet" aria-label={`Take back: ${said}`}>
            Take back
          </PostButton>
        </li>
      ))}
    </ul>
  );

const Food: FC<{ name: string; label: string }> = (field) => (
  <Field {...field} list="listed" required maxlength={200} autocapitalize="none" />
);

/** Each button sends the aisles that are then to come first. */
const Step: FC<{ aisles: Aisle[]; aisle: Aisle; at: number }> = ({ aisles, aisle, at }) => {
  const others = aisles.filter((each) => each !== aisle);
  const moves = [
    ["to the start", ArrowUpToLine, 0],
    ["earlier", ArrowUp, at - 1],
    ["later", ArrowDown, at + 1],
  ] as const;
  return (
    <li class="shopping-line">
      <span class="grow">{capitalised(aisle)}</span>
      {moves.map(([way, icon, to]) => (
        <Form action="/shopping/aisles/order" fields={{ moved: `${aisle} ${way}` }}>
          <input type="hidden" name="aisles" value={[...others.slice(0, Math.max(to, 0)), aisle].join("\n")} />
          <Button look="quiet" icon={icon} aria-label={`Move ${aisle} ${way}`} disabled={to === at || !aisles[to]} />
        </Form>
      ))}
    </li>
  );
};

async function aislesPage(c: Visit): Promise<Response> {
  const { aisles, moved, same } = arrangementOf(readerOf(c));
  const { items } = await run(c, shopListGet, {});
  return page(
    c,
    { title: "Aisles and names", section: "shopping", live: true },
    <>
      <Heading
        title="Aisles and names"
        lead="Potwatch remembers these for every list."
        back={["/shopping", "Shopping"]}
      />
      <datalist id="listed">
        {[...new Set(items.map(({ name }) => name))].map((name) => (
          <option value={name} />
        ))}
      </datalist>
      <section class="card stack">
        <h2>Move a food</h2>
        <Form action="/shopping/aisles/move" class="fields">
          <Food name="name" label="Food" />
          <Select name="aisle" label="Aisle" options={aisles.map((aisle) => [aisle, capitalised(aisle)] as const)} />
          <Button>Move it</Button>
        </Form>
        <TakeBack
          rows={moved.map(({ name, aisle }) => ({ name, said: `${name}: ${aisle}`, action: "/shopping/aisles/move" }))}
        />
      </section>
      <section class="card stack">
        <h2>Two names, one food</h2>
        <p class="muted">They make one line, and the pantry's stock counts for both.</p>
        <Form action="/shopping/aisles/same" class="fields">
          <Food name="name" label="This name" />
          <Food name="as" label="Is the same as" />
          <Button>Join them</Button>
        </Form>
        <TakeBack
          rows={same.map(({ name, as }) => ({ name, said: `${name} is ${as}`, action: "/shopping/aisles/apart" }))}
        />
      </section>
      <section class="card stack">
        <h2>Your way through the shop</h2>
        <ol class="list">
          {aisles.map((aisle, at) => (
            <Step {...{ aisles, aisle, at }} />
          ))}
        </ol>
        <PostButton action="/shopping/aisles/order" look="quiet">
          Back to the usual order
        </PostButton>
      </section>
    </>,
  );
}

export const aisleRoutes = actions({
  "/shopping/aisles/move": async (form) => {
    const move = [{ name: form.required("name", "food"), aisle: (form.text("aisle") ?? null) as Aisle | null }];
    return { notice: (await form.send(shopArrange, { move })).speech };
  },
  "/shopping/aisles/order": async (form) => {
    await form.send(shopArrange, { aisles: form.lines("aisles") as Aisle[] });
  },
  "/shopping/aisles/same": async (form) => {
    const same = [{ name: form.required("name"), as: form.required("as", "other name") }];
    return { notice: (await form.send(shopArrange, { same })).speech };
  },
  "/shopping/aisles/apart": async (form) => ({
    notice: (await form.send(shopArrange, { apart: [form.required("name")] })).speech,
  }),
}).get("/shopping/aisles", aislesPage);
