import type { FC, JSX } from "hono/jsx";
import type { IconNode } from "lucide";
import { Icon } from "./icon.tsx";

export type ButtonProps = JSX.IntrinsicElements["button"] & {
  /** Any of primary, good, danger, quiet; large, wide. */
  look?: string;
  icon?: IconNode;
  /** Makes it a link. */
  href?: string;
};

export const Button: FC<ButtonProps> = ({ look, icon, href, children, ...attributes }) => {
  const Tag = href ? "a" : "button";
  return (
    <Tag type={href ? undefined : "submit"} href={href} {...attributes} class={look ? `button ${look}` : "button"}>
      {icon && <Icon of={icon} />}
      {children}
    </Tag>
  );
};
