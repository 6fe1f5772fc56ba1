import { Refusal } from "@potwatch/service";
import type { FC, PropsWithChildren } from "hono/jsx";
import { ChevronLeft, ChevronRight, type IconNode, Search } from "lucide";
import type { Visit } from "../../env.ts";
import { Button } from "./button.tsx";
import { Field } from "./fields.tsx";
import { Icon } from "./icon.tsx";

const MOST_QUERY_CHARACTERS = 200;

export const queryOf = (c: Visit): string => (c.req.query("q") ?? "").trim().slice(0, MOST_QUERY_CHARACTERS);

export const SearchField: FC<{ label: string; query: string; example?: string; action?: string }> = (props) => (
  <>
    <Field
      type="search"
      name="q"
      label={props.label}
      placeholder={props.example ?? props.label}
      value={props.query}
      maxlength={MOST_QUERY_CHARACTERS}
      hideLabel
    />
    <Button icon={Search} formaction={props.action}>
      <span class="unseen">Search</span>
    </Button>
  </>
);

/** A row of a `.list` that leads to another page. */
export const LinkRow: FC<PropsWithChildren<{ href: string; icon?: IconNode }>> = ({ href, icon, children }) => (
  <li>
    <a href={href}>
      {icon && <Icon of={icon} class="badge" />}
      <span class="grow">{children}</span>
      <Icon of={ChevronRight} />
    </a>
  </li>
);

/** The event that a replay is to stop at. `what` is being replayed. */
export function revisionAsked(c: Visit, last: number, what: string): number {
  const revision = Number(c.req.query("at") ?? last);
  if (Number.isInteger(revision) && revision >= 1 && revision <= last) return revision;
  throw new Refusal("NOT_FOUND", `This ${what}’s history runs from event 1 to ${last}.`);
}

/** Steps through the events of a replay, which run from 1 to `last`. */
export const EarlierLater: FC<{ address: string; at: number; last: number }> = ({ address, at, last }) => (
  <div class="fields">
    <Button href={at > 1 ? `${address}?at=${at - 1}` : undefined} disabled={at === 1} icon={ChevronLeft}>
      Earlier
    </Button>
    <Button href={at < last ? `${address}?at=${at + 1}` : undefined} disabled={at === last} icon={ChevronRight}>
      Later
    </Button>
  </div>
);

/** Runs of neighbours that share a key, such as a day or a heading, each with the index of its first. */
export function runsOf<Item, Key>(items: Item[], keyOf: (item: Item, at: number) => Key): [Key, Item[], number][] {
  const runs: [Key, Item[], number][] = [];
  for (const [at, item] of items.entries()) {
    const [key, last] = [keyOf(item, at), runs.at(-1)];
    if (last && last[0] === key) last[1].push(item);
    else runs.push([key, [item], at]);
  }
  return runs;
}
