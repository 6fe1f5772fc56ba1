import { type Child, createContext, type FC, type PropsWithChildren, useContext } from "hono/jsx";
import { ChevronDown, type IconNode } from "lucide";
import { Icon } from "./icon.tsx";
import { useView } from "./view.ts";

interface PanelProps {
  /** Unique on the page, without spaces. */
  id: string;
  title: Child;
  icon?: IconNode;
  open?: boolean;
  /** It closes once a form in it has been accepted. */
  closes?: boolean;
  class?: string;
}

/** The ids of the panels around a form, so that they are open again when it is refused. */
export const PanelContext = createContext<string | undefined>(undefined);

export const Panel: FC<PropsWithChildren<PanelProps>> = ({ id, title, icon, open, closes, children, ...props }) => {
  const outer = useContext(PanelContext);
  // biome-ignore lint/plugin: a list of ids
  const refused = useView().flash?.typed?.get("panels")?.split(" ").includes(id);
  return (
    <details id={id} class={`panel ${props.class ?? ""}`} open={open || refused} data-closes={closes ? "" : undefined}>
      <summary>
        {icon && <Icon of={icon} />}
        <span class="grow">{title}</span>
        <Icon of={ChevronDown} class="chevron" />
      </summary>
      <div class="stack">
        <PanelContext.Provider value={outer ? `${outer} ${id}` : id}>{children}</PanelContext.Provider>
      </div>
    </details>
  );
};
