import { AISLES, type Aisle } from "@potwatch/food";
import { capitalised } from "@potwatch/words";
import type { Child, FC, PropsWithChildren } from "hono/jsx";
import { SearchField } from "../kit/index.ts";

export const Group: FC<PropsWithChildren<{ title: string }>> = ({ title, children }) => (
  <section class="stack food-group">
    <h2 class="eyebrow">{title}</h2>
    <ul class="list card">{children}</ul>
  </section>
);

/** In the order of a walk through a shop. */
export function byAisle<Item extends { aisle: Aisle }>(items: Item[], row: (item: Item) => Child): Child[] {
  return AISLES.map((aisle) => {
    const some = items.filter((item) => item.aisle === aisle);
    return some.length > 0 && <Group title={capitalised(aisle)}>{some.map(row)}</Group>;
  });
}

export const SearchForm: FC<PropsWithChildren<{ action: string; label: string; query: string }>> = (props) => (
  <search>
    <form class="row" method="get" action={props.action}>
      {props.children}
      <SearchField label={props.label} query={props.query} />
    </form>
  </search>
);

export const CheckLabels: FC = () => (
  <p>
    <small>Potwatch judges food by its name and knows no brands. With an allergy, always check the label.</small>
  </p>
);
