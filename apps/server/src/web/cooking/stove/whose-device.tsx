import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { FC } from "hono/jsx";
import type { Dinner, DinnerContext } from "../dinner.ts";

const COOKIE = "potwatch-cook";
const WEEK_SECONDS = 7 * 86_400;

/** `?cook=NAME` makes a device one cook's own for this dinner, also when an alarm opens the page. */
export function cookAt(c: DinnerContext, dinner: Dinner): string | undefined {
  const asked = c.req.query("cook");
  const name = asked ?? getCookie(c, COOKIE);
  const cook = dinner.kitchen.cookNames.find((each) => each === name);
  const path = dinner.address;
  if (asked && cook) setCookie(c, COOKIE, cook, { path, httpOnly: true, sameSite: "Lax", maxAge: WEEK_SECONDS });
  else if (asked !== undefined) deleteCookie(c, COOKIE, { path });
  return dinner.kitchen.cooks > 1 ? cook : undefined;
}

export const CookChips: FC<{ dinner: Dinner; cook?: string; address: string }> = ({ dinner, cook = "", address }) =>
  dinner.kitchen.cooks < 2 ? null : (
    <nav class="row cook-chips" aria-label="Whose steps">
      {["", ...dinner.kitchen.cookNames].map((name) => (
        <a
          class="chip"
          href={`${address}?${new URLSearchParams({ cook: name })}`}
          aria-current={name === cook ? "true" : undefined}
        >
          {name || "Everyone"}
        </a>
      ))}
    </nav>
  );
