import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { Env } from "../env.ts";
import { overHttps } from "./peer.ts";

const NAME = "potwatch_device";
// The longest that browsers keep one. It is renewed as the device is used.
const KEPT_SECONDS = 400 * 24 * 3600;

export const deviceCookie = (c: Context<Env>): string | undefined => getCookie(c, NAME);

/** Lax, because an assistant's site sends the browser to the consent page, which must know the device. */
export function setDeviceCookie(c: Context<Env>, secret: string): void {
  setCookie(c, NAME, secret, { httpOnly: true, sameSite: "Lax", secure: overHttps(c), maxAge: KEPT_SECONDS });
}

export function clearDeviceCookie(c: Context<Env>): void {
  deleteCookie(c, NAME);
}
