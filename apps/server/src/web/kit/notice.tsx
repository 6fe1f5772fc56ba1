import type { FC, PropsWithChildren } from "hono/jsx";
import { CircleAlert, CircleCheck, type IconNode, Info, TriangleAlert } from "lucide";
import type { Tone } from "./flash.ts";
import { Icon } from "./icon.tsx";

const ICONS: Record<Tone, IconNode> = { good: CircleCheck, info: Info, warn: TriangleAlert, bad: CircleAlert };

export const Notice: FC<PropsWithChildren<{ tone?: Tone; icon?: IconNode }>> = ({ tone = "info", icon, children }) => (
  <div class={`notice ${tone}`}>
    <Icon of={icon ?? ICONS[tone]} />
    <div class="grow">{children}</div>
  </div>
);
