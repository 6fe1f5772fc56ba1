import type { FC } from "hono/jsx";
import { BookOpen, CalendarDays, CookingPot, Ellipsis, Refrigerator, ShoppingBasket } from "lucide";
import { Icon } from "./icon.tsx";

const SECTIONS = [
  { section: "cook", href: "/", label: "Cook", icon: CookingPot },
  { section: "recipes", href: "/recipes", label: "Recipes", icon: BookOpen },
  { section: "meals", href: "/meals", label: "Meals", icon: CalendarDays },
  { section: "shopping", href: "/shopping", label: "Shopping", icon: ShoppingBasket },
  { section: "pantry", href: "/pantry", label: "Pantry", icon: Refrigerator },
  { section: "more", href: "/more", label: "More", icon: Ellipsis },
] as const;

export type Section = (typeof SECTIONS)[number]["section"];

export const Navigation: FC<{ current: Section }> = ({ current }) => (
  <nav class="tabs" aria-label="Main">
    {SECTIONS.map(({ section, href, label, icon }) => (
      <a href={href} aria-current={section === current ? "page" : undefined}>
        <Icon of={icon} />
        {label}
      </a>
    ))}
  </nav>
);
