import type { FC, PropsWithChildren } from "hono/jsx";

/** A group of ingredients, or a section of the method. */
export const Part: FC<PropsWithChildren<{ heading?: string | null }>> = ({ heading, children }) => (
  <div class="recipe-part">
    {heading && <h3>{heading}</h3>}
    {children}
  </div>
);
