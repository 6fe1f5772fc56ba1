import type { Child, FC, PropsWithChildren } from "hono/jsx";
import { ChevronLeft } from "lucide";
import { Icon } from "./icon.tsx";

interface HeadingProps {
  title: Child;
  lead?: Child;
  back?: readonly [href: string, label: string];
}

/** The top of a page. Its children are the page's main actions. */
export const Heading: FC<PropsWithChildren<HeadingProps>> = ({ title, lead, back, children }) => (
  <div class="heading">
    <div class="grow">
      {back && (
        <a class="back" href={back[0]}>
          <Icon of={ChevronLeft} />
          <span>{back[1]}</span>
        </a>
      )}
      <h1>{title}</h1>
      {lead && <p class="muted">{lead}</p>}
    </div>
    {children && <div class="row">{children}</div>}
  </div>
);
