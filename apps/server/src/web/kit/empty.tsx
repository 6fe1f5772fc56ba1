import type { FC, PropsWithChildren } from "hono/jsx";
import type { IconNode } from "lucide";
import { Icon } from "./icon.tsx";

/** Stands where a list would. Its children say what to do next. */
export const Empty: FC<PropsWithChildren<{ icon: IconNode; title: string }>> = ({ icon, title, children }) => (
  <div class="empty">
    <Icon of={icon} />
    <h2>{title}</h2>
    {children}
  </div>
);
