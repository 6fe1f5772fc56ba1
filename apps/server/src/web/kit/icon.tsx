import { type FC, jsx } from "hono/jsx";
import type { IconNode } from "lucide";

/** Draws one of Lucide's icons. It is decoration: words beside it carry the meaning. */
export const Icon: FC<{ of: IconNode; class?: string }> = (props) => (
  <svg class={props.class ? `icon ${props.class}` : "icon"} viewBox="0 0 24 24" aria-hidden="true">
    {props.of.map(([tag, attributes]) => jsx(tag, { ...attributes }))}
  </svg>
);
