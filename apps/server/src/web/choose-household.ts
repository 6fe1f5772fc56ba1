import { DEFAULT_HOUSEHOLD, Refusal } from "@potwatch/service";
import type { MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import type { Env } from "../env.ts";

const COOKIE = "potwatch-household";
const YEAR_SECONDS = 365 * 86_400;
const MOST_CHARACTERS = 200;

/** A signed-in caller has its household. On an open server, `?householdId=` chooses one and a cookie remembers it. */
export const chooseHousehold: MiddlewareHandler<Env> = (c, next) => {
  if (c.var.caller.household !== undefined) return next();
  const asked = c.req.query("householdId") ?? c.req.query("household");
  const household = (asked ?? getCookie(c, COOKIE)) || DEFAULT_HOUSEHOLD;
  if (household.length > MOST_CHARACTERS) {
    throw new Refusal("INVALID_INPUT", `A household's id has at most ${MOST_CHARACTERS} characters.`);
  }
  if (asked !== undefined) setCookie(c, COOKIE, household, { httpOnly: true, sameSite: "Lax", maxAge: YEAR_SECONDS });
  c.set("caller", { ...c.var.caller, household });
  return next();
};
