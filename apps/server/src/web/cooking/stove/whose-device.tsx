import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { FC } from "hono/jsx";
import type { Visit } from "../../../env.ts";
import type { Dinner } from "../dinner.ts";

type Staffed = Pick<Dinner, "sessionId" | "kitchen">;

const COOKIE = "potwatch-cook";
const WEEK_SECONDS = 7 * 86_400;

/** `?cook=NAME` makes a device one cook's own for this dinner, also when it talks or an alarm opens the page. */
export function cookAt(c: Visit, dinner: Staffed): string | undefined {
  const asked = c.req.query("cook");
  const cookie = `${COOKIE}-${dinner.sessionId}`;
  const name = asked ?? getCookie(c, cookie);
  const cook = dinner.kitchen.cookNames.find((each) => each === name);
  if (asked && cook) setCookie(c, cookie, cook, { httpOnly: true, sameSite: "Lax", maxAge: WEEK_SECONDS });
  else if (asked !== undefined) deleteCookie(c, cookie);
  return dinner.kitchen.cooks > 1 ? cook : undefined;
}

export const CookChips: FC<{ dinner: Staffed; cook?: string; address: string; query?: object }> = ({
  dinner,
  cook = "",
  address,
  query,
}) =>
  dinner.kitchen.cooks < 2 ? null : (
    <nav class="row cook-chips" aria-label="Whose steps">
      {["", ...dinner.kitchen.cookNames].map((name) => (
        <a
          class="chip"
          href={`${address}?${new URLSearchParams({ ...query, cook: name })}`}
          aria-current={name === cook ? "true" : undefined}
        >
          {name || "Everyone"}
        </a>
      ))}
    </nav>
  );
