import { capitalised } from "@potwatch/words";
import type { FC } from "hono/jsx";
import { Heart, type IconNode, Refrigerator } from "lucide";
import { Icon, SearchField } from "../../kit/index.ts";
import { DIETS, ORDERS, SHELVES, TIMES, type Wish } from "./wish.ts";

const Toggle: FC<{ name: string; label: string; icon: IconNode; on: boolean }> = ({ name, label, icon, on }) => (
  <label class="box-filter">
    <input type="checkbox" name={name} value="on" checked={on} />
    <Icon of={icon} />
    {label}
  </label>
);

/** It shows its own name until something is chosen. */
const Choice: FC<{ name: string; label: string; options: Map<string, string>; value?: string }> = (props) => (
  <select class={props.value ? "box-filter chosen" : "box-filter"} name={props.name} aria-label={props.label}>
    <option value="">{props.value ? `Any ${props.label.toLowerCase()}` : props.label}</option>
    {[...props.options].map(([value, text]) => (
      <option value={value} selected={value === props.value}>
        {text}
      </option>
    ))}
  </select>
);

export const Filters: FC<{ wish: Wish; tagCounts: { tag: string; count: number }[] }> = ({ wish, tagCounts }) => {
  const tags = new Map(
    tagCounts
      .toSorted((a, b) => a.tag.localeCompare(b.tag, "en"))
      .map(({ tag, count }) => [tag, `${capitalised(tag)} (${count})`]),
  );
  if (wish.tag) tags.set(wish.tag, capitalised(wish.tag));
  return (
    <search class="box-search">
      <input type="hidden" name="show" value={wish.shelf} />
      <div class="row">
        <SearchField label="Search recipes" query={wish.query} example="A dish, a food, a word of a note" />
      </div>
      <div class="box-strip" data-submits>
        <Toggle name="favourite" label="Favourites" icon={Heart} on={wish.favourite} />
        <Toggle name="pantry" label="My pantry" icon={Refrigerator} on={wish.pantry} />
        <Choice name="minutes" label="Time" options={TIMES} value={wish.minutes} />
        <Choice name="diet" label="Diet" options={DIETS} value={wish.diet} />
        <Choice name="tag" label="Tag" options={tags} value={wish.tag} />
        <Choice name="sort" label="Order" options={ORDERS} value={wish.sort} />
      </div>
      <div class="box-strip box-shelves">
        {[...SHELVES].map(([value, label]) => (
          <button type="submit" name="show" value={value} aria-current={value === wish.shelf ? "true" : undefined}>
            {label}
          </button>
        ))}
      </div>
    </search>
  );
};
